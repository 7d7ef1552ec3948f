"""Draws what the game says, in a row of wall if there is one."""

from __future__ import annotations

from console.api import BaseGame, Box, Cursor, Text, colors

from .rules import EMPTY, SIZE, Rules

_PASSING_MS = 1200
_OUTER_ROWS = (SIZE - 1, 0, SIZE - 2, 1)


class Messages:
    def __init__(self, game: BaseGame, rules: Rules, wall_rows: list[int], cursor: Cursor) -> None:
        self._size = size = game.height // SIZE
        self.wall_row = wall_rows[-1] if wall_rows else -1
        self._rules = rules
        self._cursor = cursor
        self._lasting = ""
        self._strip = game.add(Box(0, 0, SIZE * size, size, colors.DEEP))
        self._text = game.add(Text(0, 0, "", columns=SIZE * size // 6))
        self._timer = game.every(_PASSING_MS, self.settle)
        self.settle()

    def say(self, passing: str, lasting: str | None = None) -> None:
        """With no row of wall, only the news of a lost march lasts."""
        if lasting is not None:
            self._lasting = lasting if self.wall_row >= 0 or self._rules.ending else ""
        self._show(passing or self._lasting)
        self._timer.restart()

    def settle(self) -> None:
        self._timer.stop()
        self._show(self._lasting)

    def _show(self, message: str) -> None:
        self._strip.set_visible(message != "")
        self._text.set_visible(message != "")
        if message:
            y = self._size * (self._emptiest_row() if self.wall_row < 0 else self.wall_row)
            self._strip.move(0, y)
            self._text.move(2, y + (self._size - 7) // 2)
            self._text.show(message, centered=True)

    def _emptiest_row(self) -> int:
        best, least = 0, SIZE * SIZE
        for row in _OUTER_ROWS:
            things = SIZE * (self._cursor.cell // SIZE == row)
            for bug in self._rules.bugs:
                things += bug.cell // SIZE == row
            for cell in range(row * SIZE, (row + 1) * SIZE):
                things += self._rules.cells[cell] != EMPTY
            if things < least:
                best, least = row, things
        return best
