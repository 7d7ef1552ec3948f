"""A `displayio` that draws nothing, and holds at least the memory that the real one does."""

from __future__ import annotations

import struct
from binascii import hexlify

from .. import TYPE_CHECKING, _clock, _limits, _probe
from .._link import send

if TYPE_CHECKING:
    from typing import Any

_COLOR_SIZE = 12


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        _limits.value(value_count - 1, 65536, "value_count - 1")
        bits = 1
        while value_count > 1 << bits:
            bits *= 2
        if bits > 8:
            raise NotImplementedError("the MicroPython engine has bitmaps of up to 256 values")
        self.width = _limits.value(width, 32768, "width")
        self.height = _limits.value(height, 32768, "height")
        self.bits_per_value = bits
        self.data = bytearray((width * bits + 31) // 32 * 4 * height)

    def _bit(self, index: Any) -> int:
        place = _limits.offset(index, self.width, self.height, "pixel")
        row_bits = len(self.data) // self.height * 8
        return place // self.width * row_bits + place % self.width * self.bits_per_value

    def __getitem__(self, index: Any) -> int:
        bit, bits = self._bit(index), self.bits_per_value
        return self.data[bit // 8] >> 8 - bits - bit % 8 & (1 << bits) - 1

    def __setitem__(self, index: Any, value: int) -> None:
        bit, bits = self._bit(index), self.bits_per_value
        change = self[index] ^ _limits.value(value, 1 << bits, "value")
        self.data[bit // 8] ^= change << 8 - bits - bit % 8

    def fill(self, value: int) -> None:
        for index in range(self.width * self.height):
            self[index] = value


class Palette:
    def __init__(self, color_count: int, *, dither: bool = False) -> None:
        self.data = bytearray(_COLOR_SIZE * color_count)

    def __len__(self) -> int:
        return len(self.data) // _COLOR_SIZE

    def _at(self, index: int) -> int:
        return _COLOR_SIZE * _limits.offset(index, len(self), 1, "Palette")

    def __getitem__(self, index: int) -> int:
        return int(struct.unpack_from(">I", self.data, self._at(index))[0] & 0xFFFFFF)

    def __setitem__(self, index: int, color: Any) -> None:
        if not isinstance(color, int):
            color = color[0] << 16 | color[1] << 8 | color[2]
        _limits.value(color, 1 << 24, "color")
        for byte in range(3):
            self.data[self._at(index) + 3 - byte] = color >> 8 * byte & 0xFF

    def make_transparent(self, index: int) -> None:
        self.data[self._at(index)] = 1

    def make_opaque(self, index: int) -> None:
        self.data[self._at(index)] = 0

    def is_transparent(self, index: int) -> bool:
        return self.data[self._at(index)] == 1


class _Layer:
    hidden = False
    x = y = 0
    _in_group = False
    _settable: tuple[str, ...] = ()

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "x" or name == "y":
            value = _limits.position(value, name)
        elif type(self) in _PLAIN and name not in self._settable and not name.startswith("_"):
            raise _limits.no_attribute(self, name)
        object.__setattr__(self, name, value)


class TileGrid(_Layer):
    flip_x = flip_y = transpose_xy = False
    width = height = tile_width = tile_height = 0
    _settable = ("hidden", "flip_x", "flip_y", "transpose_xy", "bitmap", "pixel_shader")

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
        self.bitmap, self.pixel_shader, self.x, self.y = bitmap, pixel_shader, x, y
        object.__setattr__(self, "width", width)
        object.__setattr__(self, "height", height)
        object.__setattr__(self, "tile_width", tile_width or bitmap.width)
        object.__setattr__(self, "tile_height", tile_height or bitmap.height)
        if bitmap.width % self.tile_width or bitmap.height % self.tile_height:
            raise ValueError("Tile size must exactly divide bitmap size")
        self._tiles = bytearray(bytes((self._checked(default_tile),)) * (width * height))

    def _checked(self, tile: int) -> int:
        across = self.bitmap.width // self.tile_width
        return _limits.tile(tile, across * (self.bitmap.height // self.tile_height))

    def __getitem__(self, index: Any) -> int:
        return self._tiles[_limits.offset(index, self.width, self.height, "Tile")]

    def __setitem__(self, index: Any, tile: int) -> None:
        self._tiles[_limits.offset(index, self.width, self.height, "Tile")] = self._checked(tile)


class Group(_Layer):
    scale = 1
    _settable = ("hidden", "scale")

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self.x, self.y = x, y
        self._layers: list[_Layer] = []
        if scale != 1:
            self.scale = scale

    def insert(self, index: int, layer: _Layer) -> None:
        if not isinstance(layer, _Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer._in_group:
            raise ValueError("Layer already in a group")
        layer._in_group = True
        self._layers.insert(index, layer)

    def append(self, layer: _Layer) -> None:
        self.insert(len(self._layers), layer)

    def pop(self, index: int = -1) -> _Layer:
        layer = self._layers.pop(_limits.layer_index(index))
        layer._in_group = False
        return layer

    def index(self, layer: _Layer) -> int:
        return self._layers.index(layer)

    def remove(self, layer: _Layer) -> None:
        self.pop(self.index(layer))

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> _Layer:
        return self._layers[_limits.layer_index(index)]

    def __setitem__(self, index: int, layer: _Layer) -> None:
        self.pop(index)
        self.insert(index % (len(self._layers) + 1), layer)


_PLAIN = (TileGrid, Group)


class Display:
    pixels = None
    brightness = 1.0
    auto_refresh = True
    root_group = None

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height

    def refresh(self) -> bool:
        _clock.refreshed(1)
        return True

    def auto_draw(self, halting: bool) -> None:
        pass

    def send_layers(self) -> None:
        """For the desktop to draw. In small pieces, since the heap may be nearly full."""
        sent: list[Bitmap] = []
        for grid, x, y, scale in _probe.visible(self.root_group):
            if not isinstance(grid, TileGrid):
                continue
            bitmap = grid.bitmap
            if bitmap not in sent:
                sent.append(bitmap)
                send("item", ["bitmap", bitmap.width, bitmap.height, bitmap.bits_per_value])
                for at in range(0, len(bitmap.data), 128):
                    send("item", ["data", hexlify(bitmap.data[at : at + 128]).decode()])
            shape = [grid.width, grid.height, grid.tile_width, grid.tile_height]
            place = [x + grid.x * scale, y + grid.y * scale, scale]
            flips = [grid.flip_x, grid.flip_y, grid.transpose_xy]
            colors, tiles = hexlify(grid.pixel_shader.data).decode(), hexlify(grid._tiles).decode()
            send("item", ["grid", sent.index(bitmap), shape, place, flips, colors, tiles])
