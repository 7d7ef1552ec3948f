"""A game that plays itself from its demo.txt, while the launcher is left idle."""

from __future__ import annotations

from console import TYPE_CHECKING, colors
from console.buttons import NAMES
from console.engine import loop
from console.engine.rng import Random
from console.engine.scene import Scene
from console.engine.text import Text

if TYPE_CHECKING:
    from collections.abc import Iterator

    from console.cartridge.cartridge import Cartridge
    from console.engine.host import Stage


def _commands(folder: str) -> Iterator[list[str]]:
    # It is read by the line, to leave the heap to the game.
    with open(folder + "/demo.txt", "rb") as file:
        for line in file:
            words = line.decode("utf-8").replace("\ufeff", "").partition("//")[0].split()
            if len(words) > 1:
                yield words


def prepare(game: Cartridge) -> Stage | None:
    """Set the demo's mode and its random numbers, and return its level."""
    from console.launcher.direct_start import level_meant, mode_meant

    start = {}
    for words in _commands(game.folder):
        if words[0].lower() in ("wait", "tap", "hold"):
            break
        start[words[0].lower()] = " ".join(words[1:])
    game.mode = mode_meant(game, start.get("mode", ""))
    game.random = Random(int(start.get("seed", 0)))
    if not game.has_levels:
        return None
    from console.levels import packed

    wanted = start.get("level", "")
    ready = packed.stage(game.id, wanted, game.mode)
    return ready or game.shelf().stage(level_meant(game, wanted), game.mode)


class Demo(Scene):
    """Plays a script's wait, tap, hold and release to the game. Any real press ends it."""

    screen = "launcher"

    def __init__(self, folder: str, game: Scene) -> None:
        super().__init__()
        self.folder = folder
        # The game stays on the stack below, so any scene that it pushes ends the demo. A dialogue
        # goes in between the two, and then gets the presses and the time.
        self._game = game
        self._script = self.start(self._perform())

    def _perform(self) -> Iterator[int]:
        yield 1  # A script's presses reach the frame after their time.
        for words in _commands(self.folder):
            verb = words[0].lower()
            if verb == "wait" and int(words[1]):
                yield int(words[1])
            if verb in ("tap", "hold"):
                loop.stack[-2].deliver_press(NAMES.index(words[1].upper()))
            if verb in ("tap", "release"):
                loop.stack[-2].deliver_release(NAMES.index(words[1].upper()))

    def build(self) -> None:
        self.layers.append(self._game.layers)
        self._game.stale = False
        self.add(Text(self.width - 26, self.height - 9, "DEMO", colors.NIGHT, 0, colors.YELLOW))

    def draw(self) -> None:
        loop.stack[-2].draw()

    def pass_time(self, ms: int) -> None:
        loop.stack[-2].deliver_posted()
        super().pass_time(ms)
        loop.stack[-2].pass_time(ms)
        if not self._script.running or loop.pending or loop.stack[-1] != self:
            loop.later(loop.leave)
        elif self._game.stale and len(self.layers):
            self.layers.pop(0)
            self.clear()

    def on_press(self, button: int) -> None:
        loop.leave()

    def on_pen(self, x: int, y: int) -> None:
        loop.leave()
