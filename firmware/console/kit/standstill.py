"""What `say`, `choose`, `fade` and `shake` share: the game shows, but its time stands still."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.buttons import START, UP
from console.engine import host, loop
from console.engine.scene import Scene

if TYPE_CHECKING:
    from typing import Any

    from displayio import Group

    from console.engine.game import BaseGame


class Standstill(Scene):
    """It takes the place of its Turn on the stack, and shows the game's own layers.

    Any other scene would have the whole screen sent as it opens, and again as it closes.
    """

    screen = loop.PLAY
    _is_made = False

    def __init__(self, turn: Any) -> None:
        super().__init__()
        self.turn, self._held = turn, turn._held
        self.game: BaseGame = host.game
        self._is_made = True
        # The next frame is drawn, even in a game with `fps: 30`.
        loop.undrawn = loop.frames_a_picture

    def end(self) -> None:
        at = loop.stack.index(self)
        loop.stack.pop(at)
        loop.undrawn = loop.frames_a_picture
        below = loop.stack[at - 1]
        for direction in range(UP + 1):  # A player may steer ahead of the end.
            if self.held(direction) and below is not self.game:
                below._held |= 1 << direction
            elif self.held(direction) and not below._held >> direction & 1:
                below.deliver_press(direction)

    @property
    def layers(self) -> Group:
        return self.game.layers

    @layers.setter
    def layers(self, layers: Group) -> None:
        """Ignore the layers that `Scene.__init__` makes."""

    @property
    def stale(self) -> bool:
        return self.game.stale

    @stale.setter
    def stale(self, is_stale: bool) -> None:
        if self._is_made:  # A new scene begins stale, which would send the whole screen.
            self.game.stale = is_stale

    def draw(self) -> None:
        self.game.draw()

    def deliver_press(self, button: int) -> None:
        if button == START:
            self.game.deliver_press(START)
        else:
            super().deliver_press(button)

    def deliver_release(self, button: int) -> None:
        super().deliver_release(button)
        self.game.deliver_release(button)

    def on_covered(self) -> None:
        self.let_go()
        self.redraw()
