"""A screen of several pages."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.buttons import DOWN, LEFT, RIGHT, UP, A, B
from console.engine import loop
from console.ui.page import MOVE_TUNE, Page

if TYPE_CHECKING:
    from collections.abc import Callable


class Book(Page):
    def __init__(self, title: str, pages: int, close: Callable[[], None] = loop.pop) -> None:
        super().__init__()
        self.title = title
        self.number = 0
        self._pages = pages
        self._close = close

    def build(self) -> None:
        verb = "done" if self.number == self._pages - 1 else "next"
        place = f"  {self.number + 1}/{self._pages}" * (self._pages > 1)
        self.hints = (f"Ⓐ {verb}{place}", "Ⓑ back")
        super().build()

    def on_press(self, button: int) -> None:
        step = 1 if button in (A, RIGHT, DOWN) else -1 if button in (LEFT, UP) else 0
        if step and 0 <= self.number + step < self._pages:
            self.number += step
            self.play(MOVE_TUNE)
            self.clear()
        elif button in (A, B):
            self._close()

    def on_body_pen(self, x: int, y: int) -> None:
        self.on_press(A)
