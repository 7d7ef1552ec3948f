"""What the game says, and for how long."""

from __future__ import annotations

from console.api import BaseGame, Cursor

from .rules import CRUMB_LEFT, FELL, REPEATS
from .status import Status

SPEEDS = ("Slow", "Normal speed", "Fast", "Fastest")
BLOCKS_LEFT = ("None left", "1 left", "2 left", "3 left", "4 left", "5 left", "Many left")
LOSSES = {
    FELL: "Fell in!  Ⓑ rewind",
    CRUMB_LEFT: "Crumb left!  Ⓑ rewind",
    REPEATS: "In circles!  Ⓑ rewind",
}
_PASSING_MS = 1200


class Messages:
    def __init__(self, game: BaseGame, status: Status, cursor: Cursor) -> None:
        self._status = status
        self._cursor = cursor
        self._lasting = ""
        self._timer = game.every(_PASSING_MS, self.settle)
        self.settle()

    def say(self, passing: str, lasting: str | None = None) -> None:
        """Only a row of wall can hold a lasting message; elsewhere it would hide cells."""
        if lasting is not None and self._status.has_message_row:
            self._lasting = lasting
        self._status.say(passing or self._lasting, self._cursor.cell)
        self._timer.restart()

    def settle(self) -> None:
        self._timer.stop()
        self._status.say(self._lasting, self._cursor.cell)
