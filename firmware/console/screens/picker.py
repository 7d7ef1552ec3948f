"""The level picker: the series, the player's own levels, and any other files."""

from __future__ import annotations

from console import TYPE_CHECKING, colors, progress
from console.level import LevelError
from console.screens.menu import Menu, spread
from console.screens.page import REFUSE_TUNE
from console.shelf import OWN

if TYPE_CHECKING:
    from console.session import Session

_MARKS = ("", "✓", "★")


class Picker(Menu):
    hints = ("Ⓐ play", "Ⓑ back")

    def __init__(self, session: Session, title: str, returning: bool = False) -> None:
        super().__init__(title)
        self._session = session
        self._shelf = session.shelf()
        series, self._names = self._shelf.files()
        self._series = len(series)
        self._open = self._shelf.open_count(series)
        self._marks = progress.marks(session.game_id)
        self._names[:0] = series + self._shelf.own_levels()
        self._legend = session.about.first("marks", session.mode)
        if returning and session.stage.name in self._names:
            self.index = self._names.index(session.stage.name)
        elif self._open <= self._series:
            self.index = self._shelf.solved_count(series)

    def bookmark(self) -> tuple[str, str, tuple[object, ...]]:
        return "picker", "Picker", (self.title, True)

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
        if name[0] == OWN:
            return "My level " + name[1:]
        mark = _MARKS[progress.mark_of(self._marks, name)]
        try:
            return spread(number + self._shelf.title(name), mark)
        except LevelError:
            return spread(number + name, "!")

    def label_color(self, index: int) -> int:
        return colors.GREY if self._is_locked(index) else colors.WHITE

    def note(self, index: int) -> str:
        pages = (self.count() - 1) // self.page_size + 1
        page = f"←{index // self.page_size + 1}/{pages}→" if pages > 1 else ""
        return f"{page} {self._legend}".strip()

    def choose(self, index: int) -> None:
        if self._is_locked(index) or not self._names:
            self.play(REFUSE_TUNE)
        else:
            self._session.play(self._names[index])
