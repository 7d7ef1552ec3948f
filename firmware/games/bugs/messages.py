"""Draws the words around the field: its figures, and what the game says."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Cursor, Text, colors

from .rules import CRUMB_LEFT, EMPTY, FELL, REPEATS, SIZE, WALL, Rules

# A PyBadge has room for 21 characters.
PLANNING = "Ⓐ block   Ⓑ march"
MARCHING = "Ⓑ rewind  Hold Ⓐ stop"
HALTED = "Ⓐ step   SELECT run"
TRY_PRACTICE = "Pause has a practice"
SPEEDS = ("Slow", "Normal speed", "Fast", "Fastest")
BLOCKS_LEFT = ("None left", "1 left", "2 left", "3 left", "4 left", "5 left", "Many left")
LOSSES = {
    FELL: "Fell in!  Ⓑ rewind",
    CRUMB_LEFT: "Crumb left!  Ⓑ rewind",
    REPEATS: "In circles!  Ⓑ rewind",
}
# The whole row is one button to the pen, so it then names only what that does.
_FOR_THE_PEN = {
    PLANNING: "Tap here to march",
    MARCHING: "Tap here to rewind",
    HALTED: "Field: step  Here: rewind",
}

_SPEED_ARROWS = const(("▶", "▶▶", "▶▶▶", "▶▶▶▶"))
_PASSING_MS = const(1200)
_OUTER_ROWS = (SIZE - 1, 0, SIZE - 2, 1)


class Messages:
    """One line, in a row of wall if there is one."""

    def __init__(self, game: BaseGame, rules: Rules, wall_rows: list[int], cursor: Cursor) -> None:
        self._size = size = game.height // SIZE
        self.wall_row = wall_rows[-1] if wall_rows else -1
        self._rules = rules
        self._cursor = cursor
        self._lasting = ""
        self._has_pen = False
        self._strip = game.add(Box(0, 0, SIZE * size, size, colors.DEEP))
        self._text = game.add(Text(0, 0, "", columns=SIZE * size // 6))
        self._timer = game.every(_PASSING_MS, self.settle)
        self.settle()

    def say(self, passing: str, lasting: str | None = None) -> None:
        """With no row of wall, only the news of a lost march lasts."""
        if lasting is not None:
            self._lasting = lasting if self.wall_row >= 0 or self._rules.ending else ""
        self._show(passing or self._lasting)
        self._timer.restart()

    def use_pen(self) -> None:
        if not self._has_pen:
            self._has_pen = True
            self.settle()

    def settle(self) -> None:
        self._timer.stop()
        self._show(self._lasting)

    def _show(self, message: str) -> None:
        if self._has_pen and self.wall_row >= 0:
            message = _FOR_THE_PEN.get(message, message)
        self._strip.set_visible(message != "")
        self._text.set_visible(message != "")
        if message:
            y = self._size * (self._emptiest_row() if self.wall_row < 0 else self.wall_row)
            self._strip.move(0, y)
            self._text.move(2, y + (self._size - 7) // 2)
            self._text.show(message, centered=True)

    def _emptiest_row(self) -> int:
        best, least = 0, SIZE * SIZE
        for row in _OUTER_ROWS:
            things = SIZE * (self._cursor.cell // SIZE == row)
            for bug in self._rules.bugs:
                things += bug.cell // SIZE == row
            for cell in range(row * SIZE, (row + 1) * SIZE):
                things += self._rules.cells[cell] != EMPTY
            if things < least:
                best, least = row, things
        return best


def _label(game: BaseGame, x: int, y: int, text: str, color: int = colors.GREY) -> Text:
    return game.add(Text(x, y, text, color, len(text) or 1))


class Status:
    """The figures: beside the field, or on a row of wall if messages have another."""

    def __init__(self, game: BaseGame, rules: Rules) -> None:
        self._rules = rules
        wall = bytes((WALL,)) * SIZE
        rows = [row for row in range(SIZE) if rules.cells[row * SIZE : (row + 1) * SIZE] == wall]
        self.wall_rows = rows
        self._blocks: Text | None = None
        self._speed: Text | None = None
        level = game.level
        number = str(level.number) if level.number > 1 or level.has_next else ""
        par = level.keys["par"] and "Par " + level.keys["par"]
        if game.height < game.width:
            self._add_panel(game, number, par)
        elif len(rows) > 1:
            self._add_bar(game, rows[0] * 10 + 1, number, par)
        self.has_figures = self._speed is not None

    def _add_panel(self, game: BaseGame, number: str, par: str) -> None:
        game.add(Box(128, 0, 32, 128, colors.DEEP))
        if self._rules.is_puzzle:
            _label(game, 130, 3, number and "Level")
            _label(game, 130, 13, number, colors.WHITE)
            self._add_blocks(game, 130, 29)
            _label(game, 130, 38, "left")
            _label(game, 130, 52, par)
        _label(game, 130, 69, "Speed")
        self._speed = _label(game, 130, 79, _SPEED_ARROWS[-1], colors.CYAN)
        if not (self._rules.is_puzzle and self.wall_rows):  # Else that row names the buttons.
            _label(game, 130, 100, "Ⓐ put")
            _label(game, 130, 111, "Ⓑ go" * self._rules.is_puzzle)

    def _add_bar(self, game: BaseGame, y: int, number: str, par: str) -> None:
        game.add(Box(0, y - 1, 160, 10, colors.DEEP))
        if self._rules.is_puzzle:
            _label(game, 1, y, number and "Level " + number)
            self._add_blocks(game, 53, y)
            _label(game, 76, y, "left " + par)
        self._speed = _label(game, 136, y, _SPEED_ARROWS[-1], colors.CYAN)

    def _add_blocks(self, game: BaseGame, x: int, y: int) -> None:
        _label(game, x, y, "■", colors.ORANGE)
        self._blocks = game.add(Text(x + 6, y, "", columns=2))

    def draw(self, speed: int) -> None:
        if self._blocks:
            self._blocks.show_number(self._rules.blocks_left)
        if self._speed:
            self._speed.show(_SPEED_ARROWS[speed])
