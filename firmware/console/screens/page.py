"""The frame of every shared screen: a heading, and a footer that says what the buttons do."""

from __future__ import annotations

from displayio import Group

from console import colors
from console.buttons import A, B
from console.scene import Scene
from console.sound import tune
from console.text import COLUMNS, FONT, Text, centered
from console.tiles import Box, Drawing

HEADER = 21
FOOTER = 11
MOVE_TUNE = tune("A5", 20)
CHOOSE_TUNE = tune("E5 A5", 40)
REFUSE_TUNE = tune("D3", 80)


def wrap(text: str, columns: int = COLUMNS - 1) -> list[str]:
    """Break at spaces, and inside only those words that are longer than a line."""
    lines = []
    while len(text) > columns:
        space = text.rfind(" ", 0, columns + 1)
        end = space if space > 0 else columns
        lines.append(text[:end])
        text = text[end:].lstrip()
    lines.append(text)
    return lines


def heading(y: int, text: str, color: int = colors.YELLOW) -> Drawing:
    """Centred in a band 16 pixels high, at double size if that fits."""
    if len(text) > COLUMNS // 2:
        return centered(y + 4, text, color)
    group = Group(scale=2, x=Page.width // 2 - len(text) * FONT.width + 1, y=y)
    group.append(Text(0, 0, text, color).layer)
    return Drawing(group)


class Page(Scene):
    title = ""
    title_color = colors.YELLOW
    hints = ("Ⓐ choose", "Ⓑ back")
    hint_buttons = (A, B)  # What a pen tap on each hint presses.

    def build(self) -> None:
        self.add(Box(0, 0, self.width, self.height, colors.NIGHT))
        self.add(Box(0, 0, self.width, HEADER - 1, colors.DEEP))
        self.add(heading(3, self.title, self.title_color))
        self.add_footer()

    def add_footer(self) -> None:
        top = self.height - FOOTER
        left, right = self.hints
        self.add(Box(0, top, self.width, FOOTER, colors.DEEP))
        self.add(Text(3, top + 2, left, colors.GREY))
        self.add(Text(self.width - 2 - len(right) * FONT.width, top + 2, right, colors.GREY))

    def on_pen(self, x: int, y: int) -> None:
        if y >= self.height - FOOTER:
            self.on_press(self.hint_buttons[x >= self.width // 2])
        else:
            self.on_body_pen(x, y)

    def on_body_pen(self, x: int, y: int) -> None:
        pass
