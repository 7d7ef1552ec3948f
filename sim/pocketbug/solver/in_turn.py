"""The search for fields that never change."""

from games.bugs.cells import CRUMB, EMPTY, HOME, PIT, SHUT_GATE, WALL
from pocketbug.solver.search import AHEAD, AREA, Search


class InTurn(Search):
    """Follows the bugs one after another, since they never affect each other."""

    def _begin(self, blocks: int) -> None:
        self._seen = [bytearray(4 * AREA) for _ in self._starts]
        self._follow(0, self._starts[0], blocks, self._crumbs)

    def _follow(self, bug: int, place: int, spare: int, crumbs: int) -> None:
        """Walk on from a place, and undo all marks after."""
        cells, walked, seen, turn = self._cells, self._walked, self._seen[bug], self._turns[bug]
        places, entered = [], []
        while not seen[place] and len(self._found) < self._wanted:
            seen[place] = 1
            places.append(place)
            cell = AHEAD[place]
            content = WALL if cell < 0 else cells[cell]
            turned = place & ~3 | place + turn & 3
            if content in (WALL, SHUT_GATE):
                place = turned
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
            place = 4 * self._landing[cell] + (place & 3)
        for place in places:
            seen[place] = 0
        for cell in entered:
            walked[cell] = 0
        self._spend(len(places) + 1)
