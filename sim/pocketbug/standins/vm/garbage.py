"""Counts what each frame allocates, with collection off."""

from __future__ import annotations

import builtins
import gc

import micropython

from .. import TYPE_CHECKING
from ..host import _clock
from ..host._pipe import config, send

if TYPE_CHECKING:
    from typing import Any

_gc: Any = gc  # MicroPython's has more than the type checker knows.
_vm: Any = micropython


class Meter:
    def __init__(self) -> None:
        self._before = self._last = self._made = self._counted = 0
        self._allocated = -1
        self._site = ""
        self._is_running = False
        # The bench puts calls to this all through the code when it looks for a culprit.
        builtins._statement = self.statement  # type: ignore[attr-defined]

    def _used(self) -> int:
        """Counting the heap's blocks is slow, so it is only done if something was allocated."""
        if self._allocated != _vm.mem_total():
            self._allocated, self._counted = _vm.mem_total(), _gc.mem_alloc()
        return self._counted

    def collected(self) -> None:
        self._allocated = -1

    def start(self) -> None:
        _gc.disable()
        self._is_running = True
        self._before = self._last = self._used()

    def hold(self) -> bool:
        """Count nothing until the next `start`. Return whether it was counting."""
        was_running, self._is_running = self._is_running, False
        if was_running:
            self.statement("")
            self._made += self._used() - self._before
        _gc.enable()
        return was_running

    def stop(self) -> None:
        self.hold()
        if self._made > 0:
            send("garbage", [_clock.now, self._made])
        self._made = 0

    def statement(self, site: str, value: object = None) -> object:
        if _clock.now == config["blame_at"]:
            change = _gc.mem_alloc() - self._last
            if change:
                send("blame", [change, self._site, site])
            self._site = site
            self._last = _gc.mem_alloc()
        return value
