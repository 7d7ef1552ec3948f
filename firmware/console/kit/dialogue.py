"""Boxes over the game: one that says something, and one that asks the player to choose."""

from __future__ import annotations

from displayio import Group
from micropython import const

from console import TYPE_CHECKING, colors
from console.buttons import DOWN, UP, A, B
from console.engine.text import FONT, Text, fit, tile_of
from console.engine.tiles import Box
from console.engine.tunes import tune
from console.kit.line_ends import LINE_HEIGHT, line_end, next_start
from console.kit.standstill import Standstill, check_action

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeVar

    from console.engine.tiles import Drawing

    D = TypeVar("D", bound=Drawing)

_COLUMNS = const(24)
_ROWS = const(3)
_TITLE_ROWS = const(5)
_MENU_ROWS = const(6)
_LETTER_MS = const(20)
_MOVE, _PICK = tune("A5", 20), tune("E5 A5", 30)


class _Panel(Standstill):
    """It joins the game's drawings only as it is first drawn, so that it lies over them all."""

    _parent: Group | None = None

    def __init__(self) -> None:
        super().__init__()
        self._parts = Group()

    def add(self, drawing: D) -> D:
        self._parts.append(drawing.layer)
        return drawing

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        """Four lines with round corners. A white box under the dark one would be sent as well."""
        for edge in (y, y + height - 1):
            self.add(Box(x + 1, edge, width - 2, 1, colors.WHITE))
        for edge in (x, x + width - 1):
            self.add(Box(edge, y + 1, 1, height - 2, colors.WHITE))
        self.add(Box(x + 1, y + 1, width - 2, height - 2, colors.NIGHT))

    def draw(self) -> None:
        super().draw()
        if self._parent is not self.layers:  # A game may clear its drawings in `draw`.
            self._take_down()
            self._parent = self.layers
            self._parent.append(self._parts)

    def _take_down(self) -> None:
        if self._parent is not None:
            self._parent.remove(self._parts)

    def end(self, then: Callable[[], object] | None) -> None:
        self._take_down()
        super().end(then)


class Speech(_Panel):
    def __init__(self, text: object, then: Callable[[], object] | None, name: object) -> None:
        super().__init__()
        if then is not None:
            check_action(then, 'say("Hello", self.go_on)')
        self._text, self._then = str(text).strip(), then
        self._name = fit(str(name or ""), _COLUMNS - 2)
        self._row = self._start = self._at = 0
        self._end = line_end(self._text, 0, _COLUMNS)
        self.every(_LETTER_MS, self._type)

    def take_turn(self) -> None:
        height = _ROWS * LINE_HEIGHT + 10
        top = self.height - height - 2
        self.frame(2, top, self.width - 4, height)
        if self._name:
            width = len(self._name) * FONT.width + 7
            self.frame(6, top - 10, width, 13)
            self.add(Text(10, top - 7, self._name, colors.YELLOW, len(self._name)))
        self._lines = [
            self.add(Text(7, top + 6 + row * LINE_HEIGHT, columns=_COLUMNS)) for row in range(_ROWS)
        ]
        self._prompt = self.add(
            Text(self.width - 14, top + height - 6, "Ⓐ", colors.YELLOW, 1, colors.NIGHT)
        )

    def draw(self) -> None:
        super().draw()
        self._prompt.set_visible(self._row == _ROWS and self.time_ms % 800 < 550)

    def _type(self) -> None:
        """Add a letter to the page, unless that is full."""
        if self._row == _ROWS:
            return
        if self._at < self._end:
            if tile := tile_of(self._text[self._at]):
                self._lines[self._row]._tiles[self._at - self._start] = tile
            self._at += 1
        else:
            self._start = self._at = next_start(self._text, self._end)
            self._end = line_end(self._text, self._start, _COLUMNS)
            self._row = _ROWS if self._start == len(self._text) else self._row + 1

    def on_press(self, button: int) -> None:
        if button != A and button != B:
            return
        if self._row < _ROWS:
            while self._row < _ROWS:
                self._type()
        elif self._start < len(self._text):
            self.play(_MOVE)
            for line in self._lines:
                line._blank(0, _COLUMNS)
            self._row = 0
        else:
            self.end(self._then)

    def on_pen(self, x: int, y: int) -> None:
        self.on_press(A)


class Choice(_Panel):
    def __init__(
        self, title: object, rows: Iterable[object], then: Callable[[int], object]
    ) -> None:
        super().__init__()
        check_action(then, 'choose("Shop", ["Buy", "Leave"], self.chosen)')
        labels = [] if isinstance(rows, str) else [fit(str(row), _COLUMNS - 2) for row in rows]
        if not labels:
            raise ValueError('choose needs a list of rows, such as ["Yes", "No"]')
        self._title, self._labels, self._then = str(title), labels, then
        self._count = min(len(labels), _MENU_ROWS)
        self._index = self._first = 0

    def take_turn(self) -> None:
        longest = max([len(label) for label in self._labels])
        columns = max(8, longest + 2, min(len(self._title), _COLUMNS - 1))
        title, start = [], 0
        while start < len(self._title) and len(title) < _TITLE_ROWS:
            end = line_end(self._title, start, columns)
            title.append(self._title[start:end])
            start = next_start(self._title, end)
        heading = len(title) * LINE_HEIGHT + 3 if title else 0
        width, height = columns * FONT.width + 11, heading + self._count * LINE_HEIGHT + 10
        x, y = (self.width - width) // 2, max(0, self.height - height) // 2
        self.frame(x, y, width, height)
        for row, line in enumerate(title):
            self.add(Text(x + 6, y + 6 + row * LINE_HEIGHT, line, colors.YELLOW, columns))
        self._left, self._top = x + 6, y + 6 + heading
        self._lines = [
            self.add(Text(x + 15, self._top + row * LINE_HEIGHT, columns=longest or 1))
            for row in range(self._count)
        ]
        self._arrow = self.add(Text(0, 0, "▶", colors.YELLOW, 1))
        self._more = self.add(Text(x + width - 9, y + height - 11, "↓", colors.GREY, 1))

    def draw(self) -> None:
        super().draw()
        self._first = min(self._index, max(self._first, self._index - self._count + 1))
        for row in range(self._count):
            self._lines[row].show(self._labels[self._first + row])
        self._arrow.move(self._left, self._top + (self._index - self._first) * LINE_HEIGHT)
        self._more.set_visible(self._first + self._count < len(self._labels))

    def on_press(self, button: int) -> None:
        if button == UP or button == DOWN:
            self._index = (self._index + (1 if button == DOWN else -1)) % len(self._labels)
            self.play(_MOVE)
        elif button == A:
            self.play(_PICK)
            self.end(self._answer)
        elif button == B:
            self.end(None)

    def _answer(self) -> None:
        self._then(self._index)

    def on_pen(self, x: int, y: int) -> None:
        """A tap on a row picks it, one just past the rows scrolls, and any other backs out."""
        row = (y - self._top + 1) // LINE_HEIGHT
        is_row = -1 <= row <= self._count and 0 <= self._first + row < len(self._labels)
        if is_row:
            self._index = self._first + row
        if not is_row or 0 <= row < self._count:
            self.on_press(A if is_row else B)
