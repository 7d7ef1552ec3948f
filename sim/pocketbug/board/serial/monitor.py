"""Follows a board's output through resets and unpluggings."""

import sys
import time
from pathlib import Path

from pocketbug.board.serial import ports
from pocketbug.board.serial.connection import Connection, Unplugged
from pocketbug.drive.deploy.versions import BootReport
from pocketbug.errors import UserError

_LOOK_AGAIN_S = 0.2


def _show(text: str) -> None:
    print(text, end="", flush=True)


def _say(line: str) -> None:
    print(f"[{line}]", file=sys.stderr, flush=True)


class Monitor:
    def __init__(self, named: str | None, drive: Path | None = None) -> None:
        """The port is the one that is named, or else that of the drive's board, or the only one."""
        self._named = named
        self._drive = drive
        name = ports.find(named, BootReport.of(drive).uid if drive else "")
        self._uid = ports.uid_of(name) or ""  # The board may come back on another port.
        self.port: Connection | None = Connection(name, _show, drive)
        _say(f"Listening to {name}. Ctrl-C ends this.")

    def __enter__(self) -> "Monitor":
        return self

    def __exit__(self, *error: object) -> None:
        if self.port:
            self.port.close()

    def listen(self) -> None:
        """Show what the board prints in the next moment."""
        if not self.port:
            self._look_for_the_board()
            return
        try:
            if not self.port.read():
                self.port.flush_output()
        except Unplugged:
            self.port.flush_output()
            self.port.close()  # While it is open, Linux would give the board another name.
            self.port = None
            _say("The board has gone. Waiting for it to come back.")

    def _look_for_the_board(self) -> None:
        try:
            self.port = Connection(ports.find(self._named, self._uid), _show, self._drive)
        except UserError:  # A new port may also be forbidden or busy for its first moment.
            time.sleep(_LOOK_AGAIN_S)
        else:
            _say(f"The board is back on {self.port.name}.")
