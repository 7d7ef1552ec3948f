"""Text in the console's own font, 6 by 8 pixels a character."""

from __future__ import annotations

from displayio import Group

from console import colors
from console.engine.tiles import Inked, Sheet, ink
from console.hardware import display

# In the sheet these follow the printable ASCII characters, and Latin-1 follows them.
SYMBOLS = "←↑→↓▶♥★✓ⒶⒷ■✚…"
FONT = Sheet("/console/font.bmp", 6, 8)
LETTERS = FONT.picture  # The simulator finds the text on the screen by this bitmap.
COLUMNS = 26  # Characters across the screen.

_ZERO = ord("0") - 32
_MINUS = ord("-") - 32
_LATIN = 95 + len(SYMBOLS) - 0xA0

# A board allocates a character the first time that it becomes a str. Doing that now keeps it out of
# play.
for _code in range(32, 127):
    chr(_code)
list(SYMBOLS)


def tile_of(char: str) -> int:
    code = ord(char)
    if 32 <= code < 127:
        return code - 32
    if 0xA0 <= code <= 0xFF:
        return code + _LATIN
    return 95 + SYMBOLS.find(char) if char in SYMBOLS else ord("?") - 32


def fit(text: str, columns: int) -> str:
    return text if len(text) <= columns else text[: columns - 1] + "…"


class Text(Inked):
    """A line of `columns` characters. Without that it grows to fit what it is shown."""

    _grows = False
    _below: Text | None = None  # The lines after a line break: see line_breaks.py.

    def __init__(
        self,
        x: int,
        y: int,
        text: object = "",
        color: int = colors.WHITE,
        columns: int = 0,
        background: int | None = None,
        scale: int = 1,
    ) -> None:
        if scale not in (1, 2, 3):
            raise ValueError("a Text's scale is 1, 2 or 3")
        line = text if isinstance(text, str) and "\n" not in text else ""
        self._columns = columns or len(line) or 1
        self._shown: object = line
        tiles = FONT.new_tiles(0, 0, self._columns, 1, 0, ink(color, background))
        is_bare = scale == 1 and columns and line == text
        super().__init__(tiles, None if is_bare else Group(scale=scale))
        if not columns:
            self._grows = True
        self.move(x, y)
        column = 0
        for byte in line.encode():  # This is three times as quick as `show`, but makes garbage.
            if byte & 0xC0 != 0x80 and column < self._columns:
                tiles[column] = byte - 32 if 32 <= byte < 127 else tile_of(line[column])
                column += 1
        if line != text:
            Text.show(self, text)

    def show(self, text: object, centered: bool = False) -> None:
        if text == self._shown:
            return
        self._shown = text
        if not isinstance(text, str):
            text = str(text)
            if not isinstance(self._shown, (int, float)):  # A list may change meanwhile.
                self._shown = text
        if self._below or "\n" in text:
            from console.engine.line_breaks import show_lines_below

            text = show_lines_below(self, text, centered, Text)
        if self._grows and len(text) > self._columns:
            self._grow(len(text))
        column = max(0, self._columns - len(text)) // 2 if centered else 0
        self._blank(0, column)
        tiles = self._tiles
        for char in text:
            if column < self._columns:
                tile = tile_of(char)
                if tiles[column] != tile:
                    tiles[column] = tile
                column += 1
        self._blank(column, self._columns)

    def show_number(self, number: int, digits: int = 1) -> None:
        """Show a whole number at the right, with zeros before it up to `digits`."""
        if number == self._shown:
            return
        self._shown = number
        signs = int(number < 0)
        number = abs(number)
        if self._grows:
            while digits < 9 and number >= 10**digits:
                digits += 1
            self._grow(max(digits + signs, self._columns))
        if self._columns - signs < 9:  # Nine digits or more need no limit.
            number = min(number, 10 ** (self._columns - signs) - 1)
        digits = min(digits, self._columns - signs)
        for digit in range(self._columns):
            if number or digit < digits:
                tile = _ZERO + number % 10
            else:
                tile, signs = signs * _MINUS, 0
            if self._tiles[self._columns - 1 - digit] != tile:
                self._tiles[self._columns - 1 - digit] = tile
            number //= 10

    def _grow(self, columns: int) -> None:
        """Growing makes garbage, so it adds spare columns, unless a background would show them."""
        palette = self._palette()
        is_clear = palette.is_transparent(0)
        if self._tiles.width < (max(columns, 8) if is_clear else columns):
            capacity = max(8, columns * 3 // 2) if is_clear else columns
            self._swap(FONT.new_tiles(0, 0, capacity, 1, 0, palette))
        self._columns = columns

    def _blank(self, start: int, end: int) -> None:
        for column in range(start, end):
            if self._tiles[column]:
                self._tiles[column] = 0


def centered(y: int, text: str, color: int = colors.WHITE, scale: int = 1) -> Text:
    text = fit(text, COLUMNS // scale)
    x = (display.WIDTH - len(text) * FONT.width * scale + scale) // 2
    return Text(x, y, text, color, len(text), scale=scale)
