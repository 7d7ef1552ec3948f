"""Blinka's displayio, made to refuse what a board refuses.

The classes are changed in place, since Blinka's fast paths ask for exactly its own.
"""

import io
from array import array
from collections.abc import Callable
from functools import partial
from typing import Any

from pocketbug.circuitpython import removed
from pocketbug.engines.desktop import game_checks, notices
from pocketbug.engines.desktop.display import idle
from pocketbug.engines.desktop.display.library import bitmaptools, displayio
from pocketbug.standins.display import _bmp, _limits
from pocketbug.standins.files import _files

__all__ = ("Bitmap", "Group", "Palette", "TileGrid", "bitmaptools", "displayio")

_LONGEST_HEADER = 138  # Of a BMP file.
_COLOR_COUNT_AT = 46


Bitmap, Group, Palette, TileGrid = (
    getattr(displayio, name) for name in ("Bitmap", "Group", "Palette", "TileGrid")
)


def _around(owner: Any, name: str) -> Callable[[Callable[..., Any]], None]:
    """Replace a function by one that gets the original as its first argument."""

    def install(wrapper: Callable[..., Any]) -> None:
        original = getattr(owner, name)
        setattr(owner, name, lambda *values, **named: wrapper(original, *values, **named))

    return install


def _index(index: Any, width: int, height: int, what: str) -> int:
    if type(index) is int and 0 <= index < width * height:  # Games ask thousands of times.
        return index
    return _limits.offset(index, width, height, what)


def _below(number: Any, count: int, what: str) -> int:
    if type(number) is int and 0 <= number < count:
        return number
    return _limits.in_range(number, count, what)


def _get_pixel(bitmap: Any, index: Any, get: Any = Bitmap.__getitem__) -> Any:
    return get(bitmap, _index(index, bitmap._bmp_width, bitmap._bmp_height, "pixel"))


def _set_pixel(bitmap: Any, index: Any, value: Any, put: Any = Bitmap.__setitem__) -> None:
    index = _index(index, bitmap._bmp_width, bitmap._bmp_height, "pixel")
    put(bitmap, index, _below(value, bitmap._bitmask + 1, "value"))


def _color_index(palette: Any, index: Any) -> int:
    from_end = isinstance(index, int) and index < 0  # Unlike a grid, a palette allows this.
    return _limits.offset(index + len(palette) if from_end else index, len(palette), 1, "Palette")


def _tile_index(grid: Any, index: Any) -> int:
    return _index(index, grid._width_in_tiles, grid._height_in_tiles, "Tile")


Bitmap.__getitem__, Bitmap.__setitem__ = _get_pixel, _set_pixel
_around(Bitmap, "fill")(lambda fill, self, v: fill(self, _below(v, self._bitmask + 1, "value")))
Bitmap.bits_per_value = property(lambda self: self._bits_per_value)
TileGrid.__getitem__ = lambda self, index: self._tiles[_tile_index(self, index)]

for _method in ("__getitem__", "__setitem__", "__delitem__"):
    _around(Group, _method)(lambda act, self, i, *rest: act(self, _limits.layer_index(i), *rest))
for _method in ("__getitem__", "__setitem__"):
    _around(Palette, _method)(lambda act, self, i, *rest: act(self, _color_index(self, i), *rest))
for _method in ("make_transparent", "make_opaque"):
    _around(Palette, _method)(
        lambda act, self, i: act(self, _limits.offset(i, len(self), 1, "Palette"))
    )


def refuse_removed(kind: Any, owner: str) -> None:
    """Give advice on the names that a class once had. A `__getattr__` would slow all the others."""

    def read(name: str, _: object) -> None:
        cause = f"'{kind.__name__}' object has no attribute '{name}'"
        raise AttributeError(cause + removed.advice(f"{owner}.{name}"))

    def write(name: str, *_: object) -> None:
        raise AttributeError(f"can't set attribute '{name}'" + removed.advice(f"{owner}.{name}"))

    for name in removed.members_of(owner):
        if name not in vars(kind):
            setattr(kind, name, property(partial(read, name), partial(write, name)))


refuse_removed(Bitmap, "Bitmap")


@_around(Bitmap, "__init__")
def _size_bitmap(
    init: Callable[..., None], bitmap: Any, width: int, height: int, value_count: int
) -> None:
    _limits.in_range(width, 32768, "width")
    _limits.in_range(height, 32768, "height")
    init(bitmap, width, height, value_count)
    # Blinka's words have 64 bits on most computers, of which `fill` would leave half empty.
    bitmap._data = array("I", bytes(4 * len(bitmap._data)))


def _mark_bitmap(bitmap: Any, area: Any, mark: Any = Bitmap._set_dirty_area) -> None:
    idle.wake_users(bitmap)
    mark(bitmap, area)


Bitmap._set_dirty_area = _mark_bitmap


def _change_palette(change: Callable[..., None], palette: Any, *values: Any) -> None:
    idle.wake_users(palette)
    change(palette, *values)
    palette._as_drawn = None  # Where sheets.py keeps its colours.


Palette._as_drawn = Bitmap._as_drawn = displayio.OnDiskBitmap._as_drawn = None
for _method in ("_set_color", "make_transparent", "make_opaque"):
    _around(Palette, _method)(_change_palette)
Palette.dither = Palette.dither.setter(partial(_change_palette, Palette.dither.fset))


@_around(displayio.ColorConverter, "_convert_pixel")
def _convert_pixel(convert: Callable[..., int], space: Any, pixel: Any) -> int:
    """Blinka's makes every grey black."""
    if space is displayio.Colorspace.L8 and isinstance(pixel, int):
        return (pixel & 0xFF) * 0x010101
    return convert(space, pixel)


displayio.ColorConverter._convert_pixel = staticmethod(displayio.ColorConverter._convert_pixel)


@_around(Palette, "_get_color")
def _get_color(get: Callable[..., None], palette: Any, space: Any, pixel: Any, out: Any) -> None:
    if pixel.pixel < len(palette):
        get(palette, space, pixel, out)
    else:  # A board draws nothing, where Blinka is off by one and fails.
        out.opaque = False


def _set_tile(grid: Any, index: Any, tile: Any) -> None:
    y, x = divmod(_tile_index(grid, index), grid._width_in_tiles)
    grid._set_tile(x, y, _below(tile, grid._tiles_in_bitmap, "tile"))
    if tile > 255:
        notices.warn_of_version_9("CircuitPython has no tile above 255 before version 10")


TileGrid.__setitem__ = _set_tile
_around(Group, "sort")(lambda sort, self, key=None, reverse=False: sort(self, key, reverse))


@_around(TileGrid, "__init__")
def _fill_grid(
    init: Callable[..., None], grid: Any, *values: Any, default_tile: int = 0, **named: Any
) -> None:
    """CircuitPython 10 keeps two bytes for each cell, if the sheet is that large."""
    width, height = (_limits.in_range(named.get(n, 1), 1 << 16, n) for n in ("width", "height"))
    if width * height > 1 << 18:
        raise MemoryError("memory allocation failed")  # No board's heap holds so many cells.
    init(grid, *values, **named)
    # Unlike a tile that is set later, this one may lie past the sheet, where all is colour 0.
    tile, count = _limits.integer(default_tile, "default_tile"), len(grid._tiles)
    game_checks.check_first_tile(tile, grid._tiles_in_bitmap)
    is_large = grid._tiles_in_bitmap > 256
    grid._tiles = (
        array("H", [tile & 0xFFFF] * count) if is_large else bytearray([tile & 0xFF] * count)
    )


def _construct(init: Callable[..., None], layer: Any, *values: Any, **named: Any) -> None:
    if "max_size" in named:
        raise TypeError(
            "unexpected keyword argument 'max_size'" + removed.advice("Group(max_size=)")
        )
    for axis in "xy":
        named[axis] = _limits.position(named.get(axis, 0), axis)
    _limits.scale(named.get("scale", 1))
    init(layer, *values, **named)


def _set_attribute(layer: Any, name: str, value: Any) -> None:
    if id(layer) in idle.grids:
        idle.wake(layer)
    if name[0] == "_":  # Blinka sets several of its own for each one that a program sets.
        layer.__dict__[name] = value
        return
    if name in ("x", "y"):
        value = _limits.position(value, name)
    elif name == "scale" and isinstance(layer, Group):
        _limits.scale(value)
    elif type(layer) in (TileGrid, Group) and not hasattr(type(layer), name):
        raise _limits.no_attribute(layer, name)
    object.__setattr__(layer, name, value)


for _layer in (TileGrid, Group):
    _around(_layer, "__init__")(_construct)
    _layer.__setattr__ = _set_attribute


@_around(Group, "_layer_update")
def _take_in(update: Callable[..., None], group: Any, index: int) -> None:
    idle.groups_have_changed = True
    update(group, index)


@_around(Group, "_removal_cleanup")
def _let_go(clean_up: Callable[..., None], group: Any, layer: Any) -> None:
    idle.wake_within(layer)
    clean_up(group, layer)


@_around(displayio.OnDiskBitmap, "__init__")
def _open_on_drive(init: Callable[..., None], bitmap: Any, file: Any) -> None:
    file = _files.open_file(file, "rb") if isinstance(file, str) else file
    width, height, colors = _bmp.read_header(file)
    if file.seek(0, io.SEEK_END) < _LONGEST_HEADER:
        notices.warn_of_version_9("OnDiskBitmap refuses a file under 138 bytes before 9.2.5")
    file.seek(0)
    data = bytearray(file.read().ljust(_LONGEST_HEADER, b"\0"))  # Blinka refuses a tiny file,
    if colors == 1:  # and fails on a lone colour, which a board makes black.
        data[_COLOR_COUNT_AT] = 2
    init(bitmap, io.BytesIO(data))
    bitmap._width, bitmap._height = width, height
    if colors == 1:
        bitmap._pixel_shader_base = Palette(1)


@_around(bitmaptools, "blit")
def _blit(blit: Callable[..., None], dest: Any, source: Any, x: int, y: int, **named: Any) -> None:
    _limits.in_range(x, dest.width + 1, "x")
    _limits.in_range(y, dest.height + 1, "y")
    blit(dest, source, x, y, **named)
