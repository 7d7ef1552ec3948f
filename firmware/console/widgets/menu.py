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


def spread(left: str, right: str, columns: int = LABEL_COLUMNS) -> str:
    """A label with something at its right end."""
    left = fit(left, columns - len(right) - 1)
    return left + " " * (columns - len(left) - len(right)) + right if right else left


class Menu(Page):
    """Fill `rows`, or override count, label and choose."""

    note_height = 10
    top = HEADER
    left = 2
    indent = 12  # How far the labels are from `left`.
    columns = LABEL_COLUMNS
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
        """About the selected row: a line, or two if `note_height` has room."""
        return ""

    def note_lines(self, index: int) -> list[str]:
        return self.note(index).split("\n")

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
        width, height = self.width - 2 * self.left, max(9, self.pitch - 1)
        self._bar = self.add(Box(self.left, 0, width, height, colors.SLATE))
        self._arrow = self.add(Text(0, 0, "▶", colors.YELLOW, 1))
        first = self.index - self.index % self.page_size
        for index in range(first, min(self.count(), first + self.page_size)):
            self._labels.append(self.add_row(index, self._row_y(index - first)))
        bottom = self.height - FOOTER
        self._notes = [
            self.add(Text(2, y, "", colors.CYAN, COLUMNS))
            for y in range(bottom + 1 - self.note_height, bottom - 7, 9)
        ]
        if self.count() > self.page_size:  # A scroll bar.
            track = self.page_size * self.pitch
            pages = (self.count() - 1) // self.page_size + 1
            y = self.top + track * (first // self.page_size) // pages
            self.add(Box(self.width - 1, y, 1, max(2, track // pages), colors.GREY))
        self._shown = -1

    def add_row(self, index: int, y: int) -> Text:
        label, color = fit(self.label(index), self.columns), self.label_color(index)
        return self.add(Text(self.left + self.indent, y, label, color, self.columns))

    def _row_y(self, row: int) -> int:
        return self.top + row * self.pitch + max(9, self.pitch - 1) // 2 - 2

    def draw(self) -> None:
        if self._shown != self.index:
            self._shown = self.index
            row = self.index % self.page_size
            self._bar.move(self.left, self.top + 1 + row * self.pitch)
            self._arrow.move(self.left + 2, self._row_y(row))
            lines = self.note_lines(self.index)
            for line in range(len(self._notes)):
                self._notes[line].show(lines[line] if line < len(lines) else "", centered=True)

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
