"""The moves. Each returns one of the outcomes named in well.py."""

from __future__ import annotations

from .scoring import MINI_SPIN, NO_SPIN, T_SPIN, Scoring
from .well import (
    BAD_DATA,
    CANNOT_HOLD,
    CANNOT_ROTATE,
    I_KICKS,
    KICKS,
    LOCKED,
    MOVED,
    NO_ROOM,
    TOPPED_OUT,
    I,
    T,
    Well,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from console.engine.rng import Random

_LOCK_DELAY_MS = 500
_MAX_RESETS = 15


class Rules(Well):
    def __init__(self, is_modern: bool, random: Random, level: int = 1) -> None:
        super().__init__(10 if is_modern else 14, 20 if is_modern else 24)
        self.is_modern = is_modern
        self.scoring = Scoring(is_modern, level)
        self.held = -1
        self.cleared = self.spin = 0
        self.cleared_rows = [0, 0, 0, 0]
        self._random = random
        self._bag = bytearray((0, 1, 2, 3, 4, 5, 6))
        self._left = 0
        self._may_hold = is_modern
        self._kick = -1  # A spin counts only if the last move was a rotation, with this kick.
        self._rested = self._resets = self._lowest = 0
        self.next = [self._draw() for _ in range(3 if is_modern else 1)]

    def _draw(self) -> int:
        if not self.is_modern:
            return self._random.below(7)
        bag, last = self._bag, (self._left or 7) - 1
        pick = self._random.below(last + 1)
        bag[pick], bag[last] = bag[last], bag[pick]
        self._left = last
        return bag[last]

    def spawn_next(self) -> int:
        kind = self.next.pop(0)
        self.next.append(self._draw())
        return self.spawn(kind)

    def spawn(self, kind: int) -> int:
        """A piece enters with its lowest cells in row 0. In modern it comes from the row above."""
        column = self.width // 2 - 2
        outcome = self.place(kind, 0, column, -2 if self.is_modern else -1)
        if outcome == BAD_DATA:
            return BAD_DATA
        if outcome != MOVED:
            self.kind = -1
            return NO_ROOM
        self.place(kind, 0, column, -1)
        self._kick, self._lowest = -1, self.row
        self._rested = self._resets = 0
        return MOVED

    def shift(self, step: int) -> int:
        if step != 1 and step != -1:
            return BAD_DATA
        return self._move(self.rotation, step, 0, -1)

    def fall(self, soft: bool = False, most: int = 1) -> int:
        return self._descend(most, soft)

    def hard_drop(self) -> int:
        self._descend(len(self.rows), 2)
        return self.lock()

    def _descend(self, most: int, points_a_row: int) -> int:
        rows = self.room_below(most) if self.kind >= 0 else 0
        self.scoring.points += rows * points_a_row * self.is_modern
        return self._move(self.rotation, 0, rows or 1, -1)  # With no room, it names the obstacle.

    def rotate(self, turn: int) -> int:
        """1 is clockwise, and -1 anticlockwise."""
        if self.kind < 0 or (turn != 1 and turn != -1):
            return BAD_DATA
        rotation = (self.rotation + turn) % 4
        if self._move(rotation, 0, 0, 0) == MOVED:
            return MOVED
        kicks = (I_KICKS if self.kind == I else KICKS)[self.rotation if turn == 1 else rotation]
        for kick in range(4 if self.is_modern else 0):
            right, up = turn * kicks[2 * kick], turn * kicks[2 * kick + 1]
            if self._move(rotation, right, -up, kick + 1) == MOVED:
                return MOVED
        return CANNOT_ROTATE

    def _move(self, rotation: int, right: int, down: int, kick: int) -> int:
        outcome = self.place(self.kind, rotation, self.column + right, self.row + down)
        if outcome == MOVED:
            self._kick = kick
            if self.row > self._lowest:
                self._lowest = self.row
                self._rested = self._resets = 0
            elif self._rested and self._resets < _MAX_RESETS and (right or kick >= 0):
                self._resets += 1
                self._rested = 1  # With 0, the further moves would not be counted.
        return outcome

    def rest(self, ms: int) -> bool:
        """Count time that the piece has lain still. Return whether it is due to lock."""
        self._rested += ms
        return self._rested >= _LOCK_DELAY_MS

    def hold(self) -> int:
        if self.kind < 0 or not self._may_hold:
            return CANNOT_HOLD
        kind, self.held = self.held, self.kind
        self._may_hold = False
        return self.spawn_next() if kind < 0 else self.spawn(kind)

    def lock(self) -> int:
        if self.kind < 0:
            return BAD_DATA
        self.spin = self._spin() if self.is_modern and self.kind == T else NO_SPIN
        above = in_the_way = 0
        for part in range(4):
            column, row = self.column_of(part), self.row_of(part)
            self.fill(column, row, self.kind)
            above += row < 0
            in_the_way += row == 0 and 6 <= column <= 7
        self.kind = -1
        self._may_hold = self.is_modern
        self.cleared = self.remove_full_rows(self.cleared_rows)
        self.scoring.count(self.cleared, self.spin)
        return TOPPED_OUT if (above == 4 if self.is_modern else above or in_the_way) else LOCKED

    def _spin(self) -> int:
        """Three corners of the T's box are taken. It is a mini unless both front ones are."""
        taken = front = 0
        for corner in range(4):  # They go clockwise from the top left.
            column = self.column + (2 if corner == 1 or corner == 2 else 0)
            if self.obstacle(column, self.row + corner // 2 * 2) != MOVED:
                taken += 1
                front += (corner - self.rotation) % 4 < 2
        if self._kick < 0 or taken < 3:
            return NO_SPIN
        return T_SPIN if front == 2 or self._kick == 4 else MINI_SPIN
