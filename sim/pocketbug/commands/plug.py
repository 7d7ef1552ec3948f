"""Plug in a virtual board: a folder is its drive, and it has a serial port."""

import argparse
import hashlib
import os
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from filelock import FileLock, Timeout

from pocketbug.board import saved_memory
from pocketbug.board.plug.plugged import PluggedBoard
from pocketbug.board.plug.terminal import PseudoTerminal
from pocketbug.boards import BOARDS
from pocketbug.drive.deploy.versions import REPORT, BootReport
from pocketbug.errors import UsageError, UserError, in_file
from pocketbug.start import Start

_NAP_S = 0.015
# How much of the board's time may pass between two looks at the port.
_SHORTEST_MS, _LONGEST_MS = 5, 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("drive", metavar="DRIVE", type=Path, help="a folder, which may be empty")
    add("--headless", action="store_true", help="open no window")
    add("--board", choices=BOARDS, type=str.lower, help="the drive's own, or else pybadge")
    add("--saves", metavar="DIR", type=Path, help="where the board's memory is kept")
    add("--vm", action="store_true", help="run the bytecode on MicroPython; it needs --headless")


def _board_of(drive: Path) -> str:
    board_id = BootReport.of(drive).board_id if (drive / REPORT).exists() else ""
    return next((name for name, each in BOARDS.items() if each.board_id == board_id), "pybadge")


def _run_headless(board: PluggedBoard, port: PseudoTerminal) -> None:
    """The board's time follows the clock's, and a request is attended to at once."""
    before = time.monotonic()
    while True:
        port.wait_for_input(_NAP_S)
        ms = int(1000 * (time.monotonic() - before))
        before = before + ms / 1000
        board.wait(max(_SHORTEST_MS, min(ms, _LONGEST_MS)))


def main(options: argparse.Namespace) -> int:
    drive: Path = options.drive
    if options.vm and not options.headless:
        raise UsageError("--vm has no window; add --headless")
    if not hasattr(os, "openpty"):
        raise UserError("plug needs a pseudo-terminal, which Windows lacks; it works under WSL")
    if not drive.is_dir():
        raise in_file(drive, 0, "there is no such folder; an empty one will do")
    mark = hashlib.sha256(bytes(drive.resolve())).hexdigest()[:12]
    saves = options.saves or saved_memory.default_folder() / f"drive-{mark}"
    start = Start(board=options.board or _board_of(drive), saves=saves)
    link = Path(tempfile.gettempdir(), f"pocketbug-{mark}")
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(link.with_suffix(".lock"), timeout=0))
        except Timeout:
            raise in_file(drive, 0, f"it is plugged in already, at {link}") from None
        port = stack.enter_context(closing(PseudoTerminal(link)))
        if options.headless:
            board = stack.enter_context(PluggedBoard(start, drive, port, options.vm))
            print(f"port: {link}", flush=True)
            _run_headless(board, port)
        else:
            from pocketbug.window import plugged, window  # pygame is slow to import.

            window.open_display()
            player = stack.enter_context(plugged.PluggedPlayer(start, drive, port))
            print(f"port: {link}", flush=True)
            window.Window(player).run()
    return 0
