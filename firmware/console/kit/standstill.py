"""What `say`, `choose`, `fade` and `shake` share: the game shows, but its time stands still."""

from __future__ import annotations

import gc

from console import TYPE_CHECKING, loader
from console.buttons import START, UP
from console.engine import host, loop
from console.engine.scene import Scene

if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group

    from console.engine.game import BaseGame
_borrowed: list[str] = []  # The modules that were loaded for the standstills on the stack.


def check_action(action: object, example: str) -> None:
    """It is called later, where a fault would no longer name the author's line."""
    if not callable(action):
        raise TypeError("this needs a function, with no brackets after it, as in " + example)


class Standstill(Scene):
    """It lies on the stack just above the game, and has the game's layers for its own.

    Any other scene would have the whole screen sent as it opens, and again as it closes.
    Those that are begun together take turns, the first one first.
    """

    screen = loop.PLAY
    _is_made = False

    def __init__(self) -> None:
        super().__init__()
        if host.game not in loop.stack:
            raise RuntimeError("this needs a game that is being played: call it in setup or later")
        self.game: BaseGame = host.game
        self._is_made = True

    def begin(self, modules_before: tuple[str, ...]) -> None:
        _borrowed.extend(loader.loaded_since(modules_before))
        loop.undrawn = loop.frames_a_picture  # All of the change falls into this one frame.
        at = loop.stack.index(self.game) + 1
        loop.stack.insert(at, self)
        if loop.stack[-1] is self or not isinstance(loop.stack[at + 1], Standstill):
            self.take_turn()

    def take_turn(self) -> None:
        """All that came before it have ended."""

    def end(self, then: Callable[[], object] | None) -> None:
        """What `then` begins comes after those that are waiting."""
        at = loop.stack.index(self)
        loop.stack.pop(at)
        below = loop.stack[at - 1]
        if isinstance(below, Standstill):
            below.take_turn()
        for direction in range(UP + 1):  # A player may steer ahead of the end.
            if self.held(direction) and isinstance(below, Standstill):
                below._held |= 1 << direction
            elif self.held(direction) and not below._held >> direction & 1:
                below.deliver_press(direction)
        if then:
            then()
        loop.undrawn = loop.frames_a_picture
        if not any([isinstance(scene, Standstill) for scene in loop.stack]):
            loader.unload(*_borrowed)
            gc.collect()  # Here it goes unseen, and play makes no garbage after it.

    @property
    def layers(self) -> Group:
        return self.game.layers

    @layers.setter
    def layers(self, layers: Group) -> None:
        """A new scene makes its own, which are not wanted."""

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
