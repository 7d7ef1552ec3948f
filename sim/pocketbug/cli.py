"""The command line. Each command imports what it needs, so that all start quickly."""

import argparse
import importlib
import io
import sys
from importlib import metadata
from pathlib import Path
from typing import NoReturn

from pocketbug.boards import BOARDS
from pocketbug.errors import UsageError, UserError

_GAME_HELP = "bugs, snake, starfall, ox, or the folder of a game of your own"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("it needs a whole number from 1 up")
    return int(text)


def _add_start_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help=_GAME_HELP + "; without one, the launcher")
    add("--board", choices=BOARDS, type=str.lower, help="palm unless told")
    add("--level", metavar="FILE", help="play this level")
    add("--mode", metavar="NAME", help="one of the game's modes; its first unless told")
    add("--seed", metavar="N", type=int, help="for the random numbers")
    add("--levels", metavar="DIR", type=Path, help="add a folder of levels to the pickers")
    add("--drive", metavar="DIR", type=Path, help="run a copy of this CircuitPython drive")
    add("--saves", metavar="DIR", type=Path, help="where the board's memory is kept")


def _add_own_games(parser: argparse.ArgumentParser) -> None:
    note = "take a game of your own along; may be repeated"
    parser.add_argument("--game", action="append", default=[], type=Path, metavar="PATH", help=note)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="pocketbug", description="A pocket games console, and its simulator.")
    parser.add_argument("--version", action="version", version=metadata.version("pocketbug"))
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(module=module)
        return sub

    play = command("play", "window.command", "open the simulator's window (the default)")
    _add_start_options(play)
    play.add_argument(
        "--record", metavar="FILE", type=Path, help="write what was played as a script"
    )

    run = command("run", "runner", "play a script with no window")
    _add_start_options(run)
    run.add_argument("--script", metavar="FILE", type=Path, help="without one, a single frame")
    run.add_argument("--json", action="store_true", help="print the final state")
    run.add_argument("--png", metavar="FILE", type=Path, help="save the last frame")
    run.add_argument("--gif", metavar="FILE", type=Path, help="save the whole run")
    run.add_argument("--vm", action="store_true", help="run on MicroPython, with a board's heap")

    bundle = command("bundle", "bundle", "write the drive's files to a folder or a .zip")
    bundle.add_argument("path", metavar="PATH", type=Path)
    _add_own_games(bundle)

    deploy = command("deploy", "deploy.command", "install or update on a CIRCUITPY drive")
    deploy.add_argument("drive", nargs="?", metavar="DRIVE", type=Path, help="found if not named")
    deploy.add_argument("--undo", action="store_true", help="put back what was there")
    _add_own_games(deploy)

    bench = command("bench", "bench.command", "measure against a PyBadge's budgets")
    bench.add_argument("game", nargs="?", metavar="GAME", help=_GAME_HELP)
    bench.add_argument("--script", metavar="FILE", type=Path, help="replay this recording")
    bench.add_argument("--json", action="store_true", help="print the figures as JSON")

    levels = command("levels", "level_tools", "check, show, solve or import levels")
    levels.add_argument("action", choices=("check", "show", "solve", "import"))
    levels.add_argument("files", nargs="+", metavar="FILE", type=Path, help="or a folder of them")
    levels.add_argument("--png", metavar="FILE", type=Path, help="show: save a picture too")
    note = "solve: search N times as long before giving up"
    levels.add_argument("--effort", metavar="N", type=_positive, default=1, help=note)
    levels.add_argument("--game", type=str.lower, help="import: the game, if a sheet does not say")
    levels.add_argument("--out", metavar="DIR", type=Path, default=Path(), help="import: where to")

    saves = command("saves", "save_tools", "show the scores, or export player-made levels")
    saves.add_argument("action", choices=("show", "export"))
    source = saves.add_mutually_exclusive_group()
    source.add_argument("--saves", metavar="DIR", type=Path, help="the simulator's, kept here")
    source.add_argument("--drive", metavar="DIR", type=Path, help="a board's, from its backups")
    saves.add_argument("--out", metavar="DIR", type=Path, default=Path(), help="export: where to")

    new = command("new", "new_game", "start a game of your own")
    new.add_argument("folder", metavar="NAME", type=Path)
    return parser


def main(arguments: list[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    if not words or (words[0].startswith("--") and words[0] not in ("--help", "--version")):
        words = ["play", *words]
    options = _parser().parse_args(words)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status: int = importlib.import_module("pocketbug." + options.module).main(options)
    except UserError as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except OSError as error:
        print(f"{error.filename or 'pocketbug'}: {error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
