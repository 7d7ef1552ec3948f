"""`bitmaptools`: Blinka's, with what it lacks or does differently from a board."""

import io
from collections.abc import Callable
from typing import Any

from pocketbug.engines.desktop.display import values
from pocketbug.engines.desktop.display.blinka import bitmaptools
from pocketbug.standins.display import _limits


class _Clipped:
    """A board's drawing functions skip the pixels that lie outside the bitmap."""

    def __init__(self, bitmap: Any) -> None:
        self._bitmap = bitmap
        self.width, self.height = bitmap.width, bitmap.height

    def __setitem__(self, place: tuple[int, int], value: int) -> None:
        x, y = _limits.integer(place[0], "x"), _limits.integer(place[1], "y")
        if 0 <= x < self.width and 0 <= y < self.height:
            self._bitmap[place] = value


def _clipping(draw: Callable[..., None]) -> Callable[..., None]:
    return lambda dest_bitmap, *others, **named: draw(_Clipped(dest_bitmap), *others, **named)


def _draw_line(dest_bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    # Blinka would never reach an end that is not a whole number.
    end = _limits.integer(x2, "x2"), _limits.integer(y2, "y2")
    bitmaptools.draw_line(_Clipped(dest_bitmap), x1, y1, *end, value)


def _replace_color(dest_bitmap: Any, old_color: int, new_color: int) -> None:
    for index in range(dest_bitmap.width * dest_bitmap.height):
        if dest_bitmap[index] == old_color:
            dest_bitmap[index] = new_color


def _arrayblit(
    bitmap: Any,
    data: Any,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_index: int | None = None,
) -> None:
    """Blinka's reads the data from the wrong place, unless the area starts at 0, 0."""
    columns = range(x1, bitmap.width if x2 is None else x2)
    rows = range(y1, bitmap.height if y2 is None else y2)
    if len(data) < len(columns) * len(rows):
        raise IndexError("data is shorter than the area")
    for place, value in zip(((x, y) for y in rows for x in columns), data, strict=False):
        if value != skip_index:
            bitmap[place] = value % (1 << bitmap.bits_per_value)


def readinto(
    bitmap: Any,
    file: Any,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    """The pictures of a BMP file are read at once, and other layouts by Blinka."""
    stride = -(-bitmap.width * bits_per_pixel // (8 * element_size)) * element_size
    data = file.read(stride * bitmap.height)
    is_plain = bits_per_pixel == 8 or (bits_per_pixel in (1, 2, 4) and reverse_pixels_in_element)
    is_whole = 0 < len(data) == stride * bitmap.height
    if is_plain and is_whole and not swap_bytes_in_element and bitmap.bits_per_value <= 8:
        rows = values.unpacked(data, bitmap.width, bitmap.height, bits_per_pixel)
        values.store(bitmap, rows[::-1] if reverse_rows else rows)
    else:
        order = reverse_pixels_in_element, swap_bytes_in_element, reverse_rows
        bitmaptools.readinto(bitmap, io.BytesIO(data), bits_per_pixel, element_size, *order)


FUNCTIONS = {
    "arrayblit": _arrayblit,
    "blit": bitmaptools.blit,
    "boundary_fill": bitmaptools.boundary_fill,
    "draw_circle": _clipping(bitmaptools.draw_circle),
    "draw_line": _draw_line,
    "draw_polygon": _clipping(bitmaptools.draw_polygon),
    "fill_region": bitmaptools.fill_region,
    "readinto": readinto,
    "replace_color": _replace_color,
    "rotozoom": bitmaptools.rotozoom,
}
