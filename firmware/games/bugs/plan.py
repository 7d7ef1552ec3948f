"""The player's plan for a puzzle: its blocks, with undo, and what is kept of it in the saves."""

from __future__ import annotations

from binascii import crc32

from micropython import const

from console.api import load, save

from .rules import PLACED, REMOVED, Rules

_UNDO_DEPTH = const(32)
_SAVED_BYTES = const(320)  # This holds some 35 plans. The one left longest ago goes first.
# A saved plan is three bytes that tell its level, whether it had a hint, a count, and the blocks.
_HINTED = const(3)
_COUNT = const(4)
_BLOCKS = const(5)


class Plan:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._tag = self._others = b""
        self._pack = self._packed  # It is bound once, so that keeping a plan makes no garbage.
        self.used_hint = False
        self._history = bytearray(_UNDO_DEPTH)  # The toggled cells go round in a ring.
        self._newest = self._undoable = 0
        self._cleared = b""

    def toggle(self, cell: int) -> int:
        outcome = self._rules.toggle(cell)
        if outcome == PLACED or outcome == REMOVED:
            self._newest = (self._newest + 1) % _UNDO_DEPTH
            self._history[self._newest] = cell
            self._undoable = min(self._undoable + 1, _UNDO_DEPTH)
            if self._undoable == _UNDO_DEPTH:
                self._cleared = b""  # The way back to the cleared field is being forgotten.
            self.keep()
        return outcome

    def undo(self) -> bool:
        if self._undoable:
            self._rules.toggle(self._history[self._newest])
            self._newest = (self._newest - 1) % _UNDO_DEPTH
            self._undoable -= 1
            self.keep()
            return True
        cleared, self._cleared = self._cleared, b""
        for cell in cleared:
            self.toggle(cell)
        return cleared != b""

    def clear(self) -> bool:
        blocks = self._rules.blocks()
        if blocks:
            self._cleared, self._undoable = blocks, 0
        for cell in blocks:
            self._rules.toggle(cell)
        self.keep()
        return blocks != b""

    def resume(self, name: str, cells: bytearray, with_blocks: bool) -> None:
        """Take up the plan that was kept for this level. An edited level starts afresh."""
        tag = (crc32(name.encode() + cells) & 0xFFFFFF).to_bytes(3, "little")
        for plan in _plans_in(load("plans", b"")):
            if not plan.startswith(tag):
                self._others += plan
                continue
            self.used_hint = plan[_HINTED] == 1
            for cell in plan[_BLOCKS:] if with_blocks else b"":
                self.toggle(cell)
        self._tag = tag
        self.keep()

    def keep(self) -> None:
        if self._tag:
            save("plans", self._pack)

    def forget(self) -> None:
        if self._tag:
            save("plans", self._others or None)
            self._tag = b""

    def _packed(self) -> bytes | None:
        """This level's plan, and as many of the others as fit."""
        blocks, plans = self._rules.blocks(), b""
        if blocks or self.used_hint:
            plans = self._tag + bytes((self.used_hint, len(blocks))) + blocks
        for plan in _plans_in(self._others):
            if len(plans) + len(plan) <= _SAVED_BYTES:
                plans += plan
        return plans or None


def _plans_in(saved: bytes) -> list[bytes]:
    plans, start = [], 0
    while start + _COUNT < len(saved):
        plans.append(saved[start : start + _BLOCKS + saved[start + _COUNT]])
        start += len(plans[-1])
    return plans
