"""The level picker: the series, the player's own levels, and any other files."""

from __future__ import annotations

from console import TYPE_CHECKING, colors
from console.level import LevelError, in_series
from console.screens.menu import Menu, spread
from console.screens.page import REFUSE_TUNE
from console.shelf import OWN

if TYPE_CHECKING:
    from console.session import Session

_MARKS = ("", "✓", "★")


class Picker(Menu):
    hints = ("Ⓐ play", "Ⓑ back")

    def __init__(self, session: Session, title: str) -> None:
        super().__init__(title)
        self._session = session
        self._shelf = session.shelf
        self._names: list[str] = []
        self._load()
        unsolved = self._open - self._shelf.format.lookahead(session.mode)
        self.index = unsolved if unsolved < self._series else 0

    def _load(self) -> None:
        """The list is dropped during play, since it may be long."""
        if not self._names:
            files = self._shelf.files()
            self._series = len([name for name in files[:100] if in_series(name)])
            self._names = files[: self._series] + self._shelf.own_levels() + files[self._series :]
            self._open = self._shelf.open_count(files[: self._series])
            self._marks = self._shelf.marks()
            if self._shelf.name in self._names:
                self.index = self._names.index(self._shelf.name)
            self.index = min(self.index, max(0, len(self._names) - 1))

    def cover(self) -> None:
        super().cover()
        self._names = []

    def count(self) -> int:
        self._load()
        return max(1, len(self._names))

    def build(self) -> None:
        self._load()
        super().build()

    def _is_locked(self, index: int) -> bool:
        return self._open <= index < self._series

    def label(self, index: int) -> str:
        if not self._names:
            return "No levels"
        name = self._names[index]
        number = f"{index + 1:2} " if index < self._series else ""
        if self._is_locked(index):
            return number + "…"
        if name[0] == OWN:
            return "My level " + name[1:]
        mark = _MARKS[self._shelf.mark_of(name, self._marks)]
        try:
            return spread(number + self._shelf.title(name), mark)
        except LevelError:
            return spread(number + name, "!")

    def label_color(self, index: int) -> int:
        return colors.GREY if self._is_locked(index) else colors.WHITE

    def note(self, index: int) -> str:
        if self._is_locked(index):
            return "Solve earlier levels first"
        pages = (self.count() - 1) // self.page_size + 1
        key = self._session.about.first("marks", self._session.mode)
        return (f"←{index // self.page_size + 1}/{pages}→ " if pages > 1 else "") + key

    def choose(self, index: int) -> None:
        self._load()
        if self._is_locked(index) or not self._names:
            self.play(REFUSE_TUNE)
        else:
            name = self._names[index]
            self.cover()
            self._session.set_mode(self._shelf.mode)
            self._session.play_level(name)
