"""Text of several lines, which wraps at spaces."""

from __future__ import annotations

from displayio import Group, TileGrid
from micropython import const

from console import colors
from console.engine.text import FONT, tile_of
from console.engine.tiles import Inked, ink
from console.hardware import display
from console.kit.line_ends import LINE_HEIGHT, line_end, next_start

_MAX_ROWS = const(100)


class Paragraph(Inked):
    layer: Group

    def __init__(
        self, x: int, y: int, text: object = "", color: int = colors.WHITE, columns: int = 0
    ) -> None:
        self._columns = max(1, columns or (display.WIDTH - x) // FONT.width)
        first = FONT.new_tiles(0, 0, self._columns, 1, 0, ink(color))
        super().__init__(first, Group(x=x, y=y))
        self._rows: list[TileGrid] = [first]
        self._shown: object = ""
        self._is_centered = False
        self.height = 0
        Paragraph.show(self, text)

    def show(self, text: object, centered: bool = False) -> None:
        if text == self._shown and centered == self._is_centered:
            return
        self._shown, self._is_centered = text, centered
        if not isinstance(text, str):
            text = str(text)
        row = start = 0
        while start < len(text) and row < _MAX_ROWS:
            end = line_end(text, start, self._columns)
            self._write(
                row, text, start, end, (self._columns - end + start) // 2 if centered else 0
            )
            start = next_start(text, end)
            row += 1
        self.height = row * LINE_HEIGHT
        for rest in range(row, len(self._rows)):
            self._write(rest, "", 0, 0, 0)

    def _write(self, row: int, text: str, start: int, end: int, indent: int) -> None:
        """Fill one row with a part of a text. A slice of it would be garbage."""
        if row == len(self._rows):
            self._rows.append(
                FONT.new_tiles(0, row * LINE_HEIGHT, self._columns, 1, 0, self._palette())
            )
            self.layer.append(self._rows[row])
        tiles = self._rows[row]
        for column in range(self._columns):
            at = start + column - indent
            tile = tile_of(text[at]) if start <= at < end else 0
            if tiles[column] != tile:
                tiles[column] = tile

    def set_color(self, color: int) -> None:
        was_shared = not self._has_own_ink
        Inked.set_color(self, color)
        if was_shared:
            for tiles in self._rows:
                tiles.pixel_shader = self._palette()
