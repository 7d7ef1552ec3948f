"""Stage's picture files, as 16 colors and two pixels to a byte."""

import io
import struct
import zlib
from array import array
from functools import cached_property
from typing import Any

from PIL import Image

from pocketbug.engines.desktop.notices import warn_caller
from pocketbug.standins.files import _files

_COLORS = 16


def color565(r: int, g: int, b: int) -> int:
    return (r >> 3 & 31) << 11 | (g >> 2 & 63) << 5 | b >> 3


class _File:
    width: int
    height: int

    def __init__(self, filename: str) -> None:
        self.filename = filename

    @cached_property
    def _bytes(self) -> bytes:
        with _files.open_file(self.filename, "rb") as file:
            return bytes(file.read())

    def read_header(self) -> None:
        raise NotImplementedError

    def _colors(self) -> list[bytes]:
        """Red, green and blue of each."""
        raise NotImplementedError

    def _pixels(self) -> bytes:
        raise NotImplementedError

    def read_palette(self, palette: Any = None) -> Any:
        palette = array("H", [0] * _COLORS) if palette is None else palette
        for index, color in enumerate(self._colors()):
            palette[index] = int.from_bytes(color565(*color).to_bytes(2, "big"), "little")
        return palette

    def read_data(self, buffer: Any = None) -> Any:
        pixels = self._pixels()
        buffer = bytearray() if buffer is None else buffer
        buffer[: len(pixels)] = pixels
        return buffer


class BMP16(_File):
    """Not read by Pillow: a board takes any BMP for one of 4 bits, and games show the result."""

    colors = 0

    def read_header(self) -> None:
        header = struct.unpack_from("<10xI4xII2xH16xI", self._bytes.ljust(50, b"\0"))
        self.data, self.width, self.height, self._bits, self.colors = header

    def _colors(self) -> list[bytes]:
        if self.colors > _COLORS:
            raise IndexError(f"array index out of range ({self.filename} has over 16 colors)")
        if self._bits != 4:
            warn_caller(f"stage misreads {self.filename}: it has {self._bits} bits, not 4")
        elif not self.colors:
            warn_caller(f"stage shows {self.filename} black: its header counts 0 colors")
        table = self._bytes[self.data - 4 * self.colors : self.data]
        return [table[at : at + 3][::-1] for at in range(0, len(table), 4)]

    def _pixels(self) -> bytes:
        size = -(-self.width // 2)
        starts = range(self.data, min(self.data + size * self.height, len(self._bytes)), size)
        return b"".join(self._bytes[at : at + size] for at in reversed(starts))


class _Decoded(_File):
    _format: str

    @cached_property
    def _image(self) -> Image.Image:
        try:
            image = Image.open(io.BytesIO(self._bytes), formats=[self._format])
            image.load()
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            raise AssertionError(f"{self.filename} is not a whole {self._format} file") from None
        return image

    def read_header(self) -> None:
        self.width, self.height = self._image.size

    def _colors(self) -> list[bytes]:
        table = bytes(self._image.getpalette() or [n // 3 for n in range(3 * _COLORS)])
        if len(table) > 3 * _COLORS:
            raise ValueError(f"16-color {self._format} expected")
        return [table[at : at + 3] for at in range(0, len(table), 3)]

    def _pixels(self) -> bytes:
        return Image.frombytes("P", self._image.size, self._image.tobytes()).tobytes("raw", "P;4")


class GIF16(_Decoded):
    _format = "GIF"


class PNG16(_Decoded):
    _format = "PNG"

    def read_header(self) -> None:
        super().read_header()
        self.depth, self.mode, _, _, self.interlaced = self._bytes[24:29]
        if self._image.mode != "P" or self.depth < 4 or self.interlaced:
            raise ValueError("16-color non-interaced PNG expected")  # As a board spells it.

    def _pixels(self) -> bytes:
        if any(self._row_filters()):
            raise AssertionError(f"{self.filename} has filtered rows; stage needs filter type 0")
        return super()._pixels()

    def _row_filters(self) -> bytes:
        """Pillow undoes them, and does not tell."""
        stream, at = b"", 8
        while at + 8 <= len(self._bytes):
            length, kind = struct.unpack_from(">I4s", self._bytes, at)
            stream += self._bytes[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
            at += length + 12
        row_size = 1 + -(-self.width * self.depth // 8)
        return zlib.decompressobj().decompress(stream, row_size * self.height)[::row_size]


def reader(filename: str) -> _File:
    readers = {".bmp": BMP16, ".png": PNG16, ".gif": GIF16}
    suffix = filename.lower()[-4:]
    if suffix not in readers:
        raise ValueError("Unsupported format")
    if suffix == ".gif":
        warn_caller(f"since CircuitPython 8, stage refuses a GIF; save {filename} as a BMP")
    return readers[suffix](filename)
