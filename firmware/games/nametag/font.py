"""The tag's typeface, in four sizes.

font.bmp has one bit a pixel and is 32 wide. It holds each size in turn, and of each ASCII and
then Latin-1, one letter below the other. A bar above a letter is as long as its advance.
"""

from __future__ import annotations

from collections import namedtuple

import bitmaptools
from displayio import Bitmap
from micropython import const

from .page import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# By the height of its capitals: a size's first row in the file, its ascent and its descent.
_FONTS = {21: (0, 29, 6), 15: (6876, 20, 4), 10: (11651, 14, 3), 7: (15089, 10, 2)}
_ROW_BYTES = const(4)
_BAR_LENGTHS = const((0, 0x80, 0xC0, 0xE0, 0xF0, 0xF8, 0xFC, 0xFE, 0xFF))  # By dots in a byte.

Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x")


class Font:
    """A font of the kind that the library takes. It reads only the letters that are asked for."""

    def __init__(self, file: Any, size: int) -> None:
        self._file = file
        self._first_row, self.ascent, self.descent = _FONTS[size]
        self._rows = self.ascent + self.descent
        self._advances: dict[int, int] = {}
        self._glyphs: dict[int, Glyph] = {}

    def _seek(self, code: int, row: int) -> None:
        """Go to so many rows below a letter's bar. The file's rows run upwards."""
        letter = code - (32 if code < 127 else 65)
        self._file.seek(-_ROW_BYTES * (self._first_row + letter * (self._rows + 1) + row + 1), 2)

    def width_of(self, text: str) -> int:
        width = 0
        for code in map(ord, text):
            if code not in self._advances:
                self._seek(code, 0)
                bar = self._file.read(_ROW_BYTES)
                self._advances[code] = sum([_BAR_LENGTHS.index(byte) for byte in bar])
            width += self._advances[code]
        return width

    def get_bounding_box(self) -> tuple[int, int]:
        return 8 * _ROW_BYTES, self._rows

    def get_glyph(self, code: int) -> Glyph:
        if code not in self._glyphs:
            width = self._advances[code]
            bitmap = Bitmap(width, self._rows, 2)
            self._seek(code, self._rows)
            bitmaptools.readinto(bitmap, self._file, 1, _ROW_BYTES, True, reverse_rows=True)
            self._glyphs[code] = Glyph(bitmap, 0, width, self._rows, 0, -self.descent, width)
        return self._glyphs[code]

    def picture_of(self, text: str, scale: int) -> Picture:
        """A label's letters in one bitmap, which takes far less memory than they do."""
        picture = Picture(self.width_of(text), self._rows, scale)
        from adafruit_display_text.label import Label  # The tag opens even if it is missing.

        letters = Label(self, text=text, base_alignment=True)[0]
        for index in range(len(letters)):
            letter = letters[index]
            bitmaptools.blit(picture.bitmap, letter.bitmap, letter.x, letter.y + self.ascent)
        self._glyphs.clear()
        return picture
