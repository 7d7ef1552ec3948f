"""Finds the fewest blocks that solve a Bug March puzzle, and so proves that no fewer do."""

from games.bugs.rules import CRUMB, EMPTY, HOME, PIT, SIZE, WALL, Rules, ahead
from pocketbug.errors import UserError

MAX_STEPS = 10_000_000  # Some seconds. The hardest of our levels takes 600,000.
_AHEAD = [ahead(cell, heading) for cell in range(SIZE * SIZE) for heading in range(4)]


class Search:
    """Follows the bugs one after another, since they never affect each other.

    A block only matters if a bug runs into it, and then no bug has walked on its
    cell. So it is enough to decide each empty cell when a bug first faces it.
    """

    def __init__(self, cells: bytes | bytearray, max_steps: int = MAX_STEPS) -> None:
        rules = Rules(cells, 0)
        self._cells = rules.cells
        self._starts = [4 * bug.cell + bug.heading for bug in rules.bugs]
        self._crumbs = rules.crumbs
        self._walked = bytearray(SIZE * SIZE)
        self._seen = [bytearray(4 * SIZE * SIZE) for _ in rules.bugs]
        self._steps_left = max_steps
        self._blocks: list[int] = []
        self._found: list[list[int]] = []
        self._wanted = 0
        for bug in rules.bugs:
            self._walked[bug.cell] = 1

    def solutions(self, blocks: int, most: int = 1) -> list[list[int]]:
        """Up to `most` ways to win with at most this many blocks."""
        self._found, self._wanted = [], most
        self._follow(0, self._starts[0], blocks, self._crumbs)
        return self._found

    def _follow(self, bug: int, state: int, spare: int, crumbs: int) -> None:
        """Walk on from a state, which is 4 * cell + heading, and undo all marks after."""
        cells, walked, seen = self._cells, self._walked, self._seen[bug]
        states, entered = [], []
        while not seen[state] and len(self._found) < self._wanted:
            seen[state] = 1
            states.append(state)
            cell = _AHEAD[state]
            content = WALL if cell < 0 else cells[cell]
            turned = state & ~3 | state + 1 & 3
            if content == WALL:
                state = turned
                continue
            if content == HOME:
                if bug + 1 < len(self._starts):
                    self._follow(bug + 1, self._starts[bug + 1], spare, crumbs)
                elif not crumbs:
                    self._found.append(list(self._blocks))
            if content in (HOME, PIT):
                break
            if not walked[cell]:
                if content == EMPTY and spare:
                    cells[cell] = WALL
                    self._blocks.append(cell)
                    self._follow(bug, turned, spare - 1, crumbs)
                    self._blocks.pop()
                    cells[cell] = EMPTY
                walked[cell] = 1
                entered.append(cell)
                crumbs -= content == CRUMB
            state = 4 * cell + (state & 3)
        for state in states:
            seen[state] = 0
        for cell in entered:
            walked[cell] = 0
        self._steps_left -= len(states) + 1
        if self._steps_left < 0:
            raise UserError(
                "too many ways to try; give it fewer blocks, more walls or more --effort"
            )


def solve(cells: bytes | bytearray, blocks: int, max_steps: int = MAX_STEPS) -> list[int] | None:
    """The cells of a smallest solution, or None if `blocks` are not enough."""
    search = Search(cells, max_steps)
    for count in range(blocks + 1):
        for solution in search.solutions(count):
            return solution
    return None
