"""Something to read and dismiss: a notice, or an error such as a bad level."""

from __future__ import annotations

from console import colors
from console.buttons import START, A, B
from console.engine import loop
from console.engine.text import Text
from console.pages.wrapping import wrap
from console.ui.page import FOOTER, HEADER, Page


class Message(Page):
    title_color = colors.ORANGE
    hints = ("Ⓐ OK", "")

    def __init__(self, title: str, paragraphs: tuple[str, ...]) -> None:
        super().__init__()
        self.title = title
        self._paragraphs = paragraphs

    def build(self) -> None:
        super().build()
        y = HEADER + 3
        for paragraph in self._paragraphs:
            for line in wrap(paragraph[:250]):
                if y + 8 <= self.height - FOOTER:
                    self.add(Text(5, y, line))
                y += 9
            y += 3

    def on_press(self, button: int) -> None:
        if button in (A, B, START):
            loop.pop()

    def on_body_pen(self, x: int, y: int) -> None:
        self.on_press(A)


class Error(Message):
    screen = "error"
