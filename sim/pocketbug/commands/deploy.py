"""Install or update on a CIRCUITPY drive."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from pocketbug.board.serial.monitor import Monitor
from pocketbug.board.serial.watch import Watch
from pocketbug.boards import BOARDS
from pocketbug.commands._contents import add_contents
from pocketbug.commands._options import add_port
from pocketbug.drive.build import layout
from pocketbug.drive.deploy import drives, versions
from pocketbug.drive.deploy.install import install
from pocketbug.drive.deploy.ledger import Ledger
from pocketbug.drive.deploy.order import LAUNCHER, Order
from pocketbug.drive.deploy.undo import undo
from pocketbug.errors import UsageError, in_file


def _warn(line: str) -> None:
    print("Warning:", line, file=sys.stderr)


def _warn_if_no_profile(drive: Path, board_id: str) -> None:
    """Only a warning: the profile may be written on the drive afterwards."""
    if not board_id or board_id in (hardware.board_id for hardware in BOARDS.values()):
        return
    profile = drive / "console" / "boards" / f"{board_id}.py"
    if not profile.is_file() and not profile.with_suffix(".mpy").is_file():
        _warn(
            f"Pocketbug has no profile for {board_id}, and will not start without one."
            f" Copy {profile.with_name('palm.py')} to {profile.name} and put in your pins;"
            " see docs/board/new-board.md."
        )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("drive", nargs="?", metavar="DRIVE", type=Path, help="found if not named")
    parser.add_argument("--undo", action="store_true", help="put back what was there")
    parser.add_argument("--force", action="store_true", help="even on a faulty CircuitPython")
    add_contents(parser)
    note = f"start straight into this game, until --start {LAUNCHER}"
    parser.add_argument("--start", metavar="GAME", help=note)
    note = "go on to deploy and run each saved change, and show the board's output"
    parser.add_argument("--watch", action="store_true", help=note)
    add_port(parser)


@contextmanager
def _advising(drive: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = "once that is mended, run the same command again to finish"
        raise in_file(error.filename or drive, 0, f"{error.strerror or error}; {advice}") from None


def _warn_of_the_board(drive: Path, board: versions.BootReport) -> None:
    _warn_if_no_profile(drive, board.board_id)
    if (drive / "programs").is_dir() and (warning := board.programs_warning()):
        _warn(warning)


def _watch(drive: Path, order: Order, port: str | None) -> NoReturn:
    earlier = (Path(origin.path) for origin in Ledger(drive).origins.values())
    named = [*order.games, *order.programs]
    sources = named + [path for path in earlier if path not in map(Path.resolve, named)]
    if not sources:
        raise UsageError("--watch needs something to watch: name a game of yours with --game")
    game_ids = [layout.game_id(game) for game in order.games]

    def deploy(before_writing: Callable[[], None]) -> None:
        with _advising(drive):
            install(drive, order, before_writing)

    with Monitor(port, drive) as monitor:
        game = game_ids[0] if game_ids and order.start is None else ""
        Watch(drive, deploy, monitor, game).run(sources)


def main(options: argparse.Namespace) -> int:
    order = Order(options.game, options.program, options.without, options.start, options.source)
    if options.undo and (order.games or order.programs or order.without or order.start):
        raise UsageError("--undo takes everything off; it does not go with --game and its like")
    if options.undo and options.watch:
        raise UsageError("--undo does not go with --watch")
    if options.port and not options.watch:
        raise UsageError("--port is for --watch; a plain deploy needs only the drive")
    drive = options.drive or drives.find()
    board = versions.BootReport.of(drive)
    if not options.undo:
        board.check(options.force)
    if warning := versions.macos_warning():
        _warn(warning)
    if options.watch:
        _warn_of_the_board(drive, board)
        _watch(drive, order, options.port)
    with _advising(drive):
        if options.undo:
            undo(drive)
            return 0
        if install(drive, order):
            print(f"Pocketbug is on {drive}. Eject the drive, then press the board's reset button.")
        else:
            print(f"{drive} is up to date.")
        _warn_of_the_board(drive, board)
    return 0
