"""Draws an area of the panel with numpy, a layer at a time, where Blinka goes pixel by pixel.

Blinka's own composer is the oracle: tests hold this one to the same pixels.
"""

from functools import lru_cache
from typing import Any

import numpy as np

from pocketbug.engines.desktop.display import sheets
from pocketbug.engines.desktop.display.blinka import Group, TileGrid
from pocketbug.engines.desktop.display.library import vectorio
from pocketbug.engines.desktop.display.values import Array

Area = tuple[int, int, int, int]  # left, top, right, bottom; the last two lie outside
Turn = tuple[bool, bool, bool]  # Whether to transpose, then to mirror x, and to mirror y.

_UPRIGHT = False, False, False
_SMALL_GRID = 4096  # Pixels. Such a grid is assembled whole, and serves wherever it moves.


def layers(group: Any, around: Area) -> list[Any]:
    """The grids and shapes that show in an area, bottom first."""
    left, top, right, bottom = around
    found = []
    for layer in () if group is None or group._hidden_group else group._layers:
        if isinstance(layer, Group):
            found += layers(layer, around)
            continue
        area = layer._current_area
        if area.y1 < bottom and area.y2 > top and area.x1 < right and area.x2 > left:
            is_grid = isinstance(layer, TileGrid)
            if not (
                layer._hidden_tilegrid or layer._hidden_by_parent if is_grid else layer._hidden
            ):
                found.append(layer)
    return found


def touching(shown: list[Any], areas: list[Area]) -> list[Any]:
    found = []
    for layer in shown:
        own = layer._current_area
        for left, top, right, bottom in areas:
            if own.y1 < bottom and own.y2 > top and own.x1 < right and own.x2 > left:
                found.append(layer)
                break
    return found


def compose(shown: list[Any], area: Area) -> Array:
    """The area's pixels, in RGB565."""
    left, top, right, bottom = area
    canvas = np.zeros((bottom - top, right - left), np.uint16)
    for layer in shown:
        own = layer._current_area
        x1, x2 = own.x1 if own.x1 > left else left, own.x2 if own.x2 < right else right
        y1, y2 = own.y1 if own.y1 > top else top, own.y2 if own.y2 < bottom else bottom
        if x1 < x2 and y1 < y2:
            draw = _draw_grid if isinstance(layer, TileGrid) else _draw_shape
            draw(canvas[y1 - top : y2 - top, x1 - left : x2 - left], layer, (x1, y1, x2, y2))
    return canvas


def _as_layer_sees(canvas: Array, part: Area, x: int, y: int, turn: Turn) -> tuple[Array, Area]:
    """A part of the panel, for a layer whose own 0, 0 is the corner at x, y."""
    left, top, right, bottom = part
    if turn == _UPRIGHT:
        return canvas, (left - x, top - y, right - x, bottom - y)
    left, right = (x - right, x - left) if turn[1] else (left - x, right - x)
    top, bottom = (y - bottom, y - top) if turn[2] else (top - y, bottom - y)
    canvas = canvas[:: -1 if turn[2] else 1, :: -1 if turn[1] else 1]
    if turn[0]:
        return canvas.T, (top, left, bottom, right)
    return canvas, (left, top, right, bottom)


def _draw_grid(canvas: Array, grid: Any, part: Area) -> None:
    transform, whole = grid._absolute_transform, grid._current_area
    is_transposed = grid._transpose_xy != transform.transpose_xy
    flip_x, flip_y = (grid._flip_y, grid._flip_x) if is_transposed else (grid._flip_x, grid._flip_y)
    turn = is_transposed, flip_x != (transform.dx < 0), flip_y != (transform.dy < 0)
    x, y = whole.x2 if turn[1] else whole.x1, whole.y2 if turn[2] else whole.y1
    canvas, (left, top, right, bottom) = _as_layer_sees(canvas, part, x, y, turn)

    scale, tiles, across = transform.scale, grid._tiles, grid._width_in_tiles
    size = len(tiles)
    if size * grid._tile_width * grid._tile_height <= _SMALL_GRID:
        cells = bytes(tiles)
    else:
        width, height = grid._tile_width * scale, grid._tile_height * scale
        first, end, x, y = left // width, -(-right // width), left % width, top % height
        rows = range(top // height * across, -(-bottom // height) * across, across)
        cells = b"".join([tiles[row + first : row + end] for row in rows])
        left, top, right, bottom = x, y, x + right - left, y + bottom - top
        across, size = end - first, (end - first) * len(rows)
    pixels, opaque = sheets.sheet_of(grid).piece(cells, size // across, across)
    if pixels is None:
        return
    within: Any = slice(top, bottom), slice(left, right)
    if scale > 1:
        within = np.arange(top, bottom)[:, None] // scale, np.arange(left, right) // scale
    if opaque is None:
        canvas[...] = pixels[within]
    else:
        np.copyto(canvas, pixels[within], where=opaque[within])


def _draw_shape(canvas: Array, shape: Any, part: Area) -> None:
    """As on a board, a group's scale moves a shape and leaves its size, and none is see-through."""
    if not shape._color_index:
        return
    color = _color(sheets.colors_of(shape._pixel_shader), shape._color_index - 1)
    if isinstance(shape, vectorio.Rectangle):
        canvas.fill(color)
        return
    transform = shape._absolute_transform
    turn = transform.transpose_xy, transform.dx < 0, transform.dy < 0
    x, y = (shape._y, shape._x) if turn[0] else (shape._x, shape._y)
    x, y = transform.x + transform.dx * x, transform.y + transform.dy * y
    canvas, seen = _as_layer_sees(canvas, part, x, y, turn)
    is_polygon = isinstance(shape, vectorio.Polygon)
    canvas[_in_polygon(shape, seen) if is_polygon else _in_circle(shape._radius, seen)] = color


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
