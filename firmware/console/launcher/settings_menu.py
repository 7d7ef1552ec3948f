"""The console's settings."""

from __future__ import annotations

from console.engine import loop
from console.saves import settings
from console.saves.store import store
from console.ui import icons
from console.widgets.icon_menu import IconMenu

ONE_FILE = True  # See docs/internals/linker.md.

_NOTES = (
    "Of effects and music",
    "Lower saves the battery",
    "Effects play either way",
    "3-2-1 after a pause",
    "What shows at power-on",
    "Of one game, or of all",
)


class SettingsMenu(IconMenu):
    hints = ("←→ change", "Ⓑ back")
    pitch = 14 if IconMenu.height == 128 else 19

    def __init__(self) -> None:
        super().__init__("Settings")
        self.offer_option(icons.SPEAKER, settings.VOLUME)
        self.offer_option(icons.SUN, settings.BRIGHTNESS)
        self.offer_option(icons.MUSIC_NOTE, settings.MUSIC)
        self.offer_option(icons.CLOCK, settings.countdown())
        self.offer_option(icons.POWER, settings.first_screen())
        self.offer(icons.BIN, "Erase saves…", self._erase)

    def note(self, index: int) -> str:
        return store.problem or _NOTES[index]

    def _erase(self) -> None:
        from console.launcher.erase_menu import EraseMenu

        loop.push(EraseMenu())
