"""Options that several commands share."""

import argparse
from pathlib import Path

from pocketbug import firmware
from pocketbug.boards import BOARDS
from pocketbug.formats.script_lines import value_of

GAME_HELP = ", ".join(firmware.game_ids()) + ", or a game's folder or packed zip"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("it needs a whole number from 1 up")
    return int(text)


def named_value(text: str) -> tuple[str, object]:
    name, equals, word = text.partition("=")
    try:
        if not (name and equals):
            raise ValueError("it needs a name and a value, such as gold=40")
        is_quoted = len(word) > 1 and word[0] == word[-1] == '"'
        return name, word[1:-1] if is_quoted else value_of(word)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_start_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help=GAME_HELP + "; without one, the launcher")
    add("--board", choices=BOARDS, type=str.lower, help="palm unless told")
    add(
        "--level", metavar="FILE", help="play this file, or the game's level of this name or number"
    )
    add("--mode", metavar="NAME", help="one of the game's modes; its first unless told")
    add("--seed", metavar="N", type=int, help="for the random numbers")
    add("--levels", metavar="DIR", type=Path, help="add a folder of levels to the pickers")
    add("--drive", metavar="DIR", type=Path, help="run a copy of this CircuitPython drive")
    add("--saves", metavar="DIR", type=Path, help="where the board's memory is kept")
    add(
        "--value",
        dest="values",
        metavar="NAME=VALUE",
        type=named_value,
        action="append",
        default=[],
        help="a saved value for the game to begin with; may be repeated",
    )


def add_own_games(parser: argparse.ArgumentParser) -> None:
    note = "take a game of your own along; may be repeated"
    parser.add_argument("--game", action="append", default=[], type=Path, metavar="PATH", help=note)


def add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", help="the board's serial port; found if not named")
