"""Counts what each frame allocates, with collection off."""

from __future__ import annotations

import builtins
import gc

from .. import TYPE_CHECKING
from ..host import _clock
from ..host._pipe import config, send

if TYPE_CHECKING:
    from typing import Any

_gc: Any = gc  # MicroPython's has more than the type checker knows.


class Meter:
    def __init__(self) -> None:
        self._before = self._last = self._made = 0
        self._site = ""
        self._is_running = False
        # The bench puts calls to this all through the code when it looks for a culprit.
        builtins._statement = self.statement  # type: ignore[attr-defined]

    def start(self) -> None:
        _gc.disable()
        self._is_running = True
        self._before = self._last = _gc.mem_alloc()

    def hold(self) -> bool:
        """Count nothing until the next `start`. Return whether it was counting."""
        was_running, self._is_running = self._is_running, False
        if was_running:
            self.statement("")
            self._made += _gc.mem_alloc() - self._before
        return was_running

    def stop(self) -> None:
        self.hold()
        send("garbage", [_clock.now, max(0, self._made)])
        self._made = 0

    def statement(self, site: str, value: object = None) -> object:
        if _clock.now == config["blame_at"]:
            change = _gc.mem_alloc() - self._last
            if change:
                send("blame", [change, self._site, site])
            self._site = site
            self._last = _gc.mem_alloc()
        return value
