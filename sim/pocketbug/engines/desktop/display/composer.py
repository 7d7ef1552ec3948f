"""Draws an area of the panel with numpy, a layer at a time, where Blinka goes pixel by pixel.

A refresh only takes a stamp of each layer. Composing them can wait until somebody looks, since a
stamp stays as it is whatever the program does next. Blinka's own composer is the oracle: tests hold
this one to the same pixels.
"""

from collections.abc import Callable
from copy import copy
from functools import lru_cache, partial
from typing import Any

import numpy as np

from pocketbug.engines.desktop.display import sheets
from pocketbug.engines.desktop.display.blinka import Group, TileGrid
from pocketbug.engines.desktop.display.library import vectorio
from pocketbug.engines.desktop.display.values import Array

Area = tuple[int, int, int, int]  # left, top, right, bottom; the last two lie outside
Turn = tuple[bool, bool, bool]  # Whether to transpose, then to mirror x, and to mirror y.
Corner = tuple[int, int, Turn]  # Where a layer's own 0, 0 is on the panel, and how it is turned.
# Where a layer lies, a function that draws a part of it on a canvas, and that one's further values.
Stamp = tuple[Area, Callable[..., None], tuple[Any, ...]]

_UPRIGHT = False, False, False
_SMALL_GRID = 4096  # Pixels. Such a grid is assembled whole, and serves wherever it moves.


def around(areas: list[Area]) -> Area:
    if len(areas) == 1:
        return areas[0]
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def stamps(group: Any, areas: list[Area]) -> list[Stamp]:
    """The grids and shapes that show in any of the areas, bottom first."""
    found = []
    for layer in _layers(group, around(areas)):
        own = layer._current_area
        for left, top, right, bottom in areas:
            if own.y1 < bottom and own.y2 > top and own.x1 < right and own.x2 > left:
                found.append(_grid(layer) if isinstance(layer, TileGrid) else _shape(layer))
                break
    return found


def compose(shown: list[Stamp], area: Area) -> Array:
    """The area's pixels, in RGB565."""
    left, top, right, bottom = area
    canvas = np.zeros((bottom - top, right - left), np.uint16)
    for (x1, y1, x2, y2), draw, values in shown:
        x1, x2 = x1 if x1 > left else left, x2 if x2 < right else right
        y1, y2 = y1 if y1 > top else top, y2 if y2 < bottom else bottom
        if x1 < x2 and y1 < y2:
            draw(canvas[y1 - top : y2 - top, x1 - left : x2 - left], (x1, y1, x2, y2), *values)
    return canvas


def _layers(group: Any, area: Area) -> list[Any]:
    left, top, right, bottom = area
    found = []
    for layer in () if group is None or group._hidden_group else group._layers:
        if isinstance(layer, Group):
            found += _layers(layer, area)
            continue
        own = layer._current_area
        if own.y1 < bottom and own.y2 > top and own.x1 < right and own.x2 > left:
            is_grid = isinstance(layer, TileGrid)
            if not (
                layer._hidden_tilegrid or layer._hidden_by_parent if is_grid else layer._hidden
            ):
                found.append(layer)
    return found


def _as_layer_sees(canvas: Array, part: Area, corner: Corner) -> tuple[Array, Area]:
    """A part of the panel, in a layer's own coordinates."""
    (left, top, right, bottom), (x, y, turn) = part, corner
    if turn == _UPRIGHT:
        return canvas, (left - x, top - y, right - x, bottom - y)
    left, right = (x - right, x - left) if turn[1] else (left - x, right - x)
    top, bottom = (y - bottom, y - top) if turn[2] else (top - y, bottom - y)
    canvas = canvas[:: -1 if turn[2] else 1, :: -1 if turn[1] else 1]
    if turn[0]:
        return canvas.T, (top, left, bottom, right)
    return canvas, (left, top, right, bottom)


def _grid(grid: Any) -> Stamp:
    transform, whole = grid._absolute_transform, grid._current_area
    is_transposed = grid._transpose_xy != transform.transpose_xy
    flip_x, flip_y = (grid._flip_y, grid._flip_x) if is_transposed else (grid._flip_x, grid._flip_y)
    turn = is_transposed, flip_x != (transform.dx < 0), flip_y != (transform.dy < 0)
    corner = whole.x2 if turn[1] else whole.x1, whole.y2 if turn[2] else whole.y1, turn
    values = corner, transform.scale, sheets.sheet_of(grid), grid._tiles[:], grid._width_in_tiles
    return (whole.x1, whole.y1, whole.x2, whole.y2), _draw_grid, values


def _draw_grid(
    canvas: Array,
    part: Area,
    corner: Corner,
    scale: int,
    sheet: sheets.Sheet,
    tiles: bytearray,
    across: int,
) -> None:
    canvas, (left, top, right, bottom) = _as_layer_sees(canvas, part, corner)
    size = len(tiles)
    if size * sheet.tile_width * sheet.tile_height <= _SMALL_GRID:
        cells = bytes(tiles)
    else:
        width, height = sheet.tile_width * scale, sheet.tile_height * scale
        first, end, x, y = left // width, -(-right // width), left % width, top % height
        rows = range(top // height * across, -(-bottom // height) * across, across)
        cells = b"".join([tiles[row + first : row + end] for row in rows])
        left, top, right, bottom = x, y, x + right - left, y + bottom - top
        across, size = end - first, (end - first) * len(rows)
    pixels, opaque = sheet.piece(cells, size // across, across)
    if pixels is None:
        return
    within: Any = slice(top, bottom), slice(left, right)
    if scale > 1:
        within = np.arange(top, bottom)[:, None] // scale, np.arange(left, right) // scale
    if opaque is None:
        canvas[...] = pixels[within]
    else:
        np.copyto(canvas, pixels[within], where=opaque[within])


def _shape(shape: Any) -> Stamp:
    """As on a board, a group's scale moves a shape and leaves its size."""
    transform, whole = shape._absolute_transform, shape._current_area
    turn = transform.transpose_xy, transform.dx < 0, transform.dy < 0
    x, y = (shape._y, shape._x) if turn[0] else (shape._x, shape._y)
    corner = transform.x + transform.dx * x, transform.y + transform.dy * y, turn
    outline = None
    if isinstance(shape, vectorio.Polygon):
        polygon = copy(shape)
        polygon._points = list(map(tuple, shape._points))  # Blinka keeps the program's own list.
        outline = partial(_in_polygon, polygon)
    elif isinstance(shape, vectorio.Circle):
        outline = partial(_in_circle, shape._radius)
    values = corner, sheets.colors_of(shape._pixel_shader), shape._color_index, outline
    return (whole.x1, whole.y1, whole.x2, whole.y2), _draw_shape, values


def _draw_shape(
    canvas: Array,
    part: Area,
    corner: Corner,
    colors: sheets.Colors,
    number: int,
    outline: Callable[[Area], Array] | None,
) -> None:
    """`number` counts the colours from 1. As on a board, no shape is see-through."""
    if number:
        canvas, seen = _as_layer_sees(canvas, part, corner)
        canvas[outline(seen) if outline else ...] = _color(colors, number - 1)


@lru_cache(256)
def _color(colors: sheets.Colors, value: int) -> int:
    return max(0, int(colors.paint(np.array([[value]]))[0, 0]))


@lru_cache(256)
def _in_circle(radius: int, area: Area) -> Array:
    x, y = np.arange(area[0], area[2]), np.arange(area[1], area[3])[:, None]
    inside: Array = x * x + y * y <= radius * radius
    return inside


def _in_polygon(polygon: Any, area: Area) -> Array:
    left, top, right, bottom = area
    rows = polygon._span_rows(*area) or [
        bytes(polygon._get_pixel(x, y) != 0 for x in range(left, right)) for y in range(top, bottom)
    ]
    return np.frombuffer(b"".join(rows), np.bool_).reshape(bottom - top, right - left)
