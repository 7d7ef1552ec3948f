"""A list to choose from, a page at a time."""

from __future__ import annotations

from console import TYPE_CHECKING, colors
from console.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from console.engine import loop
from console.engine.text import COLUMNS, Text, fit
from console.engine.tiles import Box
from console.ui.page import CHOOSE_TUNE, FOOTER, HEADER, MOVE_TUNE, Page

if TYPE_CHECKING:
    from collections.abc import Callable

    Row = tuple[str, Callable[[], object]]

LABEL_COLUMNS = 23


def spread(left: str, right: str) -> str:
    """A label with something at its right end."""
    left = fit(left, LABEL_COLUMNS - len(right) - 1)
    return left + " " * (LABEL_COLUMNS - len(left) - len(right)) + right


class Menu(Page):
    """Fill `rows`, or override count, label and choose."""

    note_height = 10
    top = HEADER
    pitch = 11 if Page.height == 128 else 14

    def __init__(self, title: str, index: int = 0, close: Callable[[], None] = loop.pop) -> None:
        super().__init__()
        self.title = title
        self.rows: list[Row] = []
        self.index = index
        self._close = close
        self._shown = -1
        self._labels: list[Text] = []

    @property
    def page_size(self) -> int:
        return (self.height - self.top - FOOTER - self.note_height) // self.pitch

    def count(self) -> int:
        return len(self.rows)

    def label(self, index: int) -> str:
        return self.rows[index][0]

    def label_color(self, index: int) -> int:
        return colors.WHITE

    def note(self, index: int) -> str:
        """A line about the selected row."""
        return ""

    def choose(self, index: int) -> None:
        self.rows[index][1]()

    def adjust(self, step: int) -> None:
        """LEFT and RIGHT turn the page."""
        if self.count() > self.page_size:
            self.select(max(0, min(self.count() - 1, self.index + step * self.page_size)))

    def back(self) -> None:
        self._close()

    def select(self, index: int) -> None:
        if index // self.page_size != self.index // self.page_size:
            self.clear()
        self.index = index
        self.play(MOVE_TUNE)

    def relabel(self) -> None:
        """Show the selected row's new label."""
        if self._labels:
            self._labels[self.index % self.page_size].show(self.label(self.index))
        self._shown = -1

    def clear(self) -> None:
        super().clear()
        self._labels = []

    def build(self) -> None:
        super().build()
        self._bar = self.add(Box(2, 0, self.width - 4, max(9, self.pitch - 1), colors.SLATE))
        self._arrow = self.add(Text(5, 0, "▶", colors.YELLOW, 1))
        first = self.index - self.index % self.page_size
        for index in range(first, min(self.count(), first + self.page_size)):
            label, y = fit(self.label(index), LABEL_COLUMNS), self._row_y(index - first)
            self._labels.append(
                self.add(Text(14, y, label, self.label_color(index), LABEL_COLUMNS))
            )
        if self.note_height:
            self._note = self.add(Text(2, self.height - FOOTER - 9, "", colors.CYAN, COLUMNS))
        if self.count() > self.page_size:  # A scroll bar.
            track = self.page_size * self.pitch
            pages = (self.count() - 1) // self.page_size + 1
            y = self.top + track * (first // self.page_size) // pages
            self.add(Box(self.width - 1, y, 1, max(2, track // pages), colors.GREY))
        self._shown = -1

    def _row_y(self, row: int) -> int:
        return self.top + row * self.pitch + max(9, self.pitch - 1) // 2 - 2

    def draw(self) -> None:
        if self._shown != self.index:
            self._shown = self.index
            row = self.index % self.page_size
            self._bar.move(2, self.top + 1 + row * self.pitch)
            self._arrow.move(5, self._row_y(row))
            if self.note_height:
                self._note.show(self.note(self.index), centered=True)

    def on_press(self, button: int) -> None:
        if button == UP or button == DOWN:
            self.select((self.index + (1 if button == DOWN else -1)) % self.count())
        elif button == LEFT or button == RIGHT:
            self.adjust(1 if button == RIGHT else -1)
        elif button == A or button == START:
            self.play(CHOOSE_TUNE)
            self.choose(self.index)
        elif button == B:
            self.back()

    def on_body_pen(self, x: int, y: int) -> None:
        row = (y - self.top) // self.pitch
        index = self.index - self.index % self.page_size + row
        if row >= self.page_size:
            if self.count() > self.page_size:
                self.adjust(1 if x >= self.width // 2 else -1)
        elif row >= 0 and index < self.count():
            self.index = index
            self.on_press(A)
