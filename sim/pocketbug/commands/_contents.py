"""The options of bundle and deploy that say what goes on the drive."""

import argparse
from pathlib import Path

from pocketbug import firmware
from pocketbug.commands._options import add_own_games


def add_contents(parser: argparse.ArgumentParser) -> None:
    add_own_games(parser)
    note = "put an ordinary CircuitPython program in the launcher; may be repeated"
    add = parser.add_argument
    add("--program", action="append", default=[], type=Path, metavar="DIR", help=note)
    note = "leave this built-in game off; may be repeated"
    games = firmware.game_ids()
    add("--without", action="append", default=[], choices=games, type=str.lower, help=note)
    add("--source", action="store_true", help="write .py files, not bytecode")
