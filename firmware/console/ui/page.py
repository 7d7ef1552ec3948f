"""The frame of every shared screen: a heading, and a footer that says what the buttons do."""

from __future__ import annotations

from console import colors
from console.buttons import A, B
from console.engine.scene import Scene
from console.engine.text import COLUMNS, FONT, Text, centered
from console.engine.tiles import Box
from console.engine.tunes import tune

HEADER = 21
FOOTER = 11
MOVE_TUNE = tune("A5", 20)
CHOOSE_TUNE = tune("E5 A5", 40)


class Page(Scene):
    title = ""
    title_color = colors.YELLOW
    hints = ("Ⓐ choose", "Ⓑ back")
    hint_buttons = (A, B)  # What a pen tap on each hint presses.

    def build(self) -> None:
        self.add_frame()

    def add_frame(self) -> None:
        self.add(Box(0, 0, self.width, self.height, colors.NIGHT))
        self.add_header()
        self.add_footer()

    def add_header(self) -> None:
        self.add(Box(0, 0, self.width, HEADER - 2, colors.DEEP))
        self.add(Box(0, HEADER - 2, self.width, 1, colors.BLUE))
        if len(self.title) <= COLUMNS // 2:
            self.add(centered(3, self.title, self.title_color, 2))
        else:
            self.add(centered(7, self.title, self.title_color))

    def add_footer(self) -> None:
        top = self.height - FOOTER
        left, right = self.hints
        self.add(Box(0, top, self.width, FOOTER, colors.DEEP))
        self.add(Text(3, top + 2, left, colors.GREY, len(left)))
        self.add(
            Text(self.width - 2 - len(right) * FONT.width, top + 2, right, colors.GREY, len(right))
        )

    def on_pen(self, x: int, y: int) -> None:
        if y >= self.height - FOOTER:
            self.on_press(self.hint_buttons[x >= self.width // 2])
        else:
            self.on_body_pen(x, y)

    def on_body_pen(self, x: int, y: int) -> None:
        pass
