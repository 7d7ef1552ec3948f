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
_FREE = 140 * 1024  # As on the desktop engine.


class Meter:
    """It is also the program's `gc` module, so that a collection cannot hide garbage."""

    mem_alloc = staticmethod(_gc.mem_alloc)

    def __init__(self) -> None:
        self._before = self._last = 0
        self._site = ""
        _gc.disable()
        # The bench puts calls to this all through the code when it looks for a culprit.
        builtins._statement = self.statement  # type: ignore[attr-defined]

    def collect(self) -> None:
        pass

    def mem_free(self) -> int:
        """Always the same, or the launcher would restart the VM, and so hide a leak."""
        return _FREE

    def start(self) -> None:
        self._before = self._last = _gc.mem_alloc()

    def stop(self) -> None:
        self.statement("")
        used = _gc.mem_alloc()
        send("garbage", [_clock.now, max(0, used - self._before)])
        if used > 400_000:
            _gc.collect()

    def statement(self, site: str, value: object = None) -> object:
        if _clock.now == config["blame_at"]:
            change = _gc.mem_alloc() - self._last
            if change:
                send("blame", [change, self._site, site])
            self._site = site
            self._last = _gc.mem_alloc()
        return value
