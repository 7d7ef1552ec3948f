"""The ways in which a game stops its time for a moment: words, a menu, a fade and a shake.

Each waits on the stack as a small scene, a Turn. Its real code is on the heap only while it is on
the screen, so a pause or a result can have that memory.
"""

from __future__ import annotations

from console import TYPE_CHECKING, loader
from console.engine import host, loop
from console.engine.scene import Scene

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any


def say(text: object, then: Callable[[], object] | None = None, name: object = "") -> None:
    Turn(_speech, then, str(text).strip(), str(name or ""))


def choose(title: object, rows: Iterable[object], then: Callable[[int], object]) -> None:
    labels = [] if isinstance(rows, str) else [str(row) for row in rows]
    if not labels or not then:  # type: ignore[truthy-function]
        raise TypeError('write choose("Shop", ["Buy", "Leave"], self.chosen)')
    Turn(_choice, then, str(title), labels)


def fade(then: Callable[[], object] | None = None, ms: int = 400) -> None:
    Turn(_fade, then, int(ms))


def shake(pixels: int = 3) -> None:
    Turn(_shake, None, int(pixels))


def _speech() -> Any:
    from console.kit.speech import Speech

    return Speech


def _choice() -> Any:
    from console.kit.choice import Choice

    return Choice


def _fade() -> Any:
    from console.kit.transitions import Fade

    return Fade


def _shake() -> Any:
    from console.kit.transitions import Shake

    return Shake


class Turn(Scene):
    """Stands in for an interlude until that is on top, and then loads and opens it.

    It goes on the stack just above the game, so the one that was asked for first is on top.
    """

    screen = loop.PLAY

    def __init__(self, load: Callable[[], Any], then: Any, *values: object) -> None:
        # These would fail later, where a fault would no longer name the author's line.
        if then is not None and not callable(then):
            raise TypeError("`then` needs a function, with no brackets after it")
        if host.game not in loop.stack:
            raise RuntimeError("this needs a running game: call it in setup or later")
        super().__init__()
        self._load, self.then, self._values = load, then, values
        self.progress = 0  # How far the player has got, in case a pause closes the interlude.
        self.stale = host.game.stale
        loop.stack.insert(loop.stack.index(host.game) + 1, self)

    def _open(self) -> Any:
        before = loader.loaded()
        opened = self._load()(self, *self._values)
        loader.unload_since(before)  # The code is freed with its scene.
        loop.stack[loop.stack.index(self)] = opened
        return opened

    def pause(self) -> None:
        host.game._session.pause()

    def build(self) -> None:
        self.layers, host.game.stale = host.game.layers, False

    def draw(self) -> None:
        host.game.draw()

    def pass_time(self, ms: int) -> None:
        self._open()

    def deliver_press(self, button: int) -> None:
        self._open().deliver_press(button)

    def deliver_release(self, button: int) -> None:
        super().deliver_release(button)
        host.game.deliver_release(button)

    def on_covered(self) -> None:
        super().on_covered()
        host.game.stale = True
