"""What lies behind a page: the theme's colour with a card on it, repainted some rows at a time."""

from __future__ import annotations

import bitmaptools
from displayio import Bitmap, Palette, TileGrid
from micropython import const

from console.api import colors

from .choices import THEMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    Card = tuple[int, int, int]  # The kind of its rows, its top and its bottom.

# The kinds of row. The picture has a line of each for every theme.
_BAND = const(0)
NAME_CARD = 1
CODE_CARD = 2
NOTICE_CARD = 3
_KINDS = const(4)
_NOTICE_MARGIN = const(6)
_ROWS_A_FRAME = const(16)


class Backdrop:
    """Each row is a tile. A change to a palette would send the whole screen in one frame."""

    def __init__(self, width: int, height: int, code_side: int) -> None:
        count = 2 * len(THEMES) + 2
        palette, lines = Palette(count), Bitmap(width, _KINDS * len(THEMES), count)
        palette[0], palette[1] = 0xFFFFFF, colors.WHITE
        for theme in range(len(THEMES)):
            first, band, card = _KINDS * theme, 2 * theme + 2, 2 * theme + 3
            palette[band], palette[card] = THEMES[theme][1], THEMES[theme][2]
            bitmaptools.fill_region(lines, 0, first, width, first + _KINDS, band)
            for y, margin, color in (
                (first + NAME_CARD, 0, card),
                (first + CODE_CARD, (width - code_side) // 2, 0),
                (first + NOTICE_CARD, _NOTICE_MARGIN, 1),
            ):
                bitmaptools.fill_region(lines, margin, y, width - margin, y + 1, color)
        self.layer = TileGrid(lines, pixel_shader=palette, height=height, tile_height=1)
        self._card: Card | None = None
        self._theme = self._row = 0

    def paint_next(self, theme: int, card: Card) -> bool:
        """Return whether any rows were left to paint."""
        if theme != self._theme or card != self._card:
            self._theme, self._card, self._row = theme, card, 0
        kind, top, bottom = card
        rows, first = self.layer, self._row
        self._row = min(first + _ROWS_A_FRAME, rows.height)
        for y in range(first, self._row):
            tile = _KINDS * theme + (kind if top <= y < bottom else _BAND)
            if rows[y] != tile:
                rows[y] = tile
        return first < self._row
