"""A flash of colour around the screen. Filling all of it would stall a PyBadge for 120 ms."""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from console import colors
from console.engine import host, loop
from console.engine.tasks import Timer
from console.engine.tiles import Drawing
from console.hardware import display

_RIM = const(4)


class Flash(Drawing):
    _timer: Timer | None = None

    def __init__(self) -> None:
        group, square = Group(), Bitmap(_RIM, _RIM, 1)
        self._ink = ink = Palette(1)
        for y in (0, display.HEIGHT - _RIM):
            group.append(TileGrid(square, pixel_shader=ink, width=display.WIDTH // _RIM, y=y))
        rows = display.HEIGHT // _RIM - 2
        for x in (0, display.WIDTH - _RIM):
            group.append(TileGrid(square, pixel_shader=ink, height=rows, x=x, y=_RIM))
        super().__init__(group)
        self.set_visible(False)

    def show(self, color: int = colors.WHITE, ms: int = 120) -> None:
        self._ink[0] = color
        self._hide()
        self._timer = Timer((host.game or loop.stack[-1]).tasks, ms, self._hide)
        self.set_visible(True)

    def _hide(self) -> None:
        if self._timer:
            self._timer.stop()
        self.set_visible(False)
