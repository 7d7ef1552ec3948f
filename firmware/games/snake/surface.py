"""How the field's edges join. A cell is face * 400 + row * 20 + column."""

from __future__ import annotations

SIZE = 20
AREA = SIZE * SIZE
RIGHT, DOWN, LEFT, UP = range(4)
DX = (1, 0, -1, 0)
DY = (0, 1, 0, -1)
EDGES = ("torus", "klein", "two-sided", "walls")


class Surface:
    def __init__(self, edges: str) -> None:
        self.has_walls = edges == "walls"
        self.mirrors = edges in ("klein", "two-sided")
        self.faces = 2 if edges == "two-sided" else 1

    def ahead(self, cell: int, heading: int) -> int:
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

    def heading_to(self, cell: int, neighbor: int) -> int:
        """The way from one cell to the next, or -1 if they do not touch."""
        for heading in range(4):
            if self.ahead(cell, heading) == neighbor:
                return heading
        return -1

    def reachable(self, cells: bytes | bytearray, start: int) -> list[int]:
        """For each row, a bit for each cell that no walls shut off from `start`.

        Whole rows spread at once, since cell by cell would take a board too long.
        """
        bits = bytes(cells).decode("utf-8").replace("1", ".").replace("#", "0")
        bits = bits.replace("2", ".").replace("3", ".").replace(".", "1")
        free = [int(bits[at : at + SIZE], 2) for at in range(0, len(bits), SIZE)]
        reached = [0] * len(free)
        fronts = [(start // SIZE, column_bit(start))]
        while fronts:
            row, front = fronts.pop()
            front &= free[row] & ~reached[row]
            if not front:
                continue
            narrower = 0
            while front != narrower:
                narrower, front = front, (front | front << 1 | front >> 1) & free[row]
            reached[row] |= front
            top, level = row - row % SIZE, row % SIZE
            if not self.has_walls:
                other = (top + SIZE) % len(free) + SIZE - 1 - level if self.mirrors else row
                fronts.append((other, (front & 1) << SIZE - 1 | front >> SIZE - 1))
            for step in (-1, 1):
                if not self.has_walls or 0 <= level + step < SIZE:
                    fronts.append((top + (level + step) % SIZE, front))
        return reached


def column_bit(cell: int) -> int:
    return 1 << SIZE - 1 - cell % SIZE
