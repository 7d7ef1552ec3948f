"""The snake on one level: turning, stepping, eating and crashing."""

from __future__ import annotations

from .surface import AREA, Surface, has_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from console.engine.rng import Random

EMPTY, WALL, APPLE, GOLD, BED, KEY, DOOR = b".#*+BKD"
# A cell of the snake is SNAKE + 4 * the heading that it was entered by + the one it was left by.
SNAKE = 128
FIRST_LENGTH = 3
APPLES = 3  # A face that has any apples has so many at a time.
_QUEUED_TURNS = 2

MOVED, ATE, WON, CRASHED, TOOK_GOLD, TOOK_KEY, UNLOCKED, TURNED, IGNORED = range(9)


class Rules:
    key_count = keys_left = gold_steps = 0  # Only TwistedRules changes these.

    def __init__(self, cells: bytes | bytearray, edges: str, goal: int, random: Random) -> None:
        """`cells` is a level's grid. With a goal of 0, only filling the field wins."""
        self.plan = cells
        self.cells = bytearray(cells)
        self.surface = Surface(edges, cells)
        self.goal = goal
        self.changed: list[int] = []  # The view redraws these after a step, with the ends.
        self._random = random
        self._reachable = self.surface.reachable(cells, cells.find(b"1"))
        self._room = sum([bin(row).count("1") for row in self._reachable])
        self._owed = [0, 0]  # A face is owed the apples that it had no room for.
        self._turns: list[int] = []
        self.reset()

    def reset(self) -> None:
        """Put the snake on its start, and lay fresh food."""
        self.cells[:] = self.plan  # A new copy would be garbage in play.
        self.head = self.plan.find(b"1")
        self.neck = self.plan.find(b"2")
        self.tail = self.plan.find(b"3")
        self.heading = self.surface.heading_to(self.neck, self.head)
        first = self.surface.heading_to(self.tail, self.neck)
        self.cells[self.tail] = SNAKE + 4 * first + first
        self.cells[self.neck] = SNAKE + 4 * first + self.heading
        self.cells[self.head] = SNAKE + 4 * self.heading
        self.length = FIRST_LENGTH
        self.found = EMPTY  # This is what the head has just met.
        self.steps = 0
        self._turns.clear()
        self.changed.clear()
        self._owed[0] = self._owed[1] = 0
        self._furnish()

    def _furnish(self) -> None:
        for face in range(self.surface.faces):
            self._grow(face, APPLES)

    def tip(self) -> str:
        """A line for the banner."""
        return ""

    def turn(self, heading: int) -> int:
        """Queue a turn at right angles to the last one. Each step takes one."""
        if heading % 2 == self.next_heading() % 2 or len(self._turns) == _QUEUED_TURNS:
            return IGNORED
        self._turns.append(heading)
        return TURNED

    def next_heading(self) -> int:
        """The heading once the queued turns are taken."""
        return self._turns[-1] if self._turns else self.heading

    def step(self) -> int:
        if self._turns:
            self.heading = self._turns.pop(0)
        cell = self.surface.ahead(self.head, self.heading)
        self.found = found = self.cells[cell] if cell >= 0 else WALL
        if found == WALL or found == DOOR or (found >= SNAKE and cell != self.tail):
            return CRASHED
        self.steps += 1
        self.changed.clear()
        vacated = self.tail
        if found != APPLE:
            self.tail = self.surface.ahead(vacated, self.cells[vacated] % 4)
            self.cells[vacated] = EMPTY
            self.changed.append(vacated)
        self.cells[self.head] += self.heading
        self.cells[cell] = SNAKE + 4 * self.heading
        self.neck, self.head = self.head, cell
        if found != APPLE:
            if self._owed[vacated // AREA] and vacated != cell:
                self._restock(vacated)
            return MOVED
        self.length += 1
        if self.length == self.goal or self.length == self._room:
            return WON
        self._replace_apple(cell // AREA)
        return ATE

    def body(self) -> Iterator[int]:
        """The snake's cells, head first."""
        cell = self.head
        for _ in range(self.length):
            yield cell
            cell = self.surface.ahead(cell, ((self.cells[cell] - SNAKE) // 4 + 2) % 4)

    def _replace_apple(self, face: int) -> None:
        self._grow(face, 1)

    def _restock(self, vacated: int) -> None:
        """A face that was too full for its apples gets them as the tail leaves."""
        self._owed[vacated // AREA] -= 1
        self.cells[vacated] = APPLE

    def _grow(self, face: int, count: int) -> None:
        for _ in range(count):
            cell = self._free_cell(face)
            if cell < 0:
                self._owed[face] += 1
            else:
                self.cells[cell] = APPLE
                self.changed.append(cell)

    def _free_cell(self, face: int) -> int:
        # A few throws nearly always hit. The search after them ends even on a full field.
        for _ in range(12):
            cell = face * AREA + self._random.below(AREA)
            if self.cells[cell] == EMPTY and has_cell(self._reachable, cell):
                return cell
        first = self._random.below(AREA)
        for offset in range(AREA):
            cell = face * AREA + (first + offset) % AREA
            if self.cells[cell] == EMPTY and has_cell(self._reachable, cell):
                return cell
        return -1
