"""A menu of options: the console's settings, or a game's."""

from __future__ import annotations

from console.saves import settings
from console.saves.settings import Option
from console.saves.store import store
from console.ui.menu import Menu, spread
from console.ui.page import CHOOSE_TUNE


class Options(Menu):
    hints = ("←→ change", "Ⓑ back")

    def __init__(self, title: str, options: list[Option], notes: tuple[str, ...] = ()) -> None:
        super().__init__(title)
        self._options = options
        self._notes = notes

    def count(self) -> int:
        return len(self._options)

    def label(self, index: int) -> str:
        return spread(self._options[index].name, self._options[index].chosen())

    def note(self, index: int) -> str:
        return store.problem or (self._notes[index] if self._notes else "")

    def choose(self, index: int) -> None:
        self.adjust(1)

    def adjust(self, step: int) -> None:
        self._options[self.index].step(step)
        self.play(CHOOSE_TUNE)
        self.relabel()


def settings_menu() -> Options:
    options = [settings.VOLUME, settings.BRIGHTNESS, settings.MUSIC]
    options += [settings.countdown(), settings.first_screen()]
    notes = (
        "Of effects and music",
        "Lower saves the battery",
        "Effects play either way",
        "3-2-1 after a pause",
        "What shows at power-on",
    )
    return Options("Settings", options, notes)
