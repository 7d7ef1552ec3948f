"""What a board's OnDiskBitmap makes of a file's header."""

from __future__ import annotations

from struct import unpack

from .. import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def read_header(file: Any) -> tuple[int, int, int]:
    """The width, the height and the number of colours, or 0. The file is left at the palette.

    The sizes are kept in 16 bits with no sign, so a top-down picture of 32 rows has 65504.
    """
    length = file.seek(0, 2)
    file.seek(0)
    start = file.read(50)
    if length < 50 or start[:2] != b"BM":
        raise ValueError("Invalid file")
    size, width, height, _, bits, packing, _, colors = unpack("<IIIHHI12sI", start[14:])
    if size not in (40, 108, 124):
        raise ValueError(
            f"Only Windows format, uncompressed BMP supported: given header size is {size}"
        )
    if length < 14 + size:
        raise ValueError("Invalid file")
    if packing not in (0, 3):
        raise ValueError("RLE-compressed BMP not supported")
    colors = (colors or 1 << bits) if bits <= 8 else 0
    if colors > 1 and length < 14 + size + 4 * colors:
        raise ValueError("Unable to read color palette data")
    file.seek(14 + size)
    return width & 0xFFFF, height & 0xFFFF, colors
