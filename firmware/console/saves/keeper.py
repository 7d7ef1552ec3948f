"""The one rule for when the saves are written. A write wears nvm, and stalls the board."""

from __future__ import annotations

import os

from micropython import const

from console import loader
from console.boards import profile
from console.engine import loop
from console.saves.store import store

# Times are in frames.
_SECOND = const(60)
_MINUTE = const(3600)
# Each write adds a minute to `debt`, which runs down as frames pass. Above these limits, writes
# wait longer. Play has the lower limit, which leaves some writes for the changes of screen.
_CREDIT_IN_PLAY = const(2 * _MINUTE)
_CREDIT = const(4 * _MINUTE)


class Keeper:
    def __init__(self) -> None:
        self.is_instant = str(os.getenv("POCKETBUG_WRITE_AT_ONCE")) == "1"
        self.debt = self.backup_wait = 0
        self.is_backed_up = False  # Whether the backup is known to match the saves.
        self._age = self._quiet = 0  # Frames since the first unwritten change, and since the last.
        self._screen, self._depth = "", 0  # Of the scene on top.

    def advance(self, is_rebuilt: bool) -> None:
        """Call this after each frame is drawn. `is_rebuilt` says that the whole screen was sent."""
        has_arrived = False
        if is_rebuilt:
            scene = loop.stack[-1]
            has_arrived = len(loop.stack) != self._depth or not scene.time_ms
            self._screen, self._depth = scene.screen, len(loop.stack)
        if self.debt:
            self.debt -= 1
        if self.backup_wait:
            self.backup_wait -= 1
        if store.was_touched or self._age:
            self._age += 1
            self._quiet = 0 if store.was_touched else self._quiet + 1
            store.was_touched = False
            if self.is_instant or self._age > _MINUTE or self._is_good_moment(has_arrived):
                self.write()

    def _is_good_moment(self, has_arrived: bool) -> bool:
        if has_arrived and self.debt <= _CREDIT:
            return True  # The screen has just changed, so nothing is moving yet.
        if self._screen == loop.PLAY or self._screen == "editor":
            return self.debt <= _CREDIT_IN_PLAY and min(self._quiet, loop.untouched) > 2 * _SECOND
        return self._quiet > (_SECOND if self.debt <= _CREDIT else 5 * _SECOND)

    def hurry(self, insists: bool) -> None:
        """Write at the end of this frame. A game that asks again and again has to wait."""
        if insists or self.debt <= _CREDIT:
            self._age = _MINUTE

    def write(self) -> None:
        store.gather()
        self._age, store.was_touched = 0, False
        if store.unwritten and not store.problem:
            before = loader.loaded()
            from console.saves import announced

            if not self.is_instant:
                self.debt = min(self.debt, _CREDIT + _MINUTE) + _MINUTE
                self.is_backed_up = False
            announced.commit(store, self.is_instant, profile.nvm_appends)
            if not self.is_instant:  # The next write is far off.
                loader.unload_since(before)


keeper = Keeper()
