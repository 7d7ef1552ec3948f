"""The places for the player's own levels."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.screens.menu import Menu, spread
from console.shelf import OWN

if TYPE_CHECKING:
    from console.session import Session

_SLOTS = 8


class Slots(Menu):
    hints = ("Ⓐ edit", "Ⓑ back")
    pitch = 11 if Menu.height == 128 else 14
    note_height = 0

    def __init__(self, session: Session, index: int = 0) -> None:
        super().__init__("My levels", index)
        self._session = session

    def bookmark(self) -> tuple[str, str, tuple[object, ...]]:
        return "slots", "Slots", (self.index,)

    def count(self) -> int:
        return _SLOTS

    def build(self) -> None:
        self._used = self._session.shelf().own_levels()
        super().build()

    def label(self, index: int) -> str:
        return spread(f"My level {index + 1}", "✓" if f"{OWN}{index + 1}" in self._used else "new")

    def choose(self, index: int) -> None:
        shelf = self._session.shelf()
        name = f"{OWN}{index + 1}"
        level = shelf.read(name, check=False) if name in shelf.own_levels() else shelf.format.new()
        level.keys["name"] = f"My level {index + 1}"
        self._session.show("editor", "Editor", name, level.keys, level.cells)
