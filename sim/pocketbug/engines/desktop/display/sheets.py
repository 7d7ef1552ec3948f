"""A bitmap in the colours of its pixel shader, ready to be cut into tiles.

A pixel has four bytes, as Pillow's RGBA has: the panel's two, a spare one, and its opacity.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

from PIL import Image, ImageChops

from pocketbug.engines.desktop.display import values
from pocketbug.engines.desktop.display.blinka import Bitmap, Palette, displayio

PIXEL_BYTES = 4
_CLEAR = bytes(PIXEL_BYTES)
_CONVERTER = displayio.ColorConverter
_RGB888 = displayio.Colorspace.RGB888
_MOST_COLORS = 1 << 17  # That a shader remembers.
# The parts that red, green and blue have of the panel's two bytes, which hold RGB565.
_RED_HIGH = bytes(level & 0xF8 for level in range(256))
_GREEN_HIGH = bytes(level >> 5 for level in range(256))
_GREEN_LOW = bytes(level << 3 & 0xE0 for level in range(256))
_BLUE_LOW = bytes(level >> 3 for level in range(256))


def _either(first: bytearray, second: bytearray) -> bytes:
    both = int.from_bytes(first, "big") | int.from_bytes(second, "big")
    return both.to_bytes(len(first), "big")


def _for_panel(rgba: bytes) -> bytes:
    pixels = bytearray(rgba)
    red, green, blue = (pixels[band::PIXEL_BYTES] for band in range(3))
    pixels[0::PIXEL_BYTES] = _either(red.translate(_RED_HIGH), green.translate(_GREEN_HIGH))
    pixels[1::PIXEL_BYTES] = _either(green.translate(_GREEN_LOW), blue.translate(_BLUE_LOW))
    return bytes(pixels)


@lru_cache(16)
def _noise(width: int, height: int, left: int, top: int) -> Image.Image:
    """What dithering adds to red, green and blue in this part of a bitmap."""
    places = ((left + x, top + y) for y in range(height + 33) for x in range(width + 33))
    levels = bytes(_CONVERTER._dither_noise_2(*place) for place in places)
    noise = Image.frombytes("L", (width + 33, height + 33), levels)
    bands = [
        noise.crop((x, y, x + width, y + height)).point([level & mask for level in range(256)])
        for x, y, mask in ((0, 0, 7), (33, 0, 3), (0, 33, 7))
    ]
    return Image.merge("RGBA", [*bands, Image.new("L", (width, height))])


class Colors(dict[int, bytes]):
    """The RGBA that a shader gives each value, as the shader is now."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(
        self, palette: Sequence[int | None] | None, space: Any, clear: Any, dither: bool
    ) -> None:
        self._palette, self._space, self._clear, self._dither = palette, space, clear, dither

    def __missing__(self, value: int) -> bytes:
        if self._palette is not None:
            color = self._palette[value] if value < len(self._palette) else None
        elif self._space is None:  # With no shader, a value goes to the panel low byte first.
            color = _CONVERTER._convert_pixel(displayio.Colorspace.RGB565_SWAPPED, value)
        elif value == self._clear:
            color = None
        else:
            is_plain = self._space is _RGB888
            color = value if is_plain else _CONVERTER._convert_pixel(self._space, value)
        if len(self) > _MOST_COLORS:
            self.clear()
        if color is not None and self._dither and color >> 24:  # Red overflows, as on a board.
            color |= 0xFF0000
        self[value] = _CLEAR if color is None else (color & 0xFFFFFF).to_bytes(3, "big") + b"\xff"
        return self[value]

    def paint(self, indices: Sequence[int], size: tuple[int, int], bits: int, at: tuple[int, int] = (0, 0)) -> bytes:
        if isinstance(indices, bytes):
            table = b"".join(map(self.__getitem__, range(1 << bits)))
            picture = Image.frombytes("P", size, indices)
            picture.putpalette(table if self._dither else _for_panel(table), "RGBA")
            rgba = picture.convert("RGBA").tobytes()
            if not self._dither:
                return rgba
        else:
            rgba = b"".join(map(self.__getitem__, indices))
        if self._dither:
            rgba = ImageChops.add(Image.frombytes("RGBA", size, rgba), _noise(*size, *at)).tobytes()
        return _for_panel(rgba)

    def pixel(self, value: int) -> bytes:
        return self.paint([value], (1, 1), 0)


_colors = lru_cache(64)(Colors)


def colors_of(shader: Any) -> Colors:
    if shader is None:
        return _colors(None, None, None, False)
    if not isinstance(shader, Palette):
        return _colors(None, shader._input_colorspace, shader._transparent_color, shader._dither)
    if shader._as_drawn is None:
        entries = tuple(None if entry.transparent else entry.rgb888 for entry in shader._colors)
        shader._as_drawn = _colors(entries, None, None, shader._dither)
    colors: Colors = shader._as_drawn
    return colors


class Sheet(dict[int, tuple[bytes, ...]]):
    """The rows of pixels of each tile."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self, bitmap: Any, colors: Colors, tile_width: int, tile_height: int) -> None:
        self.tile_size = tile_width, tile_height
        self._width, self._colors = bitmap.width, colors
        size = bitmap.width, bitmap.height
        if isinstance(bitmap, Bitmap):
            self._pixels = colors.paint(values.of_bitmap(bitmap), size, bitmap._bits_per_value)
        else:
            self._pixels = colors.paint(values.of_file(bitmap), size, bitmap._bits_per_pixel)

    def __missing__(self, tile: int) -> tuple[bytes, ...]:
        (width, height), stride = self.tile_size, self._width * PIXEL_BYTES
        row, column = divmod(tile, self._width // width)
        first = row * height * stride + column * width * PIXEL_BYTES
        pixels = self._pixels
        if first >= len(pixels):  # Past the sheet, every value is 0.
            place = column * width, row * height
            pixels = self._colors.paint(bytes(width * height), self.tile_size, 1, place)
            first, stride = 0, width * PIXEL_BYTES
        starts = range(first, first + height * stride, stride)
        self[tile] = tuple([pixels[at : at + width * PIXEL_BYTES] for at in starts])
        return self[tile]

    def assemble(self, rows: Sequence[Sequence[int]]) -> Image.Image:
        """The picture of some rows of tiles."""
        strips = [
            chain.from_iterable(zip(*map(self.__getitem__, row), strict=True)) for row in rows
        ]
        size = len(rows[0]) * self.tile_size[0], len(rows) * self.tile_size[1]
        return Image.frombuffer("RGBA", size, b"".join(chain(*strips)), "raw", "RGBA", 0, 1)


class _Latest:
    """A bitmap's sheet, and the words that it was made of."""

    def __init__(self, *key: object) -> None:
        self.sheet: Sheet | None = None
        self.words = bytearray()


_latest = lru_cache(256)(_Latest)


def sheet_of(grid: Any) -> Sheet:
    bitmap = grid._bitmap
    key = bitmap, colors_of(grid._pixel_shader), grid._tile_width, grid._tile_height
    latest = _latest(*key)
    words = bitmap._data if isinstance(bitmap, Bitmap) else b""
    if latest.sheet is None or latest.words != words:
        latest.sheet, latest.words = Sheet(*key), bytearray(words)
    return latest.sheet
