"""All the values of a bitmap at once, as an array of its rows from the top."""

from typing import Any

import numpy as np

Array = np.ndarray[Any, np.dtype[Any]]
_GREEN_565 = 0x07E0


def _shifts(bits: int) -> Array:
    """The first pixel has the highest bits of a byte."""
    return np.arange(8 - bits, -1, -bits).astype(np.uint8)


def unpacked(data: bytes, width: int, height: int, bits: int) -> Array:
    """Values of up to 8 bits, from rows that may be padded."""
    rows = np.frombuffer(data, np.uint8).reshape(height, -1, 1)
    found: Array = rows if bits == 8 else rows >> _shifts(bits) & (1 << bits) - 1
    return found.reshape(height, -1)[:, :width]


def _word(bits: int) -> str:
    """Values of less than a byte fill a word from its high end."""
    return ">u4" if bits < 8 else "=u4"


def of_bitmap(bitmap: Any, data: bytes | bytearray) -> Array:
    """`data` is the bitmap's words, or a copy of them."""
    bits = bitmap._bits_per_value
    words = np.frombuffer(data, np.uint32).astype(_word(bits))
    if bits <= 8:
        return unpacked(words.tobytes(), bitmap.width, bitmap.height, bits)
    return words.view(f"u{bits // 8}").reshape(bitmap.height, -1)[:, : bitmap.width]


def store(bitmap: Any, values: Array) -> None:
    """Replace all the values of a bitmap of up to 8 bits. What does not fit is cut off."""
    bits = bitmap._bits_per_value
    padded = np.zeros((bitmap.height, bitmap._stride * 32 // bits), np.uint8)
    padded[:, : bitmap.width] = values & bitmap._bitmask
    packed = np.bitwise_or.reduce(padded.reshape(-1, 8 // bits) << _shifts(bits), axis=1)
    np.frombuffer(bitmap._data, np.uint32)[:] = packed.view(_word(bits))
    bitmap.dirty()


def of_file(bitmap: Any) -> Array:
    """The values of an OnDiskBitmap. What its file lacks is 0."""
    width, height, bits = bitmap.width, bitmap.height, bitmap._bits_per_pixel
    size, stride = max(1, bits // 8), bitmap._stride
    bitmap._file.seek(bitmap._data_offset)
    data = bitmap._file.read(stride * height)
    data = data[: len(data) - len(data) % stride % size].ljust(stride * height, b"\0")
    if bits <= 8:
        return unpacked(data, width, height, bits)[::-1]
    parts = unpacked(data, width * size, height, 8)[::-1].reshape(height, width, size)
    used = 3 if bits == 32 and bitmap._bitfield_compressed else size
    found: Array = parts[:, :, :used] @ (1 << 8 * np.arange(used, dtype=np.int64))
    return _widened(bitmap, found) if bits == 16 else found


def _widened(bitmap: Any, packed: Array) -> Array:
    shift = 1 if bitmap._g_bitmask == _GREEN_565 else 0
    red = (packed & bitmap._r_bitmask) >> 10 + shift
    green = (packed & bitmap._g_bitmask) >> 4 + shift
    found: Array = red << 19 | green << 10 | (packed & bitmap._b_bitmask) << 3
    return found
