"""Blinka's displayio, made to refuse what a board refuses.

The classes are changed in place, since Blinka's fast paths ask for exactly its own.
"""

import importlib
import sys
from collections.abc import Callable
from typing import Any

from pocketbug.standins import _files, _limits, _pins, busio, digitalio


def _load() -> Any:
    """With stand-ins in place first, Blinka does not look for real hardware."""
    pins = type(sys)("microcontroller")
    vars(pins).update(Pin=_pins.Pin)
    sys.modules.update(microcontroller=pins, board=pins, digitalio=digitalio, busio=busio)
    module = importlib.import_module("displayio")
    module._stop_background()  # Its thread would make runs differ.
    return module


displayio = _load()
bitmaptools: Any = importlib.import_module("bitmaptools")
Bitmap, Group, Palette, TileGrid = (
    getattr(displayio, name) for name in ("Bitmap", "Group", "Palette", "TileGrid")
)


def _around(owner: Any, name: str) -> Callable[[Callable[..., Any]], None]:
    """Replace a function by one that gets the original as its first argument."""

    def install(wrapper: Callable[..., Any]) -> None:
        original = getattr(owner, name)
        setattr(owner, name, lambda *values, **named: wrapper(original, *values, **named))

    return install


def _pixel(bitmap: Any, index: Any) -> int:
    return _limits.offset(index, bitmap._bmp_width, bitmap._bmp_height, "pixel")


def _value(bitmap: Any, value: Any) -> int:
    return _limits.in_range(value, bitmap._bitmask + 1, "value")


def _tile_index(grid: Any, index: Any) -> int:
    return _limits.offset(index, grid._width_in_tiles, grid._height_in_tiles, "Tile")


_around(Bitmap, "__getitem__")(lambda get, self, index: get(self, _pixel(self, index)))
_around(Bitmap, "__setitem__")(lambda put, self, i, v: put(self, _pixel(self, i), _value(self, v)))
_around(Bitmap, "fill")(lambda fill, self, value: fill(self, _value(self, value)))
Bitmap.bits_per_value = property(lambda self: self._bits_per_value)
TileGrid.__getitem__ = lambda self, index: self._tiles[_tile_index(self, index)]

for _method in ("__getitem__", "__setitem__", "__delitem__"):
    _around(Group, _method)(lambda act, self, i, *rest: act(self, _limits.layer_index(i), *rest))
for _method in ("__getitem__", "__setitem__", "make_transparent", "make_opaque"):
    _around(Palette, _method)(
        lambda act, self, i, *rest: act(self, _limits.offset(i, len(self), 1, "Palette"), *rest)
    )


@_around(TileGrid, "__setitem__")
def _set_tile(put: Callable[..., None], grid: Any, index: Any, tile: Any) -> None:
    put(grid, _tile_index(grid, index), _limits.tile(tile, grid._tiles_in_bitmap))


def _construct(init: Callable[..., None], layer: Any, *values: Any, **named: Any) -> None:
    for axis in "xy":
        named[axis] = _limits.position(named.get(axis, 0), axis)
    init(layer, *values, **named)
    if isinstance(layer, TileGrid):
        _limits.tile(named.get("default_tile", 0), layer._tiles_in_bitmap)


def _set_attribute(layer: Any, name: str, value: Any) -> None:
    if name[0] != "_":
        if name in ("x", "y"):
            value = _limits.position(value, name)
        elif type(layer) in (TileGrid, Group) and not hasattr(type(layer), name):
            raise _limits.no_attribute(layer, name)
    object.__setattr__(layer, name, value)


for _layer in (TileGrid, Group):
    _around(_layer, "__init__")(_construct)
    _layer.__setattr__ = _set_attribute


@_around(displayio.OnDiskBitmap, "__init__")
def _open_on_drive(init: Callable[..., None], bitmap: Any, file: Any) -> None:
    init(bitmap, _files.open_file(file, "rb") if isinstance(file, str) else file)


@_around(bitmaptools, "blit")
def _blit(blit: Callable[..., None], dest: Any, source: Any, x: int, y: int, **named: Any) -> None:
    _limits.in_range(x, dest.width + 1, "x")
    _limits.in_range(y, dest.height + 1, "y")
    blit(dest, source, x, y, **named)


@_around(bitmaptools, "readinto")
def _read_into(read: Callable[..., None], *values: Any, **named: Any) -> None:
    # Its values fit already, and checking each would double the time to the first picture.
    checked, Bitmap.__setitem__ = Bitmap.__setitem__, lambda b, xy, v: b._write_pixel(*xy, v)
    try:
        read(*values, **named)
    finally:
        Bitmap.__setitem__ = checked
    values[0].dirty()
