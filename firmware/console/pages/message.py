"""Something to read and dismiss: a notice, or an error such as a bad level."""

from __future__ import annotations

from console import colors
from console.buttons import START, A, B
from console.engine import loop
from console.engine.text import Text
from console.engine.tiles import Box
from console.pages.wrapping import wrap
from console.ui.page import FOOTER, Page
from console.widgets.cards import HEADING, add_card

ONE_FILE = True  # See docs/internals/linker.md.


class Message(Page):
    title_color = colors.ORANGE
    hints = ("Ⓐ OK", "")

    def __init__(self, title: str, paragraphs: tuple[str, ...]) -> None:
        super().__init__()
        self.title = title
        self._paragraphs = paragraphs

    def build(self) -> None:
        room = self.height - FOOTER - HEADING - 6
        lines, y = [], 0
        for paragraph in filter(None, self._paragraphs):
            for line in wrap(paragraph[:250]):
                if y + 8 <= room:
                    lines.append((y, line))
                y += 9
            y += 3
        y = min(y, room)
        top = (room - y) // 2
        self.add(Box(0, 0, self.width, self.height, colors.NIGHT))
        add_card(self, top, self.width - 2, HEADING + y + 6, self.title, self.title_color)
        for y, line in lines:
            self.add(Text(5, top + HEADING + 4 + y, line))
        self.add_footer()

    def on_press(self, button: int) -> None:
        if button in (A, B, START):
            loop.pop()

    def on_body_pen(self, x: int, y: int) -> None:
        self.on_press(A)


class Error(Message):
    screen = "error"
