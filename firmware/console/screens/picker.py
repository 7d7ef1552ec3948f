"""The level picker: the series, the player's own levels, and any other files."""

from __future__ import annotations

from console import TYPE_CHECKING, colors
from console.screens.menu import Menu, spread
from console.sound import tune

if TYPE_CHECKING:
    from console.session import Session

_REFUSE = tune("D3", 80)


class Picker(Menu):
    hints = ("Ⓐ play", "Ⓑ back")

    def __init__(self, session: Session, title: str, returning: bool = False) -> None:
        super().__init__(title)
        self._session = session
        self._shelf = session.shelf()
        series, self._names = self._shelf.files()
        self._series = len(series)
        self._open = self._shelf.open_count(series)
        self._names[:0] = series + self._shelf.own_levels()
        self._legend = session.about.first("marks", session.mode)
        if returning and session.stage.name in self._names:
            self.index = self._names.index(session.stage.name)
        elif self._open <= self._series:
            self.index = self._shelf.solved_count(series)

    def count(self) -> int:
        return max(1, len(self._names))

    def _is_locked(self, index: int) -> bool:
        return self._open <= index < self._series

    def label(self, index: int) -> str:
        if not self._names:
            return "No levels"
        name = self._names[index]
        number = f"{index + 1:2} " if index < self._series else ""
        if self._is_locked(index):
            return number + "Locked"
        title, mark = self._shelf.describe(name)
        return spread(number + title, mark)

    def label_color(self, index: int) -> int:
        return colors.GREY if self._is_locked(index) else colors.WHITE

    def note(self, index: int) -> str:
        pages = (self.count() - 1) // self.page_size + 1
        page = f"←{index // self.page_size + 1}/{pages}→" if pages > 1 else ""
        return f"{page} {self._legend}".strip()

    def choose(self, index: int) -> None:
        if self._is_locked(index) or not self._names:
            self.play(_REFUSE)
        elif self._shelf.choose(self._names[index]):
            self._session.leave_for(("picker", "Picker", self.title, True))
