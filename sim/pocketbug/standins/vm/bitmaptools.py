"""What the firmware uses of `bitmaptools`."""

from __future__ import annotations

from .. import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

    from .displayio import Bitmap


def blit(dest_bitmap: Bitmap, source_bitmap: Bitmap, x: int, y: int) -> None:
    for row in range(min(source_bitmap.height, dest_bitmap.height - y)):
        for column in range(min(source_bitmap.width, dest_bitmap.width - x)):
            value = source_bitmap[row * source_bitmap.width + column]
            dest_bitmap[(y + row) * dest_bitmap.width + x + column] = value


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    for y in range(min(y1, y2), min(max(y1, y2), dest_bitmap.height)):
        for x in range(min(x1, x2), min(max(x1, x2), dest_bitmap.width)):
            dest_bitmap[y * dest_bitmap.width + x] = value


def readinto(
    bitmap: Bitmap,
    file: Any,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    if element_size != 4 or not reverse_pixels_in_element or swap_bytes_in_element:
        raise NotImplementedError("--vm reads only the rows of a BMP")
    row = bytearray((bitmap.width * bits_per_pixel + 31) // 32 * 4)
    mask = (1 << min(bits_per_pixel, bitmap.bits_per_value)) - 1
    for line in range(bitmap.height):
        if file.readinto(row) != len(row):
            raise EOFError
        y = bitmap.height - 1 - line if reverse_rows else line
        if bits_per_pixel == bitmap.bits_per_value:
            for x in range(len(row)):  # A slice would be garbage, and a board makes none here.
                bitmap._data[y * len(row) + x] = row[x]
            continue
        for x in range(bitmap.width):
            bit = x * bits_per_pixel
            value = row[bit // 8] >> 8 - bits_per_pixel - bit % 8
            bitmap[y * bitmap.width + x] = value & mask
