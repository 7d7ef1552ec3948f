"""A bar that shows which of an option's choices is chosen."""

from __future__ import annotations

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
        width, parts = self._line.width, self._parts
        for x in range(width):
            part = x * parts // width
            if self._is_switch:
                ink = _DARK if part != index else _OFF if self._has_off and not index else _LIT
            elif (x + 1) * parts // width != part and 3 * parts < width:
                ink = 0
            else:
                ink = _LIT if part + self._has_off <= index else _DARK
            self._line[x] = ink
