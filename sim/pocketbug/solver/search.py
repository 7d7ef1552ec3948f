"""What both ways of searching share."""

from abc import ABC, abstractmethod

from games.bugs.cells import SIZE
from games.bugs.rules import ahead
from games.bugs.twists import TUNNELS, TwistedRules
from pocketbug.errors import UserError

AREA = SIZE * SIZE
# A bug's place is 4 * cell + heading. This is the cell that it faces there, or -1.
AHEAD = [ahead(cell, heading) for cell in range(AREA) for heading in range(4)]


class Search(ABC):
    """A block only matters if a bug runs into it, and then no bug has walked on its cell.

    So it is enough to decide each empty cell when a bug first faces it.
    """

    def __init__(self, cells: bytes | bytearray, lefties: str, max_steps: int) -> None:
        rules = TwistedRules(cells, 0, lefties)
        self._cells = rules.cells
        self._starts = [4 * bug.cell + bug.heading for bug in rules.bugs]
        self._turns = [bug.turn for bug in rules.bugs]
        # Where a bug that enters each cell comes to stand.
        self._landing = [rules.other_end(at) if cells[at] in TUNNELS else at for at in range(AREA)]
        self._crumbs = rules.crumbs
        self._walked = bytearray(AREA)
        self._steps_left = max_steps
        self._blocks: list[int] = []
        self._found: list[list[int]] = []
        self._wanted = 0
        for bug in rules.bugs:
            self._walked[bug.cell] = 1

    def solutions(self, blocks: int, most: int = 1) -> list[list[int]]:
        """Up to `most` ways to win with at most this many blocks, each of which is run into."""
        self._found, self._wanted = [], most
        self._begin(blocks)
        return self._found

    @abstractmethod
    def _begin(self, blocks: int) -> None: ...

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise UserError(
                "too many ways to try; give it fewer blocks, more walls or more --effort"
            )
