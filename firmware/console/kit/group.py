"""Drawings that move, hide, shake and are removed together."""

from __future__ import annotations

import displayio
from micropython import const

from console import TYPE_CHECKING
from console.engine import host, loop
from console.engine.tasks import Timer
from console.engine.tiles import Drawing

if TYPE_CHECKING:
    from typing import TypeVar

    D = TypeVar("D", bound=Drawing)

_JOLT_MS = const(50)
_WIDEST_SHAKE = const(32)


class Group(Drawing):
    layer: displayio.Group
    _timer: Timer | None = None
    _offset = _jolts = _pixels = 0

    def __init__(self, x: int = 0, y: int = 0) -> None:
        super().__init__(displayio.Group(x=x, y=y))

    def add(self, drawing: D) -> D:
        self.layer.append(drawing.layer)
        return drawing

    def remove(self, drawing: Drawing) -> None:
        self.layer.remove(drawing.layer)

    def clear(self) -> None:
        while len(self.layer):
            self.layer.pop()

    def move(self, x: int, y: int) -> None:
        self.layer.x = x + self._offset
        self.layer.y = y

    def shake(self, pixels: int = 2, ms: int = 250) -> None:
        self._pixels, self._jolts = min(abs(int(pixels)), _WIDEST_SHAKE), int(ms) // _JOLT_MS
        if not (self._timer and self._timer.running):
            self._offset = 0  # Adding the attribute in a later frame would make garbage.
            self._timer = Timer((host.game or loop.stack[-1]).tasks, _JOLT_MS, self._jolt)

    def _jolt(self) -> None:
        offset = self._pixels if self._jolts % 2 else -self._pixels
        if self._jolts <= 0 and self._timer:
            offset = 0
            self._timer.stop()
        self._jolts -= 1
        self.layer.x += offset - self._offset
        self._offset = offset
