"""Shows, small, the guards that a move at the cursor would bring."""

from __future__ import annotations

from console.api import Grid

from .chain import SMALL
from .rules import CELLS, EMPTY, PLACED, Match


class Preview:
    def __init__(self, rules: Match, grid: Grid, shown: bytearray) -> None:
        self._rules = rules
        self._grid = grid
        self._shown = shown  # A guard's cell is not wiped once a real panel shows there.
        self._guards = bytearray(CELLS)
        self._count = 0
        self._cell = self._panels = -1

    def show(self, cell: int) -> None:
        """With -1, show none."""
        rules = self._rules
        if cell == self._cell and rules.count == self._panels:
            return
        self._cell, self._panels = cell, rules.count
        for index in range(self._count):
            if not self._shown[self._guards[index]]:
                self._grid[self._guards[index]] = EMPTY
        self._count = 0
        if rules.play(cell) == PLACED:
            for index in range(self._panels + 1, rules.count):
                self._guards[self._count] = guard = rules.order[index]
                self._grid[guard] = SMALL + rules.board[guard]
                self._count += 1
            rules.undo()
