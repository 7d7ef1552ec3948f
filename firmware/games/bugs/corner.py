"""For a puzzle that fills the screen: a small tab with the count of blocks and what B does."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Text, colors

from .cells import EMPTY, SIZE, WALL
from .status import Status, label

_CELLS = const(8)  # The tab is so many cells wide.
_CORNERS = (SIZE * SIZE - _CELLS, SIZE * (SIZE - 1), SIZE - _CELLS, 0)  # Each is a first cell.


class Corner(Status):
    """It takes the corner where it hides least, and gives way to the cursor."""

    def add_to(self, game: BaseGame, number: str) -> None:
        self._cursor = self._first = SIZE * SIZE // 2
        self._box = game.add(Box(0, 0, 10 * _CELLS, 10, colors.SLATE))
        self._icon = label(game, 0, 0, "■", colors.ORANGE)
        self._blocks = game.add(Text(0, 0, "", columns=3))
        self._go = game.add(Text(0, 0, "", columns=8))
        self._take_best_corner()  # The first message must know its row.

    def draw(self, speed: int, is_marching: bool, cursor: int) -> None:
        if cursor != self._cursor:
            self._cursor = cursor
            self._take_best_corner()
        self._blocks.show_number(self.rules.blocks_left)
        self._go.show("Ⓑ rewind" if is_marching else "Ⓑ march")

    def is_button(self, cell: int) -> bool:
        return 0 <= cell - self._first < _CELLS

    def _take_best_corner(self) -> None:
        self._first = _CORNERS[0]
        for first in _CORNERS:
            if self._cost(first) < self._cost(self._first):
                self._first = first
        self.row = self._first // SIZE
        x, y = self._first % SIZE * 10, self.row * 10
        self._box.move(x, y)
        self._blocks.move(x, y + 1)
        self._icon.move(x + 19, y + 1)
        self._go.move(x + 31, y + 1)

    def _cost(self, first: int) -> int:
        cost = SIZE * SIZE * (first // SIZE in self.wall_rows)  # The messages have that row.
        for cell in range(first, first + _CELLS):
            content = self.rules.cells[cell]
            cost += 0 if content == EMPTY else 1 if content == WALL else SIZE
            if self._cursor % SIZE == cell % SIZE and abs(self._cursor - cell) <= SIZE:
                cost += SIZE * SIZE
        return cost
