"""Sets the name and the second line as large as the card allows, each on one line or two.

font.bmp has one bit a pixel and is 32 wide. It holds each size in turn, and of each ASCII and
then Latin-1, one letter below the other. A bar above a letter is as long as its advance.
"""

from __future__ import annotations

from collections import namedtuple

import bitmaptools
from adafruit_display_text.label import Label
from displayio import Bitmap, TileGrid
from micropython import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from displayio import Palette

    Place = Callable[[str, TileGrid, int, int, int], object]  # A line's text, picture, x, y, scale.

# A size and a scale, by the height that they give.
_SIZES = const(((21, 3), (15, 3), (21, 2), (15, 2), (21, 1), (15, 1), (10, 1), (7, 1)))
_MIDDLE = const(80)
_WIDTH = const(154)
_GAP = const(2)
# By the height of its capitals: a size's first row in the file, its ascent and its descent.
_FONTS = {21: (0, 29, 6), 15: (6876, 20, 4), 10: (11651, 14, 3), 7: (15089, 10, 2)}
_ROW_BYTES = const(4)
_BAR_LENGTHS = const((0, 0x80, 0xC0, 0xE0, 0xF0, 0xF8, 0xFC, 0xFE, 0xFF))  # A byte for each.

Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x")


def write(place: Place, folder: str, texts: list[str], ink: Palette, top: int, room: int) -> None:
    name, second_line = texts
    with open(folder + "/font.bmp", "rb") as file:
        parts = [_Lettering(file, second_line, _SIZES[-2:], 28)] if second_line else []
        room -= parts[0].height() + _GAP if parts else 0
        parts.insert(0, _Lettering(file, name, _SIZES, room))
        top += (room - parts[0].height()) // 2
        for part in parts:
            part.add_to(place, ink, top)
            top += part.height() + _GAP


def _ways_to_break(text: str) -> list[list[str]]:
    """Whole, or after a space or a hyphen, with the most even break first."""
    ends = [at + 1 for at, char in enumerate(text[:-1]) if char in " -"]
    ends.sort(key=lambda end: abs(2 * end - len(text) - 1))
    return [[text]] + [[text[:end].rstrip(" "), text[end:]] for end in ends[:2]]


class _Lettering:
    def __init__(self, file: Any, text: str, sizes: tuple[tuple[int, int], ...], room: int) -> None:
        ways = _ways_to_break(text)
        fonts: dict[int, Font] = {}
        has_tall_accents = any([0xC0 <= code <= 0xDE for code in map(ord, text)])
        for size, scale in sizes:
            self._scale = scale
            if size not in fonts:
                fonts[size] = Font(file, size)
            self._font = font = fonts[size]
            self._rise = font.ascent if has_tall_accents else size + 1
            for self._lines in ways:
                if self.height() <= room:
                    if max(map(font.width_of, self._lines)) * self._scale <= _WIDTH:
                        return
        self._lines = [text[: len(text) // 2], text[len(text) // 2 :]]

    def height(self) -> int:
        return (self._rise + self._font.descent) * self._scale * len(self._lines)

    def add_to(self, place: Place, ink: Palette, top: int) -> None:
        font, scale = self._font, self._scale
        for text in self._lines:
            picture = TileGrid(font.picture_of(text), pixel_shader=ink, y=self._rise - font.ascent)
            place(text, picture, _MIDDLE - picture.tile_width * scale // 2, top, scale)
            top += (self._rise + font.descent) * scale


class Font:
    """As the library wants one. It reads only the letters that are asked for."""

    def __init__(self, file: Any, size: int) -> None:
        self._file = file
        self._first_row, self.ascent, self.descent = _FONTS[size]
        self._rows = self.ascent + self.descent
        self._advances: dict[int, int] = {}
        self._glyphs: dict[int, Glyph] = {}

    def _seek(self, code: int, row: int) -> None:
        """To a letter's bar, or so many rows below it. The file's rows run upwards."""
        place = code - (32 if code < 127 else 65)
        self._file.seek(-_ROW_BYTES * (self._first_row + place * (self._rows + 1) + row + 1), 2)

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

    def picture_of(self, text: str) -> Bitmap:
        """A label's letters in one bitmap, which takes far less memory than they do."""
        picture = Bitmap(self.width_of(text), self._rows, 2)
        letters = Label(self, text=text, base_alignment=True)[0]
        for index in range(len(letters)):
            letter = letters[index]
            bitmaptools.blit(picture, letter.bitmap, letter.x, letter.y + self.ascent)
        self._glyphs.clear()
        return picture
