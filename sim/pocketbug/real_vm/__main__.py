"""Measure the drive on CircuitPython's own VM. With no options, measure everything."""

import argparse
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from pocketbug.bench import report
from pocketbug.bench.figure import USUAL_BOARDS
from pocketbug.boards import BOARDS
from pocketbug.errors import UsageError, exit_status
from pocketbug.formats import script
from pocketbug.formats.script import Script
from pocketbug.real_vm import build
from pocketbug.real_vm.survey import PARTS, Survey
from pocketbug.start import game_named


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(text)

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m pocketbug.real_vm", description=__doc__)
    add = parser.add_argument
    add("checkout", metavar="DIR", type=Path, help="a git checkout of CircuitPython's source")
    add("--only", choices=PARTS, action="append", help="measure only this; may be repeated")
    add("--board", choices=USUAL_BOARDS, help="one board, and not both")
    add("--game", type=game_named, help="one game: a built-in one, or a folder")
    what = parser.add_mutually_exclusive_group().add_argument
    what("--script", metavar="FILE", type=Path, help="play only this script")
    what("--tour", action="store_true", help="play only the tour")
    add("--heap", metavar="KB", type=_between(16, 4096), help="no search: play once in this heap")
    add("--stack", metavar="BYTES", type=_between(384, 65536), help="in place of settings.toml's")
    add("--all", action="store_true", help="list every change of screen, not just the slowest")
    add("--source", action="store_true", help="the drive as source, and not as bytecode")
    return parser


def boards_for(source: Script) -> list[str]:
    if (board := source.settings.get("board")) and board not in USUAL_BOARDS:
        raise UsageError(f"the VM is no {board}; choose --board {' or '.join(USUAL_BOARDS)}")
    usable = [name for name in USUAL_BOARDS if BOARDS[name].has_pen or not source.needs_pen]
    return [board] if board else usable


def _report(options: argparse.Namespace, scratch: Path) -> int:
    source = script.read(options.script) if options.script else Script()
    boards = [options.board] if options.board else boards_for(source)
    program = build.program(options.checkout)
    broken = 0
    for board in boards:
        for title, found in Survey(options, board, program, scratch).tables():
            figures = list(found)
            form = "source" if options.source else "bytecode"
            print(report.table(f"{board}, {form}: {title}", figures), flush=True)
            broken += sum(figure.verdict == "BROKEN" for figure in figures)
    print(f"Budgets broken: {broken}")
    return 1 if broken else 0


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    with tempfile.TemporaryDirectory(prefix="pocketbug-") as scratch:
        return exit_status(lambda: _report(options, Path(scratch)))


if __name__ == "__main__":
    sys.exit(main())
