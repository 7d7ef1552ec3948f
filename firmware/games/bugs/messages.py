"""Draws what the game says, in one line over the field."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Cursor, Text, colors

from .cells import EMPTY, SIZE
from .rules import CRUMB_LEFT, FELL, REPEATS, Rules
from .status import Status

# A PyBadge has room for 21 characters.
PLANNING = "Ⓐ block   Ⓑ march"
MARCHING = "Ⓑ rewind  Hold Ⓐ stop"
HALTED = "Ⓐ step   SELECT run"
FREE_PLAY = "Ⓐ blocks a bug's way"
TRY_PRACTICE = "Too hard? Press START"
SPEEDS = ("Slow speed", "Normal speed", "Fast speed", "Fastest speed")
NONE_LEFT = "No blocks left"
LOSSES = {
    FELL: "Fell in!  Ⓑ rewind",
    CRUMB_LEFT: "Crumb left!  Ⓑ rewind",
    REPEATS: "In circles!  Ⓑ rewind",
}
# The whole row is one button to the pen, so it then names only what that does.
_FOR_THE_PEN = {
    PLANNING: "Tap here to march",
    MARCHING: "Tap here to rewind",
    FREE_PLAY: "Tap to block a bug's way",
    HALTED: "Field: step  Here: rewind",
}

_PASSING_MS = const(1200)
_OUTER_ROWS = (SIZE - 1, 0, SIZE - 2, 1)


class Messages:
    """The line goes in a row of wall if there is one, where it hides nothing."""

    def __init__(self, game: BaseGame, rules: Rules, status: Status, cursor: Cursor) -> None:
        self._size = size = game.height // SIZE
        self.wall_row = status.wall_rows[-1] if status.wall_rows else -1
        self._row = self.wall_row
        self._status = status
        self._rules = rules
        self._cursor = cursor
        self._lasting = ""
        self._has_pen = False
        self._strip = game.add(Box(0, 0, SIZE * size, size, colors.DEEP))
        self._text = game.add(Text(0, 0, "", columns=SIZE * size // 6))
        self._timer = game.every(_PASSING_MS, self.settle)
        self.settle()

    def say(self, passing: str, lasting: str | None = None) -> None:
        """With no row of wall, a line would hide the field, so only the most needed ones last."""
        if lasting is not None:
            may_last = self.wall_row >= 0 or self._rules.ending or lasting == FREE_PLAY
            self._lasting = lasting if may_last else ""
        self._show(passing or self._lasting)
        self._timer.restart()

    def is_button(self, cell: int) -> bool:
        """Whether a cell is under a line that says what B does."""
        return cell // SIZE == self._row and (self.wall_row >= 0 or self._lasting != "")

    def use_pen(self) -> None:
        if not self._has_pen:
            self._has_pen = True
            self.settle()

    def settle(self) -> None:
        self._timer.stop()
        self._show(self._lasting)

    def _show(self, message: str) -> None:
        if self._has_pen and self.wall_row >= 0:
            message = _FOR_THE_PEN.get(message, message)
        self._strip.set_visible(message != "")
        if message:
            self._row = self._emptiest_row() if self.wall_row < 0 else self.wall_row
            y = self._size * self._row
            self._strip.move(0, y)
            self._text.move(2, y + (self._size - 7) // 2)
        self._text.show(message, centered=True)  # Hiding it would send its blank ends too.

    def _emptiest_row(self) -> int:
        best, least = 0, SIZE * SIZE
        for row in _OUTER_ROWS:
            things = SIZE * (self._cursor.cell // SIZE == row or self._status.row == row)
            for bug in self._rules.bugs:
                things += bug.cell // SIZE == row
            for cell in range(row * SIZE, (row + 1) * SIZE):
                things += self._rules.cells[cell] != EMPTY
            if things < least:
                best, least = row, things
        return best
