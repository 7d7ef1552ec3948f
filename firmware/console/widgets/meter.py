"""A bar that shows which of an option's choices is chosen."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Palette, TileGrid

from console import colors
from console.engine.tiles import Drawing

_DARK, _LIT, _OFF = range(1, 4)
_UNLIT = 0x1C4034  # It shows on every colour that a row may have behind it.


class Meter(Drawing):
    """With two choices it is a switch. With more, it fills up, and "Off" leaves it empty."""

    def __init__(self, x: int, y: int, width: int, height: int, choices: list[str]) -> None:
        self._is_switch = len(choices) == 2
        self._has_off = choices[0] == "Off"
        self._parts = max(1, len(choices) - (self._has_off and not self._is_switch))
        self._line = Bitmap(width, 1, 4)
        palette = Palette(4)
        palette.make_transparent(0)
        palette[_DARK], palette[_LIT], palette[_OFF] = _UNLIT, colors.GREEN, colors.GREY
        super().__init__(TileGrid(self._line, pixel_shader=palette, height=height, x=x, y=y))

    def show(self, index: int) -> None:
        line, parts = self._line, self._parts
        gap = not self._is_switch and 3 * parts < line.width
        for part in range(parts):
            is_lit = part == index if self._is_switch else part + self._has_off <= index
            ink = _DARK if not is_lit else _OFF if self._has_off and not index else _LIT
            left, right = line.width * part // parts, line.width * (part + 1) // parts - gap
            bitmaptools.fill_region(line, left, 0, right, 1, ink)
