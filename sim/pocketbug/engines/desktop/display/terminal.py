"""`terminalio`, and the console that a board shows until a program takes the display."""

import importlib
import re
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from pocketbug.engines.desktop.display import values
from pocketbug.engines.desktop.display.blinka import Bitmap, Palette, TileGrid

_WIDTH, _HEIGHT = 6, 12
_ASCII = range(32, 127)
# A control sequence, a title for the status bar, or one character.
_TOKEN = re.compile(r"\x1b\[([?\d;]*)([A-Za-z])|\x1b\].*?\x1b\\|(.)", re.DOTALL)


class Glyph(NamedTuple):
    bitmap: Any
    tile_index: int
    width: int
    height: int
    dx: int
    dy: int
    shift_x: int
    shift_y: int


@cache
def _sheet() -> Any:
    source = importlib.import_module("terminalio").FONT
    sheet = Bitmap(_WIDTH * len(_ASCII), _HEIGHT, 2)
    bitmaps = [source.get_glyph(codepoint).bitmap for codepoint in _ASCII]
    glyphs = [values.of_bitmap(bitmap, bitmap._data) for bitmap in bitmaps]
    values.store(sheet, np.hstack(glyphs))
    return sheet


class BuiltinFont:
    """Blinka's glyphs as a board keeps them: on one sheet, and only ASCII."""

    @property
    def bitmap(self) -> Any:
        return _sheet()

    def get_bounding_box(self) -> tuple[int, int]:
        return _WIDTH, _HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph | None:
        if codepoint not in _ASCII:
            return None
        return Glyph(_sheet(), codepoint - _ASCII.start, _WIDTH, _HEIGHT, 0, 0, _WIDTH, 0)


FONT = BuiltinFont()


class Terminal:
    """Wraps, scrolls, moves the cursor and erases. It drops other control sequences."""

    def __init__(self, scroll_area: Any, font: BuiltinFont, *, status_bar: Any = None) -> None:
        if not isinstance(font, BuiltinFont):
            raise TypeError(f"font must be of type BuiltinFont, not {type(font).__name__}")
        self._grid = scroll_area
        self._grid._read_lines = self._lines  # For VirtualBoard.text.
        self.cursor_x = self.cursor_y = 0
        self._erase(0, scroll_area.width * scroll_area.height)

    def write(self, buf: str | bytes) -> int:
        data = buf.encode() if isinstance(buf, str) else bytes(buf)
        for numbers, command, character in _TOKEN.findall(data.decode(errors="ignore")):
            if command:
                self._control(command, [int(n) if n.isdigit() else 0 for n in numbers.split(";")])
            elif character:
                self._put(character)
        return len(data)

    def _put(self, character: str) -> None:
        grid = self._grid
        if character == "\r":
            self.cursor_x = 0
        elif character == "\n":
            self.cursor_y += 1
        elif character == "\b":
            self.cursor_x = max(0, self.cursor_x - 1)
        elif ord(character) in _ASCII:
            grid[self.cursor_x, self.cursor_y] = ord(character) - _ASCII.start
            self.cursor_x += 1
        if self.cursor_x == grid.width:
            self.cursor_x, self.cursor_y = 0, self.cursor_y + 1
        if self.cursor_y == grid.height:
            self.cursor_y -= 1
            grid._tiles[: -grid.width] = grid._tiles[grid.width :]
            grid[0] = grid[0]  # With the last row's erasing, this marks the whole grid as changed.
            self._erase(self.cursor_y * grid.width, grid.height * grid.width)

    def _control(self, command: str, numbers: list[int]) -> None:
        width, height = self._grid.width, self._grid.height
        row = self.cursor_y * width
        cursor = row + self.cursor_x
        if command in "JK":
            start, end = (row, row + width) if command == "K" else (0, width * height)
            self._erase(start if numbers[0] else cursor, cursor + 1 if numbers[0] == 1 else end)
        elif command == "D":
            self.cursor_x = max(0, self.cursor_x - max(1, numbers[0]))
        elif command == "H":
            y, x = (max(1, number) for number in [*numbers, 1][:2])
            self.cursor_x, self.cursor_y = min(x, width) - 1, min(y, height) - 1

    def _erase(self, start: int, end: int) -> None:
        for index in range(start, end):
            self._grid[index] = 0

    def _lines(self) -> list[str]:
        text = "".join(chr(_ASCII.start + tile) for tile in self._grid._tiles)
        return [text[at : at + self._grid.width] for at in range(0, len(text), self._grid.width)]


class Console:
    """The program's standard output: it goes to the serial port, and to the display's terminal."""

    def __init__(self, display: Any) -> None:
        self.group = display.terminal
        self._display = display
        self._size = {"width": display.width // _WIDTH, "height": display.height // _HEIGHT}
        self._terminal: Terminal | None = None  # Most programs never print, and need no font.

    def write(self, text: str) -> int:
        print(text, end="")
        self.show(text)
        return len(text)

    def show(self, text: str) -> None:
        self._terminal = self._terminal or self._open()
        self._terminal.write(text.replace("\n", "\r\n"))

    def take_display(self) -> None:
        """When a program is over, the display shows the terminal again."""
        self.show("\nCode done running.\n")
        self.group.hidden = False
        self._display.root_group = self.group
        self._display.auto_refresh = True

    def flush(self) -> None:
        """Nothing is held back."""

    def _open(self) -> Terminal:
        palette = Palette(2)
        palette[1] = 0xFFFFFF
        grid = TileGrid(
            _sheet(), pixel_shader=palette, tile_width=_WIDTH, tile_height=_HEIGHT, **self._size
        )
        self.group.append(grid)
        return Terminal(grid, FONT)
