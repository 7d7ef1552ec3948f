"""Bugs walk straight on, and turn right at whatever is in the way."""

from __future__ import annotations

SIZE = 16
RIGHT, DOWN, LEFT, UP = range(4)
DX = (1, 0, -1, 0)
DY = (0, 1, 0, -1)
RIGHT_OF = (DOWN, LEFT, UP, RIGHT)

EMPTY, WALL, CRUMB, HOME, PIT, BLOCK = b".#*HOB"
ARROWS = b">v<^"
UNLIMITED = SIZE * SIZE

# Outcomes of a step. With several bugs, the step's outcome is the last in this list.
WALKED, TURNED, ATE, ARRIVED, WON, FELL, CRUMB_LEFT, REPEATS = range(8)
# Outcomes of toggling a block.
PLACED, REMOVED, OCCUPIED, NONE_LEFT = range(8, 12)


def ahead(cell: int, heading: int) -> int:
    """The next cell that way, or -1 at the field's edge."""
    column = cell % SIZE + DX[heading]
    row = cell // SIZE + DY[heading]
    return row * SIZE + column if 0 <= column < SIZE and 0 <= row < SIZE else -1


def cells_of(pairs: str) -> list[int]:
    """The cells in text such as "3,4 12,7": columns and rows."""
    places = [pair.split(",") for pair in pairs.split()]
    return [int(row) * SIZE + int(column) for column, row in places]


class Bug:
    def __init__(self, cell: int, heading: int) -> None:
        self._start = 4 * cell + heading
        self.rewind()

    def rewind(self) -> None:
        self.cell, self.heading = self._start // 4, self._start % 4
        self.is_home = self.is_looping = False


class Rules:
    def __init__(self, cells: bytes | bytearray, blocks: int | None = None) -> None:
        """With a number of blocks it is a puzzle; without, free play."""
        self.is_puzzle = blocks is not None
        self.blocks_left = UNLIMITED if blocks is None else blocks
        self.cells = bytearray(cells)
        # For each cell and heading, the first bug to have had them, counted from 1.
        self._first = bytearray(4 * SIZE * SIZE)
        self.bugs: list[Bug] = []
        self._crumb_cells: list[int] = []
        for cell in range(SIZE * SIZE):
            content = cells[cell]
            if content == EMPTY or content == WALL:
                continue
            if content == CRUMB:
                self._crumb_cells.append(cell)
            for heading in range(4):
                if content == ARROWS[heading]:
                    self.bugs.append(Bug(cell, heading))
                    self.cells[cell] = EMPTY
        if not self.bugs:
            self.bugs.append(Bug(0, RIGHT))
        self.rewind()

    def rewind(self) -> None:
        """Put the bugs and the crumbs back. The blocks stay."""
        for start in range(0, len(self._first), 64):  # The heap may have no gap for a new one.
            self._first[start : start + 64] = bytes(64)
        for index in range(len(self.bugs)):
            self.bugs[index].rewind()
            self._tread(index)
        for cell in self._crumb_cells:
            self.cells[cell] = CRUMB
        self.crumbs = len(self._crumb_cells)
        self.steps = 0
        self.ending: int | None = None

    def blocks(self) -> list[int]:
        return [cell for cell in range(SIZE * SIZE) if self.cells[cell] == BLOCK]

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
        """Walk one cell ahead, or turn right on the spot if something is in the way."""
        cell = ahead(bug.cell, bug.heading)
        if cell < 0 or self.cells[cell] == WALL or self.cells[cell] == BLOCK:
            bug.heading = RIGHT_OF[bug.heading]
            return TURNED
        bug.cell = cell
        return WALKED if self.cells[cell] == EMPTY else self._enter(bug)

    def _tread(self, index: int) -> None:
        """A bug loops once it is on its own track, or on that of a bug that loops."""
        bug = self.bugs[index]
        place = 4 * bug.cell + bug.heading
        first = self._first[place] - 1
        if first < 0:
            self._first[place] = index + 1
        elif first == index or self.bugs[first].is_looping:
            bug.is_looping = True

    def _enter(self, bug: Bug) -> int:
        if self.cells[bug.cell] == CRUMB:
            self.cells[bug.cell] = EMPTY
            self.crumbs -= 1
            return ATE
        if not self.is_puzzle:
            return WALKED  # A toy has no ending.
        bug.is_home = self.cells[bug.cell] == HOME
        return ARRIVED if bug.is_home else FELL
