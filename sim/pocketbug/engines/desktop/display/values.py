"""All the values of a bitmap at once: a row after a row, from the top."""

from array import array
from collections.abc import Sequence
from typing import Any

from PIL import Image

_WORD_BYTES = 4
_GREEN_565 = 0x07E0


def _packing(bits: int) -> str:
    """Pillow's name for it. The first pixel has the highest bits of a byte."""
    return "P" if bits == 8 else f"P;{bits}"


def unpacked(data: bytes, size: tuple[int, int], bits: int, stride: int, step: int = 1) -> bytes:
    """Values of up to 8 bits, a byte for each. With a step of -1, the data starts at the bottom."""
    return Image.frombytes("P", size, data, "raw", _packing(bits), stride, step).tobytes()


def _in_pixel_order(words: "array[int]", bits: int) -> "array[int]":
    """Values of less than a byte fill a word from its high end."""
    if bits < 8:
        words = words[:]
        words.byteswap()
    return words


def of_bitmap(bitmap: Any) -> Sequence[int]:
    size, bits, stride = (bitmap.width, bitmap.height), bitmap._bits_per_value, bitmap._stride
    data = _in_pixel_order(bitmap._data, bits).tobytes()
    if bits <= 8:
        return unpacked(data, size, bits, stride * _WORD_BYTES)
    return array("H", Image.frombytes("I;16", size, data, "raw", "I;16", stride * 4).tobytes())


def store(bitmap: Any, values: bytes) -> None:
    """Replace all the values of a bitmap of up to 8 bits. What does not fit is cut off."""
    bits, mask = bitmap._bits_per_value, bitmap._bitmask
    fitting = values.translate(bytes(value & mask for value in range(256)))
    padded = Image.new("P", (bitmap._stride * _WORD_BYTES * 8 // bits, bitmap.height))
    padded.paste(Image.frombytes("P", (bitmap.width, bitmap.height), fitting))
    bitmap._data[:] = _in_pixel_order(array("I", padded.tobytes("raw", _packing(bits))), bits)
    bitmap.dirty()


def of_file(bitmap: Any) -> Sequence[int]:
    """Of an OnDiskBitmap. What its file lacks is 0."""
    size, bits, stride = (bitmap.width, bitmap.height), bitmap._bits_per_pixel, bitmap._stride
    bitmap._file.seek(bitmap._data_offset)
    data = bitmap._file.read(stride * bitmap.height)
    if len(data) < stride * bitmap.height:
        half_a_pixel = len(data) % stride % max(1, bits // 8)
        data = data[: len(data) - half_a_pixel].ljust(stride * bitmap.height, b"\0")
    if bits <= 8:
        return unpacked(data, size, bits, stride, -1)
    if bits == 16:
        packed = array(
            "H", Image.frombytes("I;16", size, data, "raw", "I;16", stride, -1).tobytes()
        )
        return list(map({each: _widened(bitmap, each) for each in set(packed)}.__getitem__, packed))
    # The bytes stay in the file's order, which is that of a number, whatever Pillow calls them.
    mode = "RGBA" if bits == 32 else "RGB"
    picture = Image.frombytes(mode, size, data, "raw", mode, stride, -1)
    if bits == 24 or bitmap._bitfield_compressed:
        picture.putalpha(0)
    return array("I", picture.tobytes())


def _widened(bitmap: Any, packed: int) -> int:
    shift = 1 if bitmap._g_bitmask == _GREEN_565 else 0
    red = (packed & bitmap._r_bitmask) >> 10 + shift
    green = (packed & bitmap._g_bitmask) >> 4 + shift
    return int(red << 19 | green << 10 | (packed & bitmap._b_bitmask) << 3)
