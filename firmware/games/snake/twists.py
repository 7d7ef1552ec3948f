"""Soil, apples that swap sides, keys and gold. Only the levels that have any load this."""

from __future__ import annotations

from micropython import const

from .rules import (
    APPLES,
    ATE,
    CRASHED,
    EMPTY,
    FIRST_LENGTH,
    GOLD,
    KEY,
    TOOK_GOLD,
    TOOK_KEY,
    UNLOCKED,
    Rules,
)
from .surface import AREA, find_all, has_cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from console.engine.rng import Random

_APPLES_FOR_GOLD = const(4)


class TwistedRules(Rules):
    def __init__(
        self, cells: bytes | bytearray, keys: dict[str, str], goal: int, random: Random
    ) -> None:
        self.key_count = len(find_all(cells, b"K"))
        self.gold = -1
        self._sides = keys["food"]
        self._bonus = int(keys["bonus"])
        self._beds: list[list[int]] = []  # Each face lists its soil that can be reached.
        super().__init__(cells, keys["edges"], goal, random)

    def tip(self) -> str:
        """Explain the idea that the series brings in last, since it is the least known."""
        if self.surface.twins:
            return "Rings are portals"
        if self.key_count:
            return "Keys open doors" if self.key_count == 1 else f"Find all {self.key_count} keys"
        if self._beds:
            return "Apples need soil"
        if self._sides == "both":
            return "Gold fades fast"
        return "Apples on the back" if self._sides == "back" else "Apples swap sides"

    def _furnish(self) -> None:
        self.keys_left, self.gold_steps = self.key_count, 0
        if not self._beds and b"B" in self.plan:
            self._beds = [[], []]
            for bed in find_all(self.plan, b"B"):
                if has_cell(self._reachable, bed):
                    self._beds[bed // AREA].append(bed)
        self._empty(b"B")
        if self._sides == "both":
            Rules._furnish(self)
        else:
            self._grow(1 if self._sides == "back" else 1 - self.head // AREA, APPLES)

    def _empty(self, thing: bytes) -> None:
        cell = -1
        while (cell := self.cells.find(thing, cell + 1)) >= 0:
            self.cells[cell] = EMPTY

    def step(self) -> int:
        outcome = Rules.step(self)
        if outcome == CRASHED:
            return outcome
        if self.found == GOLD:
            self.gold_steps = 0
            return TOOK_GOLD
        if self.gold_steps:
            self.gold_steps -= 1
            self.cells[self.gold] = GOLD if self.gold_steps else EMPTY
            self.changed.append(self.gold)
        if self.found == KEY:
            self.keys_left -= 1
            if self.keys_left:
                return TOOK_KEY
            self._empty(b"D")
            return UNLOCKED
        if outcome == ATE and (self.length - FIRST_LENGTH) % _APPLES_FOR_GOLD == 0:
            self._put_gold(self.head // AREA)
        return outcome

    def _put_gold(self, face: int) -> None:
        """Gold is never behind a shut door, nor on soil, where an apple may need the place."""
        if self._bonus and not self.gold_steps and not self.keys_left:
            cell = Rules._free_cell(self, face)
            if cell >= 0 and not (self._beds and cell in self._beds[face]):
                self.gold, self.gold_steps = cell, self._bonus
                self.cells[cell] = GOLD
                self.changed.append(cell)

    def _replace_apple(self, face: int) -> None:
        if self._sides != "turns":
            self._grow(face, 1)
        elif b"*" not in self.cells:
            self._owed[face] = 0
            self._grow(1 - face, APPLES)

    def _restock(self, vacated: int) -> None:
        if not self._beds or vacated in self._beds[vacated // AREA]:
            Rules._restock(self, vacated)

    def _free_cell(self, face: int) -> int:
        if not self._beds:
            return Rules._free_cell(self, face)
        beds = self._beds[face]
        first = self._random.below(len(beds) or 1)
        for index in range(len(beds)):
            if self.cells[beds[first - index]] == EMPTY:
                return beds[first - index]
        return -1
