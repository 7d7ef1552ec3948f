"""Something to read and dismiss: a notice, a bad level, a crashed game."""

from __future__ import annotations

import traceback

from console import TYPE_CHECKING, colors, loop
from console.buttons import START, A, B
from console.saves.store import FULL, store
from console.screens.page import FOOTER, HEADER, Page
from console.text import Text, wrap

if TYPE_CHECKING:
    from console.level import LevelError


class Message(Page):
    title_color = colors.ORANGE
    hints = ("Ⓐ OK", "")

    def __init__(self, title: str, *paragraphs: str) -> None:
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


class Error(Message):
    screen = "error"


def save() -> None:
    """Commit the saves, and say so if they do not fit. The launcher tells of other problems."""
    if store.commit() == FULL:
        loop.push(Message("Not saved", FULL + ".", "Delete a level of your own to make room."))


def level_error(name: str, error: LevelError) -> Error:
    place = f"{name}, line {error.line}" if error.line else name
    print(f"{place}: {error.cause}")
    return Error("Bad level", place, error.cause)


def fault(game_id: str, error: Exception) -> Error:
    """Print the traceback, and make a screen of its cause and the game's own last line."""
    report = "".join(traceback.format_exception(error)).rstrip()
    print(report)
    place = ""
    for line in report.split("\n"):
        if line.startswith('  File "') and ("games/" in line or "games/" not in place):
            _, path, rest = line.split('"', 2)
            place = path.lstrip("/") + "," + rest.split(",")[1]
    return Error("Game crashed", "Game: " + game_id, place, f"{type(error).__name__}: {error}")
