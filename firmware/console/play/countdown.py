"""Three, two, one over the game's picture, on the way back from a pause."""

from __future__ import annotations

from micropython import const

from console import colors
from console.buttons import START, UP
from console.engine import loop
from console.engine.scene import Scene
from console.engine.text import Text
from console.engine.tiles import Box
from console.ui.page import CHOOSE_TUNE, MOVE_TUNE

_BEAT_MS = const(450)


class Countdown(Scene):
    screen = "paused"
    repeats = False

    def __init__(self, game: Scene) -> None:
        super().__init__()
        self._game = game
        self.backdrop = game.layers
        self._left = 3
        self.every(_BEAT_MS, self._count)
        self.play(MOVE_TUNE)

    def build(self) -> None:
        x, y = self.width // 2 - 10, self.height // 2 - 11
        self.add(Box(x, y, 20, 22, colors.YELLOW))
        self.add(Box(x + 2, y + 2, 16, 18, colors.NIGHT))
        self._number = self.add(Text(x + 5, y + 4, "", colors.YELLOW, 1, scale=2))

    def draw(self) -> None:
        self._number.show_number(self._left)

    def on_press(self, button: int) -> None:
        if button == START:
            loop.pop()
            self._game.deliver_press(START)

    def _count(self) -> None:
        self._left -= 1
        self.play(MOVE_TUNE if self._left else CHOOSE_TUNE)
        if not self._left:
            loop.pop()
            for direction in range(UP + 1):  # A player steers ahead of the start.
                if self.held(direction):
                    self._game.deliver_press(direction)
