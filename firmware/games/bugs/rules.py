"""Bugs walk straight on, and turn right at whatever is in the way."""

from __future__ import annotations

from .cells import ARROWS, BLOCK, CRUMB, EMPTY, HOME, SHUT_GATE, SIZE, WALL

RIGHT, DOWN, LEFT, UP = range(4)
DX = (1, 0, -1, 0)
DY = (0, 1, 0, -1)
TO_THE_RIGHT, TO_THE_LEFT = 1, 3  # They count quarter turns clockwise.

UNLIMITED = SIZE * SIZE

# A step ends in one of these. When the bugs' outcomes differ, the latest in this list counts.
WALKED, TURNED, CRUMBLED, TUNNELLED, SWITCHED, ATE, ARRIVED, WON = range(8)
FELL, CRUMB_LEFT, REPEATS = range(8, 11)
# Toggling a block ends in one of these.
PLACED, REMOVED, OCCUPIED, NONE_LEFT = range(11, 15)


def ahead(cell: int, heading: int) -> int:
    """The next cell that way, or -1 at the field's edge."""
    column = cell % SIZE + DX[heading]
    row = cell // SIZE + DY[heading]
    return row * SIZE + column if 0 <= column < SIZE and 0 <= row < SIZE else -1


def cells_of(pairs: str) -> list[int]:
    """The cells in text such as "3,4 12,7": columns and rows."""
    cells = [pair.split(",") for pair in pairs.split()]
    return [int(row) * SIZE + int(column) for column, row in cells]


class Bug:
    def __init__(self, cell: int, heading: int) -> None:
        self._start = self.mark = 4 * cell + heading  # The mark is for finding a loop.
        self.turn = TO_THE_RIGHT
        self.rewind()

    def rewind(self) -> None:
        self.cell, self.heading = self._start // 4, self._start % 4
        self.is_home = self.has_fallen = self.is_looping = False


class Rules:
    gates = b""  # Only a level with twists has cells that are gates.

    def __init__(self, cells: bytes | bytearray, blocks: int | None = None) -> None:
        """With a number of blocks it is a puzzle; without, free play."""
        self.is_puzzle = blocks is not None
        self.blocks_left = UNLIMITED if blocks is None else blocks
        self.cells = bytearray(cells)
        self.level = cells
        self.bugs: list[Bug] = []
        self._things = bytearray()  # A march may change these cells, so a rewind restores them.
        for row in range(0, SIZE * SIZE, SIZE):
            is_bare = not bytes(cells[row : row + SIZE]).strip(b".#")  # Most rows can be skipped.
            for cell in range(row, row if is_bare else row + SIZE):
                content = cells[cell]
                if content == EMPTY or content == WALL:
                    continue
                heading = ARROWS.find(chr(content))
                if heading < 0:
                    self._things.append(cell)
                else:
                    self.bugs.append(Bug(cell, heading))
                    self.cells[cell] = EMPTY
        if not self.bugs:
            self.bugs.append(Bug(0, RIGHT))
        # To find loops, each heading and cell notes the first bug to have had them, from 1.
        self._first: list[bytearray] = []
        self.rewind()

    def rewind(self) -> None:
        """Put everything back but the blocks."""
        self.crumbs = self.steps = 0
        self.ending: int | None = None
        for cell in self._things:
            self.cells[cell] = self.level[cell]
            self.crumbs += self.level[cell] == CRUMB
        for bug in self.bugs:
            bug.rewind()
        self._forget_tracks()

    def blocks(self) -> bytes:
        found, block, cell = bytearray(), bytes((BLOCK,)), -1
        while (cell := self.cells.find(block, cell + 1)) >= 0:
            found.append(cell)
        return bytes(found)

    def failed_cell(self) -> int:
        """Where a lost march went wrong: the fall, a bug in a loop, or a crumb that is left."""
        for bug in self.bugs:
            if bug.has_fallen or (self.ending == REPEATS and not bug.is_home):
                return bug.cell
        cell = 0
        while self.cells[cell] != CRUMB:
            cell += 1
        return cell

    def toggle(self, cell: int) -> int:
        """Place a block on an empty cell, or take back the one that is there."""
        if self.cells[cell] == BLOCK:
            self.cells[cell] = EMPTY
            self.blocks_left += 1
            return REMOVED
        if self.cells[cell] != EMPTY:
            return OCCUPIED
        for bug in self.bugs:
            if bug.cell == cell:
                return OCCUPIED
        if not self.blocks_left:
            return NONE_LEFT
        self.cells[cell] = BLOCK
        self.blocks_left -= 1
        return PLACED

    def step(self) -> int:
        """All bugs step together, and pass through each other."""
        if self.ending is not None:
            return self.ending
        self.steps += 1
        outcome = WALKED
        away = looping = 0
        for index in range(len(self.bugs)):
            bug = self.bugs[index]
            if not bug.is_home:
                outcome = max(outcome, self._step_bug(bug))
                if self.is_puzzle:
                    self._tread(index)
                away += not bug.is_home
                looping += bug.is_looping
        if not self.is_puzzle:
            return outcome
        if outcome == FELL:
            self.ending = FELL
        elif not away:
            self.ending = CRUMB_LEFT if self.crumbs else WON
        elif looping == away:
            self.ending = REPEATS
        return outcome if self.ending is None else self.ending

    def _step_bug(self, bug: Bug) -> int:
        """Walk one cell ahead, or turn on the spot if something is in the way."""
        cell = ahead(bug.cell, bug.heading)
        content = WALL if cell < 0 else self.cells[cell]
        if content == WALL or content == BLOCK or content == SHUT_GATE:
            bug.heading = (bug.heading + bug.turn) % 4
            return TURNED
        bug.cell = cell
        return WALKED if content == EMPTY else self._enter(bug)

    def _forget_tracks(self) -> None:
        if not self.is_puzzle:
            return  # Free play has no ending to find.
        if self._first:
            right, down, left, up = self._first
            for cell in range(SIZE * SIZE):  # Clearing them in place makes no garbage.
                right[cell] = down[cell] = left[cell] = up[cell] = 0
        while len(self._first) < 4:  # Four small arrays fit a heap's gaps better than one large.
            self._first.append(bytearray(SIZE * SIZE))
        for index in range(len(self.bugs)):
            self._tread(index)

    def _tread(self, index: int) -> None:
        """A bug loops once it is on its own track, or on that of a bug that loops."""
        bug = self.bugs[index]
        track = self._first[bug.heading]
        first = track[bug.cell] - 1
        if first < 0:
            track[bug.cell] = index + 1
        elif first == index or self.bugs[first].is_looping:
            bug.is_looping = True

    def _enter(self, bug: Bug) -> int:
        if self.cells[bug.cell] == CRUMB:
            self.cells[bug.cell] = EMPTY
            self.crumbs -= 1
            return ATE
        if not self.is_puzzle:
            return WALKED  # Free play has no ending.
        bug.is_home = self.cells[bug.cell] == HOME
        bug.has_fallen = not bug.is_home
        return ARRIVED if bug.is_home else FELL
