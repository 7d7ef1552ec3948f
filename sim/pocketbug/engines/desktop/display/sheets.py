"""A bitmap in the colours of its pixel shader, cut into tiles. A pixel is RGB565, or CLEAR."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache, partial
from typing import Any

import numpy as np

from pocketbug.engines.desktop.display import values
from pocketbug.engines.desktop.display.blinka import Bitmap, Palette, displayio
from pocketbug.engines.desktop.display.values import Array

CLEAR = -1
_KEPT_SHEETS = 32  # How many sheets of one bitmap are kept, in different colours.
_KEPT_PIXELS = 1 << 19  # How many pixels of one sheet's pieces are kept.
_CONVERTER = displayio.ColorConverter
# A picture, unless nothing of it shows, and where it is opaque, unless all of it is.
Piece = tuple[Array | None, Array | None]


@lru_cache(16)
def _noise(height: int, width: int) -> tuple[Array, Array, Array]:
    """What dithering adds to red, green and blue at each place of a bitmap."""
    y, x = np.indices((height + 33, width + 33), np.uint64)
    seed = x + y * 0xFFFF
    seed ^= seed >> 13
    noise = seed * (seed * seed * 60493 + 19990303) + 1376312589 & 0x7FFFFFFF
    levels = (noise * 255 >> 31).astype(np.int64)
    return levels[:height, :width] & 7, levels[:height, 33:] & 3, levels[33:, :width] & 7


def _for_panel(colors: Array, dither: bool) -> Array:
    parts = [colors >> 16, colors >> 8 & 0xFF, colors & 0xFF]
    if dither:
        noise = _noise(*colors.shape)
        parts = [np.minimum(part + more, 0xFF) for part, more in zip(parts, noise, strict=True)]
    red, green, blue = parts
    packed = (red & 0xF8) << 8 | green >> 2 << 5 | blue >> 3
    return np.where(colors == CLEAR, CLEAR, packed).astype(np.int32)


class Colors:
    """The colour that a shader gives each value, as the shader is now."""

    def __init__(self, palette: Sequence[int] | None, space: Any, clear: Any, dither: bool) -> None:
        self._palette, self._space, self._clear, self._dither = palette, space, clear, dither
        self._rgb888 = lru_cache(1 << 16)(self._convert)

    def _convert(self, value: int) -> int:
        if self._palette is not None:
            return self._palette[value] if value < len(self._palette) else CLEAR
        # With no shader, a value goes to the panel low byte first.
        space = self._space or displayio.Colorspace.RGB565_SWAPPED
        return CLEAR if value == self._clear else int(_CONVERTER._convert_pixel(space, value))

    def _table(self, wanted: Sequence[int]) -> Array:
        colors = np.array([*map(self._rgb888, wanted)], np.int64)
        return colors if self._dither else _for_panel(colors, False)

    @cached_property
    def _of_bytes(self) -> Array:
        """A value past a palette's end is clear, so one entry stands for all of those."""
        return self._table(range(256 if self._palette is None else len(self._palette) + 1))

    def paint(self, rows: Array) -> Array:
        if self._palette is not None or rows.dtype == np.uint8:
            painted = self._of_bytes.take(rows, mode="clip")
        else:
            distinct, places = np.unique(rows, return_inverse=True)
            painted = self._table(distinct.tolist())[places].reshape(rows.shape)
        return _for_panel(painted, True) if self._dither else painted


_colors = lru_cache(64)(Colors)


def colors_of(shader: Any) -> Colors:
    if shader is None:
        return _colors(None, None, None, False)
    if not isinstance(shader, Palette):
        return _colors(None, shader._input_colorspace, shader._transparent_color, shader._dither)
    if shader._as_drawn is None:
        entries = tuple([CLEAR if entry.transparent else entry.rgb888 for entry in shader._colors])
        shader._as_drawn = _colors(entries, None, None, shader._dither)
    colors: Colors = shader._as_drawn
    return colors


class Sheet:
    def __init__(
        self, read: Callable[[], Array], colors: Colors, tile_width: int, tile_height: int
    ) -> None:
        """`read` gives the bitmap's values as they are now, whenever it is called."""
        self.tile_width, self.tile_height = tile_width, tile_height
        self._read, self._colors = read, colors
        self._pieces: dict[tuple[bytes, int, int], Piece] = {}
        self._kept = 0

    @cached_property
    def _tiles(self) -> Array:
        return self._cut(self._read())

    def piece(self, cells: bytes, down: int, across: int) -> Piece:
        """Some rows of tiles, whose numbers have one byte each or two."""
        key = cells, down, across
        if key not in self._pieces:
            if self._kept > _KEPT_PIXELS:
                self._pieces, self._kept = {}, 0
            kind = np.uint8 if len(cells) == down * across else np.uint16
            pixels = self._assemble(np.frombuffer(cells, kind).reshape(down, across))
            opaque = pixels != CLEAR
            count = np.count_nonzero(opaque)
            picture = pixels.astype(np.uint16) if count else None
            self._pieces[key] = picture, opaque if count < opaque.size else None
            self._kept += pixels.size
        return self._pieces[key]

    def _cut(self, rows: Array) -> Array:
        width, height = self.tile_width, self.tile_height
        painted = self._colors.paint(rows).reshape(len(rows) // height, height, -1, width)
        return painted.swapaxes(1, 2).reshape(-1, height, width)

    def _assemble(self, cells: Array) -> Array:
        try:
            tiles = self._tiles.take(cells, axis=0)
        except IndexError:  # Past the sheet, every value is 0.
            rows = self._read()
            across = rows.shape[1] // self.tile_width
            lacking = (int(cells.max()) // across + 1) * self.tile_height - len(rows)
            self._tiles = self._cut(np.pad(rows, ((0, lacking), (0, 0))))
            tiles = self._tiles.take(cells, axis=0)
        return tiles.swapaxes(1, 2).reshape(len(cells) * self.tile_height, -1)


def sheet_of(grid: Any) -> Sheet:
    """A bitmap keeps its sheets until one of its values changes."""
    bitmap = grid._bitmap
    if not isinstance(bitmap, Bitmap):
        bitmap._as_drawn = bitmap._as_drawn or (b"", cache(partial(values.of_file, bitmap)), {})
    elif bitmap._as_drawn is None or bitmap._as_drawn[0] != bitmap._data:
        words = bytearray(bitmap._data)
        bitmap._as_drawn = words, partial(values.of_bitmap, bitmap, words), {}
    _, read, known = bitmap._as_drawn
    key = colors_of(grid._pixel_shader), grid._tile_width, grid._tile_height
    sheet: Sheet | None = known.get(key)
    if not sheet:
        if len(known) >= _KEPT_SHEETS:
            known.clear()
        sheet = known[key] = Sheet(read, *key)
    return sheet
