"""A small picture of a level, for the picker."""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid

from console import TYPE_CHECKING, colors
from console.engine.tiles import Drawing

if TYPE_CHECKING:
    from console.level import Format

SIDE = 40
_INKS = (colors.NIGHT, colors.GREY, colors.YELLOW, colors.GREEN, colors.RED, colors.CYAN)


class Thumbnail(Drawing):
    """It has a dot for each cell of the level's first face."""

    def __init__(self, form: Format, x: int, y: int) -> None:
        inks = form.cell_colors or _INKS
        palette = Palette(len(form.cells))
        for index in range(len(form.cells)):
            palette[index] = inks[index if index < len(inks) else 1 + index % (len(inks) - 1)]
        self._size = form.size
        self._side = min(form.size, SIDE)
        self._codes = {char: code for code, char in enumerate(form.cells.encode())}
        self._dots = Bitmap(self._side, self._side, max(2, len(form.cells)))
        scale = SIDE // self._side
        inset = (SIDE - scale * self._side) // 2
        group = Group(scale=scale, x=x + inset, y=y + inset)
        group.append(TileGrid(self._dots, pixel_shader=palette))
        super().__init__(group)

    def show(self, cells: bytearray | None) -> None:
        self._dots.fill(0)
        if not cells:
            return
        side, size, codes = self._side, self._size, self._codes
        for row in range(side):
            start = row * size // side * size
            for column in range(side):
                self._dots[row * side + column] = codes[cells[start + column * size // side]]
