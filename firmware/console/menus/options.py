"""A game's options, each with the words that about.txt has for it."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.pages.wrapping import wrap
from console.saves.store import store
from console.ui import icons
from console.ui.page import FOOTER, HEADER
from console.widgets.icon_menu import IconMenu

if TYPE_CHECKING:
    from console.cartridge.cartridge import Cartridge

ONE_FILE = True  # See docs/internals/linker.md.


class Options(IconMenu):
    hints = ("←→ change", "Ⓑ back")
    note_height = 21

    def __init__(self, game: Cartridge) -> None:
        super().__init__("Options")
        self._about = game.about
        for option in game.options:
            self.offer_option(icons.SLIDERS, option)
        space = self.height - HEADER - FOOTER - self.note_height
        self.pitch = max(14, min(22, space // len(self.rows)))

    def note(self, index: int) -> str:
        name = self.rows[index][0].encode().lower().decode("utf-8")
        for_all = self._about.all("note")
        notes = [note for note in self._about.all("note", name) if note not in for_all]
        return store.problem or "\n".join(wrap(notes[0] if notes else ""))
