"""Picks one of the game's level files for the editor to start from."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.editor.proof import start_from
from console.engine import loop
from console.level import Format, LevelError
from console.levels.listing import LevelList
from console.levels.shelf import Shelf
from console.pages import notices
from console.widgets.menu import Menu

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.editor.draft import Draft

ONE_FILE = True  # See docs/internals/linker.md.


class Copier(Menu):
    hints = ("Ⓐ copy", "Ⓑ back")

    def __init__(self, game_id: str, draft: Draft, form: Format, done: Callable[[], None]) -> None:
        super().__init__("Copy a level", close=lambda: loop.later(done))
        self._draft = draft
        self._shelf = Shelf(game_id, form)
        self._levels = LevelList(Format(), game_id, "")  # A plain Format lists every mode's.

    def count(self) -> int:
        return max(1, self._levels.count)

    def label(self, index: int) -> str:
        name = self._levels.name(index)
        number = f"{index + 1:2} " if index < self._levels.series else ""
        return number + self._shelf.describe(name)[0] if name else "No levels"

    def note(self, index: int) -> str:
        pages = (self.count() - 1) // self.page_size + 1
        return f"←{index // self.page_size + 1}/{pages}→" if pages > 1 else ""

    def choose(self, index: int) -> None:
        name = self._levels.name(index)
        if not name:
            return
        try:
            level = self._shelf.read(name, check=False)
        except LevelError as error:
            notices.tell("Bad level", self._shelf.location_of(name, error.line), error.cause)
            return
        level.keys["name"] = self._shelf.describe(name)[0][:15].rstrip(" ,;") + " copy"
        start_from(self._draft, level)
        self.back()
