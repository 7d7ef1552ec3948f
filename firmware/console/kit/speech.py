"""The box of `say`: words that are typed out, a page at a time."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.buttons import A, B
from console.engine.text import FONT, Text, fit, tile_of
from console.engine.tunes import tune
from console.kit.line_ends import LINE_HEIGHT, line_end, next_start
from console.kit.panel import COLUMNS, Panel, showable

if TYPE_CHECKING:
    from typing import Any


_ROWS = const(3)
_LETTER_MS = const(20)
_TURN = tune("A5", 20)


class Speech(Panel):
    def __init__(self, turn: Any, text: str, name: str) -> None:
        super().__init__(turn)
        self._text, name = showable(text), fit(showable(name), COLUMNS - 2)
        self._row = 0
        self._start = self._at = turn.progress
        self._end = line_end(self._text, self._start, COLUMNS)
        self.every(_LETTER_MS, self._type)
        height = _ROWS * LINE_HEIGHT + 10
        top = self.height - height - 2
        self.frame(2, top, self.width - 4, height)
        if name:
            width = len(name) * FONT.width + 7
            self.frame(6, top - 10, width, 13)
            self.add(Text(10, top - 7, name, colors.YELLOW, len(name)))
        self._lines = [
            self.add(Text(7, top + 6 + row * LINE_HEIGHT, columns=COLUMNS)) for row in range(_ROWS)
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
            self._end = line_end(self._text, self._start, COLUMNS)
            self._row = _ROWS if self._start == len(self._text) else self._row + 1

    def on_press(self, button: int) -> None:
        if button != A and button != B:
            return
        if self._row < _ROWS:
            while self._row < _ROWS:
                self._type()
        elif self._start < len(self._text):
            self.play(_TURN)
            for line in self._lines:
                line._blank(0, COLUMNS)
            self._row, self.turn.progress = 0, self._start
        else:
            self.end()
            if self.turn.then:
                self.turn.then()

    def on_pen(self, x: int, y: int) -> None:
        self.on_press(A)
