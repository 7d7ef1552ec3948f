"""Reads an indexed BMP file. Magenta is transparent.

adafruit_imageload would take 6 KB of heap. OnDiskBitmap misreads top-down and one-colour files,
and before CircuitPython 9.2.5 refuses small ones.
"""

from __future__ import annotations

import struct

import bitmaptools
from displayio import Bitmap, Palette
from micropython import const

_TRANSPARENT = const(0xFF00FF)
_HEADER = const("<10sIIiiHHI12sI")
_HEADER_SIZE = const(50)


def read(path: str) -> tuple[Bitmap, Palette]:
    # The desktop has put a BMP in the place of a PNG or a GIF.
    try:
        file = open(path + ".bmp" * (path[-4:].lower() in (".png", ".gif")), "rb")  # noqa: SIM115
    except OSError:
        raise OSError("there is no picture " + path) from None
    with file:
        head = file.read(_HEADER_SIZE)
        _, start, skip, width, rows, _, bits, packing, _, count = struct.unpack(
            _HEADER, head + bytes(_HEADER_SIZE - len(head))
        )
        if head[:2] != b"BM" or bits > 8 or packing:
            raise ValueError(path + " is not an indexed, uncompressed BMP")
        count = min(count or 256, 1 << bits)
        end = max(start + (width * bits + 31) // 32 * 4 * abs(rows), 14 + skip + 4 * count)
        if len(head) < _HEADER_SIZE or file.seek(0, 2) < end:
            raise ValueError(path + " is cut short")
        file.seek(14 + skip)
        entries = file.read(4 * count)
        bitmap = Bitmap(width, abs(rows), max(2, count))
        file.seek(start)
        bitmaptools.readinto(bitmap, file, bits, 4, True, reverse_rows=rows > 0)
    palette = Palette(count)
    for index in range(count):
        at = 4 * index
        palette[index] = color = entries[at] | entries[at + 1] << 8 | entries[at + 2] << 16
        if color == _TRANSPARENT:
            palette.make_transparent(index)
    return bitmap, palette
