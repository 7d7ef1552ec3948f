"""Draws what the game says, in a row of wall if there is one."""

from __future__ import annotations

from console.api import BaseGame, Box, Cursor, Text, colors

from .rules import SIZE

_PASSING_MS = 1200


class Messages:
    def __init__(self, game: BaseGame, wall_rows: list[int], cursor: Cursor) -> None:
        self._size = size = game.height // SIZE
        self._row = wall_rows[-1] if wall_rows else -1
        self.hides_cells = not wall_rows
        self._cursor = cursor
        self._lasting = ""
        self._strip = game.add(Box(0, 0, SIZE * size, size, colors.DEEP))
        self._text = game.add(Text(0, 0, "", columns=SIZE * size // 6))
        self._timer = game.every(_PASSING_MS, self.settle)
        self.settle()

    def say(self, passing: str, lasting: str | None = None) -> None:
        if lasting is not None and not self.hides_cells:
            self._lasting = lasting
        self._show(passing or self._lasting)
        self._timer.restart()

    def settle(self) -> None:
        self._timer.stop()
        self._show(self._lasting)

    def _show(self, message: str) -> None:
        self._strip.set_visible(message != "")
        self._text.set_visible(message != "")
        row = self._row
        if self.hides_cells:  # Then as far from the cursor as can be.
            row = SIZE - 1 if self._cursor.cell < SIZE * SIZE // 2 else 0
        if message:
            self._strip.move(0, row * self._size)
            self._text.move(2, row * self._size + (self._size - 7) // 2)
            self._text.show(message, centered=True)
