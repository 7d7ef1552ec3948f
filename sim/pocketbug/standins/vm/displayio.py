"""A `displayio` that draws nothing, and holds about the memory that the real one does.

It has what the console and its libraries use.
"""

from __future__ import annotations

from .. import TYPE_CHECKING
from ..display import _limits
from ..display._bmp import read_header
from ..files import _files
from ..host import _clock
from ..host._pipe import config
from .heap import check_heap

if TYPE_CHECKING:
    from typing import Any


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        _limits.in_range(value_count - 1, 256, "value_count - 1")
        bits = 1
        while value_count > 1 << bits:
            bits *= 2
        self.width = _limits.in_range(width, 32768, "width")
        self.height = _limits.in_range(height, 32768, "height")
        self.bits_per_value = bits
        self._data = bytearray(self._stride() * height)
        check_heap()

    def _stride(self) -> int:
        return (self.width * self.bits_per_value + 31) // 32 * 4

    def _bit(self, index: Any) -> int:
        place = _limits.offset(index, self.width, self.height, "pixel")
        return place // self.width * self._stride() * 8 + place % self.width * self.bits_per_value

    def __getitem__(self, index: Any) -> int:
        bit, bits = self._bit(index), self.bits_per_value
        return self._data[bit // 8] >> 8 - bits - bit % 8 & (1 << bits) - 1

    def __setitem__(self, index: Any, value: int) -> None:
        bit, bits = self._bit(index), self.bits_per_value
        change = self[index] ^ _limits.in_range(value, 1 << bits, "value")
        self._data[bit // 8] ^= change << 8 - bits - bit % 8

    def fill(self, value: int) -> None:
        bits = self.bits_per_value
        byte = _limits.in_range(value, 1 << bits, "value") * (255 // ((1 << bits) - 1))
        for index in range(self._stride() * self.height):
            self._data[index] = byte


class Palette:
    """As on a board, a colour takes 12 bytes: here its transparency, red, green and blue."""

    def __init__(self, color_count: int) -> None:
        self._data = bytearray(12 * color_count)

    def __len__(self) -> int:
        return len(self._data) // 12

    def _at(self, index: int) -> int:
        return 12 * _limits.offset(index, len(self), 1, "Palette")

    def __getitem__(self, index: int) -> int:
        at = self._at(index)
        return self._data[at + 1] << 16 | self._data[at + 2] << 8 | self._data[at + 3]

    def __setitem__(self, index: int, color: Any) -> None:
        _limits.in_range(color, 1 << 24, "color")
        for byte in range(3):
            self._data[self._at(index) + 3 - byte] = color >> 8 * byte & 0xFF

    def make_transparent(self, index: int) -> None:
        self._data[self._at(index)] = 1

    def make_opaque(self, index: int) -> None:
        self._data[self._at(index)] = 0

    def is_transparent(self, index: int) -> bool:
        return bool(self._data[self._at(index)])


class OnDiskBitmap:
    """Its size and its palette. It cannot be shown."""

    def __init__(self, file: Any) -> None:
        file = _files.open_file(file, "rb") if isinstance(file, str) else file
        self.width, self.height, colors = read_header(file)
        self.pixel_shader = Palette(colors)
        entry = bytearray(4)
        for index in range(colors if colors > 1 else 0):  # A board makes a lone colour black.
            file.readinto(entry)
            self.pixel_shader[index] = int.from_bytes(entry, "little") & 0xFFFFFF


class _Field:
    """Part of a layer's `_bits`. An attribute each would take twice a real layer's memory."""

    def __init__(self, shift: int, bits: int, name: str = "") -> None:
        self._place = shift, (1 << bits) - 1, name

    def __get__(self, layer: Any, owner: object) -> Any:
        shift, mask, name = self._place
        bias = 0x8000 if name else 0
        return ((layer._bits >> shift & mask) ^ bias) - bias

    def __set__(self, layer: Any, value: int) -> None:
        shift, mask, name = self._place
        value = _limits.integer(value, name) & mask if name else bool(value)
        layer._bits = layer._bits & ~(mask << shift) | value << shift


class _Layer:
    _bits = 0
    x, y = _Field(0, 16, "x"), _Field(16, 16, "y")
    hidden, _in_group = _Field(32, 1), _Field(33, 1)

    def __setattr__(self, name: str, value: Any) -> None:
        if (type(self) is TileGrid or type(self) is Group) and not hasattr(type(self), name):
            raise _limits.no_attribute(self, name)
        if name == "scale":
            _limits.scale(value)
        object.__setattr__(self, name, value)


class _Flag:
    """A bit of the byte that follows a grid's tiles."""

    def __init__(self, mask: int) -> None:
        self._mask = mask

    def __get__(self, grid: Any, owner: object) -> bool:
        return bool(grid._tiles[-1] & self._mask)

    def __set__(self, grid: Any, value: bool) -> None:
        grid._tiles[-1] = grid._tiles[-1] & ~self._mask | (self._mask if value else 0)


class TileGrid(_Layer):
    bitmap: Any = None
    pixel_shader: Any = None
    _tiles: Any = None
    width, tile_width, tile_height = _Field(34, 9), _Field(43, 9), _Field(52, 9)
    flip_x, flip_y, transpose_xy = _Flag(1), _Flag(2), _Flag(4)

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        tile_width, tile_height = tile_width or bitmap.width, tile_height or bitmap.height
        if bitmap.width % tile_width or bitmap.height % tile_height:
            raise ValueError("Tile size must exactly divide bitmap size")
        _limits.in_range(max(width, tile_width, tile_height), 512, "a size")
        self._bits = tile_height << 52 | tile_width << 43 | width << 34
        self.bitmap, self.pixel_shader = bitmap, pixel_shader
        self.x, self.y = x, y
        self._tiles = bytearray(width * height + 1)
        for index in range(width * height if default_tile else 0):
            self._tiles[index] = default_tile & 0xFF  # A board does not hold it to the sheet.
        check_heap()

    @property
    def height(self) -> int:
        return int((len(self._tiles) - 1) // self.width)

    def _checked(self, tile: int) -> int:
        across = self.bitmap.width // self.tile_width
        return _limits.tile(tile, across * (self.bitmap.height // self.tile_height))

    def _at(self, index: Any) -> int:
        return _limits.offset(index, self.width, self.height, "Tile")

    def __getitem__(self, index: Any) -> int:
        return int(self._tiles[self._at(index)])

    def __setitem__(self, index: Any, tile: int) -> None:
        self._tiles[self._at(index)] = self._checked(tile)


class Group(_Layer):
    scale = _Field(34, 16, "scale")
    _layers: Any = None

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self.x, self.y, self._layers = x, y, []
        _limits.scale(scale)
        self._bits |= scale << 34  # A subclass may have a `scale` of its own.

    def insert(self, index: int, layer: _Layer) -> None:
        if layer._in_group:
            raise ValueError("Layer already in a group")
        layer._in_group = True
        self._layers.insert(index, layer)

    def append(self, layer: _Layer) -> None:
        self.insert(len(self._layers), layer)

    def pop(self, index: int = -1) -> Any:
        layer = self._layers.pop(_limits.layer_index(index))
        layer._in_group = False
        return layer

    def index(self, layer: _Layer) -> int:
        return int(self._layers.index(layer))

    def remove(self, layer: _Layer) -> None:
        self.pop(self.index(layer))

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> Any:
        return self._layers[_limits.layer_index(index)]

    def __setitem__(self, index: int, layer: _Layer) -> None:
        self.pop(index)
        self.insert(index % (len(self._layers) + 1), layer)


class _Screen:
    """board.DISPLAY. Under its usual name it would answer to `displayio.Display`, which is gone."""

    pixels = root_group = None
    brightness = 1.0
    rotation = 0
    width = config["width"]
    height = config["height"]

    def refresh(self) -> bool:
        if _clock.engine.gauge:
            _clock.engine.gauge.drawn()
        _clock.refreshed(1)
        return True

    def fill_row(self, y: int, buffer: bytearray) -> Any:
        return _clock.engine.piece("_looks").fetch_row(y, buffer)

    def auto_draw(self, halting: bool) -> None:
        if _clock.engine.gauge and not halting:
            _clock.engine.gauge.waiting()
