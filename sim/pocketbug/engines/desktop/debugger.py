"""`breakpoint()`: pdb, which reaches the terminal through the pipe."""

import contextlib
import linecache
import pdb
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import receive, send


class _Terminal:
    def write(self, text: str) -> None:
        # While pdb runs a statement, this object is the standard output.
        with contextlib.redirect_stdout(sys.__stdout__):
            send("debugger", text)

    def flush(self) -> None:
        """Nothing is held back."""

    def readline(self) -> str:
        send("debugger_waits")
        line: str = receive()
        _clock.waits += 1  # The watchdog starts counting anew.
        return line


class Debugger(pdb.Pdb):
    """It knows files by their names on the drive, and sees only the drive's code."""

    def __init__(self, is_drive_code: Callable[[FrameType], bool]) -> None:
        terminal: Any = _Terminal()
        super().__init__(stdin=terminal, stdout=terminal, nosigint=True, readrc=False)
        self._is_drive_code = is_drive_code

    def canonic(self, filename: str) -> str:
        path = _clock.engine.resolve("/" + filename)
        if filename not in linecache.cache and path.is_file():
            lines = path.read_text("utf-8-sig").splitlines(keepends=True)
            linecache.cache[filename] = 0, None, lines, filename
        return filename

    def lookupmodule(self, filename: str) -> str | None:
        return filename if self.canonic(filename) in linecache.cache else None

    def stop_here(self, frame: FrameType) -> bool:
        return self._is_drive_code(frame) and super().stop_here(frame)

    def get_stack(self, f: FrameType | None, t: Any) -> tuple[list[tuple[FrameType, int]], int]:
        stack, index = super().get_stack(f, t)
        own = [entry for entry in stack if self._is_drive_code(entry[0])]
        return own, max(0, sum(self._is_drive_code(frame) for frame, _ in stack[: index + 1]) - 1)
