"""The box of `choose`: a title, and rows to pick from."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.buttons import DOWN, UP, A, B
from console.engine.text import FONT, Text, fit
from console.engine.tunes import tune
from console.kit.line_ends import LINE_HEIGHT, line_end, next_start
from console.kit.panel import COLUMNS, Panel, showable

if TYPE_CHECKING:
    from typing import Any


_TITLE_ROWS = const(5)
_MENU_ROWS = const(6)
_MOVE, _PICK = tune("A5", 20), tune("E5 A5", 30)


class Choice(Panel):
    """The arrow's row is kept in `turn.progress`, so that it outlasts a pause."""

    def __init__(self, turn: Any, text: str, labels: list[str]) -> None:
        super().__init__(turn)
        text = showable(text)
        self._labels = [fit(showable(label), COLUMNS - 2) for label in labels]
        self._count = min(len(labels), _MENU_ROWS)
        self._first = 0
        longest = max([len(label) for label in self._labels])
        columns = max(8, longest + 2, min(len(text), COLUMNS - 1))
        title: list[str] = []
        start = 0
        while start < len(text) and len(title) < _TITLE_ROWS:
            end = line_end(text, start, columns)
            title.append(text[start:end])
            start = next_start(text, end)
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
        self._first = min(
            self.turn.progress, max(self._first, self.turn.progress - self._count + 1)
        )
        for row in range(self._count):
            self._lines[row].show(self._labels[self._first + row])
        self._arrow.move(self._left, self._top + (self.turn.progress - self._first) * LINE_HEIGHT)
        self._more.set_visible(self._first + self._count < len(self._labels))

    def on_press(self, button: int) -> None:
        if button == UP or button == DOWN:
            self.turn.progress = (self.turn.progress + (1 if button == DOWN else -1)) % len(
                self._labels
            )
            self.play(_MOVE)
        elif button == A:
            self.play(_PICK)
            self.end()
            self.turn.then(self.turn.progress)
        elif button == B:
            self.end()

    def on_pen(self, x: int, y: int) -> None:
        """A tap on a row picks it, one just past the rows scrolls, and any other backs out."""
        row = (y - self._top + 1) // LINE_HEIGHT
        is_row = -1 <= row <= self._count and 0 <= self._first + row < len(self._labels)
        if is_row:
            self.turn.progress = self._first + row
        if not is_row or 0 <= row < self._count:
            self.on_press(A if is_row else B)
