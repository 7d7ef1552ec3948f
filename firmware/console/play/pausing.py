"""One pause: its menu, its help, and the countdown before the game goes on."""

from __future__ import annotations

from console import TYPE_CHECKING, loader
from console.engine import loop
from console.hardware.sound import speaker
from console.play.countdown import Countdown
from console.play.pause import Pause
from console.saves import settings

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.cartridge.cartridge import Cartridge
    from console.engine.game import BaseGame

ONE_FILE = True  # See docs/internals/linker.md.


class Pausing:
    def __init__(
        self,
        cartridge: Cartridge,
        game: BaseGame,
        restart: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._cartridge = cartridge
        self._game = game
        self._restart = restart
        self._leave = leave

    def show_menu(self) -> None:
        ways_on = self._restart, self._leave, self._resume, self._show_help
        loop.push(Pause(self._cartridge, self._game, *ways_on))

    def _show_help(self) -> None:
        speaker.hush()
        before = loader.loaded()
        from console.pages.help import Help

        page = Help(self._cartridge, loop.pop)
        loader.unload(*loader.loaded_since(before))  # The code is freed with its scene.
        page.screen = "paused"
        loop.push(page)

    def _resume(self) -> None:
        if self._cartridge.about.first("countdown") == "yes" and settings.countdown().index:
            loop.push(Countdown(self._game))
