"""Draws an area of the panel with Pillow, a layer at a time, where Blinka goes pixel by pixel.

Blinka's own composer is the oracle: tests hold this one to the same pixels.
"""

from array import array
from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from typing import Any

from PIL import Image

from pocketbug.engines.desktop.display import sheets
from pocketbug.engines.desktop.display.blinka import Group, TileGrid
from pocketbug.engines.desktop.display.library import vectorio

Area = tuple[int, int, int, int]  # left, top, right, bottom; the last two lie outside
Layer = tuple[int, int, int, int, Any]  # A grid or a shape, after its area on the panel.
Turn = tuple[bool, bool, bool]  # Whether to transpose, then to mirror x, and to mirror y.

_TURNS: dict[Turn, Image.Transpose] = {
    (False, True, False): Image.Transpose.FLIP_LEFT_RIGHT,
    (False, False, True): Image.Transpose.FLIP_TOP_BOTTOM,
    (False, True, True): Image.Transpose.ROTATE_180,
    (True, False, False): Image.Transpose.TRANSPOSE,
    (True, True, False): Image.Transpose.ROTATE_270,
    (True, False, True): Image.Transpose.ROTATE_90,
    (True, True, True): Image.Transpose.TRANSVERSE,
}
_NEAREST = Image.Resampling.NEAREST
_OPAQUE = b"\xff"


def layers(group: Any) -> list[Layer]:
    """The grids and shapes that show, bottom first."""
    found: list[Layer] = []
    for layer in () if group is None or group._hidden_group else group._layers:
        if isinstance(layer, TileGrid):
            if layer._hidden_tilegrid or layer._hidden_by_parent:
                continue
        elif isinstance(layer, Group):
            found += layers(layer)
            continue
        elif layer._hidden:
            continue
        area = layer._current_area
        if area.x1 < area.x2 and area.y1 < area.y2:
            found.append((area.x1, area.y1, area.x2, area.y2, layer))
    return found


def compose(shown: list[Layer], area: Area) -> bytes:
    """The area's pixels, as the panel keeps them."""
    left, top, right, bottom = area
    canvas = Image.new("RGBA", (right - left, bottom - top))
    for x1, y1, x2, y2, layer in shown:
        if y1 < bottom and y2 > top and x1 < right and x2 > left:
            part = max(x1, left), max(y1, top), min(x2, right), min(y2, bottom)
            draw = _draw_grid if isinstance(layer, TileGrid) else _draw_shape
            draw(canvas, (part[0] - left, part[1] - top), layer, part)
    return array("H", canvas.tobytes())[::2].tobytes()


def _turned(picture: Image.Image, turn: Turn) -> Image.Image:
    return picture.transpose(_TURNS[turn]) if turn in _TURNS else picture


def _unturned(part: Area, origin: tuple[int, int], turn: Turn) -> Area:
    """A part of the panel as a layer sees it, whose own 0, 0 is the corner at `origin`."""
    (left, top, right, bottom), (x, y) = part, origin
    left, right = (x - right, x - left) if turn[1] else (left - x, right - x)
    top, bottom = (y - bottom, y - top) if turn[2] else (top - y, bottom - y)
    return (top, left, bottom, right) if turn[0] else (left, top, right, bottom)


def _draw_grid(canvas: Image.Image, place: tuple[int, int], grid: Any, part: Area) -> None:
    transform, whole = grid._absolute_transform, grid._current_area
    is_transposed = grid._transpose_xy != transform.transpose_xy
    flip_x, flip_y = (grid._flip_y, grid._flip_x) if is_transposed else (grid._flip_x, grid._flip_y)
    turn = is_transposed, flip_x != (transform.dx < 0), flip_y != (transform.dy < 0)
    origin = whole.x2 if turn[1] else whole.x1, whole.y2 if turn[2] else whole.y1
    left, top, right, bottom = _unturned(part, origin, turn)

    scale, across = transform.scale, grid._width_in_tiles
    width, height = grid._tile_width * scale, grid._tile_height * scale
    first, end = left // width, -(-right // width)
    rows = range(top // height * across, -(-bottom // height) * across, across)
    cells = tuple([tuple(grid._tiles[row + first : row + end]) for row in rows])
    x, y = left % width, top % height
    within = x, y, x + right - left, y + bottom - top
    if piece := _piece(sheets.sheet_of(grid), cells, within, scale, turn):
        canvas.paste(piece[0], place, piece[1])


@lru_cache(512)
def _piece(
    sheet: sheets.Sheet, cells: tuple[tuple[int, ...], ...], within: Area, scale: int, turn: Turn
) -> tuple[Image.Image, Image.Image | None] | None:
    """A picture and its mask, which it lacks if it is opaque. None if nothing of it shows."""
    left, top, right, bottom = within
    box = left / scale, top / scale, right / scale, bottom / scale
    picture = sheet.assemble(cells).resize((right - left, bottom - top), _NEAREST, box)
    opacity = picture.tobytes("raw", "A")
    if _OPAQUE not in opacity:
        return None
    picture = _turned(picture, turn)
    return picture, picture if b"\0" in opacity else None


def _draw_shape(canvas: Image.Image, place: tuple[int, int], shape: Any, part: Area) -> None:
    """As on a board, a group's scale moves a shape and leaves its size, and none is see-through."""
    if not shape._color_index:
        return
    transform = shape._absolute_transform
    turn = transform.transpose_xy, transform.dx < 0, transform.dy < 0
    x, y = (shape._y, shape._x) if turn[0] else (shape._x, shape._y)
    origin = transform.x + transform.dx * x, transform.y + transform.dy * y
    color = _color(sheets.colors_of(shape._pixel_shader), shape._color_index - 1)
    box = *place, place[0] + part[2] - part[0], place[1] + part[3] - part[1]
    if isinstance(shape, vectorio.Rectangle):
        canvas.paste(color, box)
    else:
        left, top, right, bottom = seen = _unturned(part, origin, turn)
        levels = b"".join(_rows(shape, seen))
        mask = Image.frombytes("1", (right - left, bottom - top), levels, "raw", "1;8")
        canvas.paste(color, box, _turned(mask, turn))


@lru_cache(256)
def _color(colors: sheets.Colors, value: int) -> tuple[int, ...]:
    pixel = colors.pixel(value)
    return tuple(pixel) if pixel[3] else (0, 0, 0, 0)


def _rows(shape: Any, area: Area) -> Iterator[bytes]:
    """A byte for each pixel of an area, which is 0 outside the polygon or the circle."""
    left, top, right, bottom = area
    if isinstance(shape, vectorio.Polygon):
        yield from shape._span_rows(*area) or (
            bytes(shape._get_pixel(x, y) != 0 for x in range(left, right))
            for y in range(top, bottom)
        )
        return
    for y in range(top, bottom):
        reach = isqrt(shape._radius**2 - y * y) if abs(y) <= shape._radius else -1
        start, end = max(-reach, left), min(reach + 1, right)
        inside = bytes(start - left) + _OPAQUE * (end - start) if start < end else b""
        yield inside.ljust(right - left, b"\0")
