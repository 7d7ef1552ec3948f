"""The pause menu. It hides the game, and shows what the game's buttons do."""

from __future__ import annotations

from console import TYPE_CHECKING, colors, loop
from console.buttons import START
from console.screens.menu import Menu
from console.screens.page import FOOTER
from console.text import centered

if TYPE_CHECKING:
    from console.game import BaseGame
    from console.session import Session

_OWN_ROWS = 3


class Pause(Menu):
    screen = "paused"
    hints = ("Ⓐ choose", "Ⓑ resume")
    pitch = 11 if Menu.height == 128 else 14

    def __init__(self, session: Session, game: BaseGame) -> None:
        super().__init__("Paused")
        self._buttons = session.about.all("buttons", game.mode)
        self.rows = [("Resume", loop.pop), ("Restart", session.rematch), ("Quit", session.quit)]
        self.rows.extend(game.pause_rows())

    def build(self) -> None:
        super().build()
        y = self.height - FOOTER - 1 - 9 * len(self._buttons)
        for line in self._buttons:
            self.add(centered(y, line, colors.CYAN))
            y += 9

    def choose(self, index: int) -> None:
        if index >= _OWN_ROWS:
            loop.pop()
        super().choose(index)

    def on_press(self, button: int) -> None:
        if button == START:
            loop.pop()
        else:
            super().on_press(button)
