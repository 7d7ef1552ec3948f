"""Touch the piece to turn it, below it to drop it, and beside it to move it there."""

from __future__ import annotations

from micropython import const

from console.api import SELECT, UP, A

from .well import MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules
    from .view import View

_HOLD_HEIGHT = const(30)
_ROWS_THAT_TURN = const(5)  # It is more than a piece's box, so that a near miss is no drop.


class Pen:
    def __init__(self, rules: Rules, view: View) -> None:
        self._rules = rules
        self._left, self._top, self._size = view.well.layer.x, view.well.layer.y, view.size
        self._is_dragging = False

    def touch(self, x: int, y: int) -> int:
        """Return the button that the touch stands for, or -1 if it starts a drag."""
        rules = self._rules
        self._is_dragging = False
        if rules.kind < 0:
            return -1
        if x < self._left and y < self._top + _HOLD_HEIGHT and rules.is_modern:
            return SELECT
        if not self._side_of(x):
            return A if (y - self._top) // self._size < rules.row + _ROWS_THAT_TURN else UP
        self._is_dragging = True
        self.drag(x)
        return -1

    def drag(self, x: int) -> None:
        while self._is_dragging and self._rules.kind >= 0:
            if self._rules.shift(self._side_of(x)) != MOVED:
                return

    def _side_of(self, x: int) -> int:
        """-1 if a pixel is left of the whole piece, 1 if it is right of it, or else 0."""
        column, votes = (x - self._left) // self._size, 0
        for part in range(4):
            at = self._rules.column_of(part)
            votes += (column > at) - (column < at)
        return (votes == 4) - (votes == -4)
