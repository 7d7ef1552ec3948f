"""`deploy --watch`: puts each saved change on the board, and runs it."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from pocketbug.board.serial.connection import Connection, NoAnswer, Refused, Unplugged
from pocketbug.board.serial.monitor import Monitor
from pocketbug.drive.changes import Changes
from pocketbug.drive.deploy.versions import REPORT
from pocketbug.errors import UsageError, UserError

_LOOK_S = 0.1
_START_S = 10

# It gets a function to call once all is checked, and before the first write.
Deploy = Callable[[Callable[[], None]], None]


class Watch:
    def __init__(self, drive: Path, deploy: Deploy, monitor: Monitor, game: str) -> None:
        """The `game`, if any, is opened after each change."""
        self._drive = drive
        self._deploy = deploy
        self._monitor = monitor
        self._game = game
        self._is_stopped = False

    def run(self, sources: list[Path]) -> NoReturn:
        """Watch until Ctrl-C."""
        changes = Changes(lambda: sources)
        is_due = not self._update(always_starts=True)
        print("Watching " + ", ".join(map(str, sources)), flush=True)
        while True:
            look_at = time.monotonic() + _LOOK_S
            while time.monotonic() < look_at:
                self._monitor.listen()
            if changes.have_come():
                is_due = True  # It waits for the next look, in case the editor has not finished.
            elif is_due and self._is_plugged_in():
                is_due = not self._update()

    def _is_plugged_in(self) -> bool:
        return bool(self._monitor.port) and (self._drive / REPORT).exists()

    def _update(self, always_starts: bool = False) -> bool:
        """Return False if it must be tried again when the board is back."""
        port = self._monitor.port
        assert port
        try:
            self._deploy(lambda: self._stop(port))
            if always_starts or self._is_stopped:
                self._restart(port)
        except UsageError:
            raise
        except Unplugged:
            return False
        except UserError as error:
            print(error, file=sys.stderr)
            return self._is_plugged_in()
        finally:
            sys.stdout.flush()
        return True

    def _stop(self, port: Connection) -> None:
        """The console writes what its player has changed as it stops."""
        with port.diverting():
            port.stop_program()
        self._is_stopped = True

    def _restart(self, port: Connection) -> None:
        self._stop(port)  # Again, if the board has been reset since a deploy that failed.
        self._is_stopped = False
        port.start_program()
        if self._game:
            with suppress(NoAnswer, Refused):  # If it has not started, its output says why.
                port.ask("open", self._game, patience_s=_START_S)
