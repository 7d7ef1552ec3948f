"""A menu on a card, over the picture of the scene that opened it."""

from __future__ import annotations

from console.engine import loop
from console.widgets.cards import HEADING, add_card, add_shade
from console.widgets.icon_menu import IconMenu


class Dialog(IconMenu):
    note_height = 0

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.backdrop = loop.stack[-1].layers

    def lay_out(self, top: int, room_for_words: int, columns: int) -> None:
        """Call it once all rows are there. Words go between the heading and the rows."""
        self.columns = columns
        self.left = max(1, (self.width - 6 * columns - self.indent - 4) // 2)
        self._card_top = top
        self.top = top + HEADING + 1 + room_for_words

    @property
    def page_size(self) -> int:
        return len(self.rows)

    def add_frame(self) -> None:
        add_shade(self)
        height = self.top + self.pitch * len(self.rows) + 3 - self._card_top
        width = self.width - 2 * self.left + 2
        add_card(self, self._card_top, width, height, self.title, self.title_color)
