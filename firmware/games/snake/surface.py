"""How the field's edges and portals join. A cell is face * 400 + row * 20 + column."""

from __future__ import annotations

SIZE = 20
AREA = SIZE * SIZE
_WHOLE_ROW = (1 << SIZE) - 1
RIGHT, DOWN, LEFT, UP = range(4)
DX = (1, 0, -1, 0)
DY = (0, 1, 0, -1)
EDGES = ("torus", "klein", "two-sided", "walls")


class Surface:
    def __init__(self, edges: str, plan: bytes | bytearray = b"") -> None:
        self.has_walls = edges == "walls"
        self.mirrors = edges in ("klein", "two-sided")
        self.faces = 2 if edges == "two-sided" else 1
        self.twins: dict[int, int] = {}  # Each portal leads to the other of its pair.
        for portal in (b"P", b"Q"):
            first, last = plan.find(portal), plan.rfind(portal)
            if first >= 0:
                self.twins[first], self.twins[last] = last, first

    def beside(self, cell: int, heading: int) -> int:
        """The next cell that way, or -1 at an edge that is a wall."""
        face = cell // AREA
        column = cell % SIZE + DX[heading]
        row = cell % AREA // SIZE + DY[heading]
        if self.has_walls and not (0 <= column < SIZE and 0 <= row < SIZE):
            return -1
        if self.mirrors and not 0 <= column < SIZE:
            row = SIZE - 1 - row
            face = (face + 1) % self.faces
        return face * AREA + row % SIZE * SIZE + column % SIZE

    def ahead(self, cell: int, heading: int) -> int:
        """Where a step leads. Nothing rests on a portal: it comes out beyond the twin."""
        cell = self.beside(cell, heading)
        while cell in self.twins:
            cell = self.beside(self.twins[cell], heading)
        return cell

    def portal_ahead(self, cell: int, heading: int) -> int:
        """The nearest one straight on, before the edge, or -1."""
        nearest, least = -1, SIZE
        for portal in self.twins:
            right, down = portal % SIZE - cell % SIZE, portal // SIZE - cell // SIZE
            distance = right * DX[heading] + down * DY[heading]
            if portal // AREA == cell // AREA and not right * down and 0 < distance < least:
                nearest, least = portal, distance
        return nearest

    def heading_to(self, cell: int, neighbor: int) -> int:
        """The way from one cell to the next, or -1 if they do not touch."""
        for heading in range(4):
            if self.ahead(cell, heading) == neighbor:
                return heading
        return -1

    def reachable(self, plan: bytes | bytearray, start: int, shut: bytes = b"#PQ") -> list[int]:
        """For each row, a bit for each cell that the `shut` cells do not cut off from `start`."""
        free = [_WHOLE_ROW] * (len(plan) // SIZE)
        for index in range(len(shut)):
            char, cell = shut[index : index + 1], -1
            while (cell := plan.find(char, cell + 1)) >= 0:
                free[cell // SIZE] ^= 1 << cell % SIZE
        reached = [0] * len(free)
        while start >= 0:
            reached[start // SIZE] |= 1 << start % SIZE
            self._spread([start // SIZE], free, reached)
            start = -1
            for portal in self.twins:
                for heading in range(4):
                    before = self.beside(portal, (heading + 2) % 4)
                    cell = self.ahead(before, heading) if has_cell(reached, before) else -1
                    if has_cell(free, cell) and not has_cell(reached, cell):
                        start = cell
        return reached

    def _spread(self, rows: list[int], free: list[int], reached: list[int]) -> None:
        """Whole rows spread at once, since cell by cell would take a board too long."""

        def enter(row: int, bits: int) -> None:
            if bits & free[row] & ~reached[row]:
                reached[row] |= bits & free[row]
                if row not in rows:
                    rows.append(row)

        while rows:
            row = rows.pop()
            narrower, front = 0, _WHOLE_ROW if free[row] == _WHOLE_ROW else reached[row]
            while front != narrower and front != free[row]:
                narrower, front = front, (front | front << 1 | front >> 1) & free[row]
            reached[row] = front
            top, level = row - row % SIZE, row % SIZE
            if not self.has_walls:
                other = (top + SIZE) % len(free) + SIZE - 1 - level if self.mirrors else row
                enter(other, (front & 1) << SIZE - 1 | front >> SIZE - 1)
            if level or not self.has_walls:
                enter(top + (level - 1) % SIZE, front)
            if level < SIZE - 1 or not self.has_walls:
                enter(top + (level + 1) % SIZE, front)


def has_cell(rows: list[int], cell: int) -> bool:
    """Whether a cell is among those that `reachable` found."""
    return cell >= 0 and rows[cell // SIZE] >> cell % SIZE & 1 == 1


def find_all(plan: bytes | bytearray, char: bytes) -> list[int]:
    found, cell = [], -1
    while (cell := plan.find(char, cell + 1)) >= 0:
        found.append(cell)
    return found


def has_things(plan: bytes | bytearray) -> bool:
    """Whether there is more than walls and the snake."""
    return any(thing in plan for thing in (b"B", b"K", b"D", b"P", b"Q"))
