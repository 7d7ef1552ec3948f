"""The one kind of picture that a board reads: an indexed, uncompressed BMP."""

import struct

from PIL import Image

Color = tuple[int, int, int]

TRANSPARENT = (255, 0, 255)
_HEADER = struct.Struct("<2sI4xIIiiHHII8xI4x")
_FILE_HEADER_SIZE = 14
_INFO_SIZE = _HEADER.size - _FILE_HEADER_SIZE


def write(picture: Image.Image, palette: list[Color]) -> bytes:
    """Pillow writes no 4-bit BMP. A board goes by the palette's length: 4 colours take 2 bits."""
    bits = next(bits for bits in (1, 4, 8) if len(palette) <= 1 << bits)
    rows = picture.tobytes("raw", _raw_mode(bits), _stride(picture.width, bits), -1)
    table = b"".join(bytes((blue, green, red, 0)) for red, green, blue in palette)
    start = _HEADER.size + len(table)
    info = (_INFO_SIZE, *picture.size, 1, bits, 0, len(rows), len(palette))
    return _HEADER.pack(b"BM", start + len(rows), start, *info) + table + rows


def read(data: bytes) -> Image.Image | None:
    """The picture with its whole palette, or None if a board could not load it.

    Pillow's own reader drops a grey palette, and refuses a picture of 2 bits.
    """
    if data[:2] != b"BM" or len(data) < _HEADER.size:
        return None
    _, _, start, info, width, height, _, bits, packing, _, colors = _HEADER.unpack_from(data)
    if info < _INFO_SIZE or bits not in (1, 2, 4, 8) or packing or width < 1 or not height:
        return None
    table_size, stride = 4 * min(colors or 256, 1 << bits), _stride(width, bits)
    table = data[_FILE_HEADER_SIZE + info :][:table_size]
    if len(table) < table_size or len(data) < start + stride * abs(height):
        return None
    layout = _raw_mode(bits), stride, -1 if height > 0 else 1
    picture = Image.frombytes("P", (width, abs(height)), data[start:], "raw", layout)
    picture.putpalette(table, "BGRX")
    return picture


def _raw_mode(bits: int) -> str:
    return "P" if bits == 8 else f"P;{bits}"


def _stride(width: int, bits: int) -> int:
    return (width * bits + 31) // 32 * 4
