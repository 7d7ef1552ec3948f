"""Something to read and dismiss: a notice, a bad level, a crashed game."""

from __future__ import annotations

import traceback

from console import colors
from console.buttons import START, A, B
from console.engine import loop
from console.engine.text import Text, wrap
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


class Crash(Error):
    """The end of another program's traceback."""

    def __init__(self, report: str) -> None:
        lines = [line.strip(" ").replace('"', "") for line in report.split("\n")[1:]]
        super().__init__("It crashed", tuple(lines[-3:]))


class Fault(Error):
    """Prints the traceback, and shows its cause and the game's own last line."""

    def __init__(self, game_id: str, error: Exception) -> None:
        report = "".join(traceback.format_exception(error)).rstrip()
        print(report)
        place = ""
        for line in report.split("\n"):
            if line.startswith('  File "') and ("games/" in line or "games/" not in place):
                _, path, rest = line.split('"', 2)
                place = path.lstrip("/") + "," + rest.split(",")[1]
        cause = f"{type(error).__name__}: {error}"
        super().__init__("Game crashed", ("Game: " + game_id, place, cause))
