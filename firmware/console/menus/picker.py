"""The level picker: the player's own levels, the series, and any other files."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.engine.text import Text, fit
from console.engine.tiles import Box
from console.engine.tunes import tune
from console.level import LevelError
from console.levels import packed
from console.levels.shelf import Shelf
from console.levels.totals import totals
from console.menus.thumbnail import SIDE, Thumbnail
from console.pages import notices
from console.widgets.menu import Menu, spread

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from console.cartridge.cartridge import Cartridge
    from console.engine.host import Stage

ONE_FILE = True  # See docs/internals/linker.md.

_REFUSE = tune("D3", 80)
_STANDINGS = const(("Not solved yet", "✓ Solved", "★ Star earned"))
_LEFT = SIDE + 7
_COLUMNS = const(18)
_FIRST_PREVIEW_MS = const(30)
_DWELL_MS = const(100)  # Longer than a held button's repeat, so that scrolling reads no levels.


class Picker(Menu):
    hints = ("Ⓐ play", "Ⓑ back")
    top = SIDE + 5
    pitch = 10 if Menu.height == 128 else 13

    def __init__(self, game: Cartridge, play: Callable[[Stage], None]) -> None:
        super().__init__(game.mode_name(game.mode))
        self._shelf = Shelf(game.id, game.format())
        self._levels = self._shelf.levels(game.mode)
        self._own = self._shelf.own_levels()
        self._legend = game.about.first("marks", game.mode)
        self._has_marks = self._legend != "no"
        self._play = play
        self._mode = game.mode
        self._listing = 0
        self._totals = totals(game.id)
        self.index = self._index_of(game.last_level)

    def _index_of(self, name: str) -> int:
        """A level's row. If the level is not listed, it is the row after the furthest solved."""
        if name in self._own:
            return self._own.index(name)
        levels = self._levels
        at = levels.index(name) if name else -1
        if not (0 <= at < levels.count and levels.name(at) == name):
            at = levels.solved if levels.solved < levels.series else 0
        return min(len(self._own) + at, self.count() - 1)

    def _name(self, index: int) -> str:
        own = self._own
        return own[index] if index < len(own) else self._levels.name(index - len(own))

    def add_header(self) -> None:
        self.add(Box(0, 0, self.width, self.top - 1, colors.DEEP))
        self.add(Box(2, 2, SIDE, SIDE, colors.NIGHT))
        self._thumbnail = self.add(Thumbnail(self._shelf.format, 2, 2))
        solved, stars = self._totals
        earned = f"★ {stars}  " * (stars > 0 or "★" in self._legend) + f"✓ {solved} solved"
        self.add(Text(_LEFT, 3, fit(self.title, _COLUMNS), colors.WHITE))
        if self._levels.series and self._has_marks:
            self.add(Text(_LEFT, 13, fit(earned, _COLUMNS), colors.YELLOW))
        self._chapter = self.add(Text(_LEFT, 24, "", colors.CYAN, _COLUMNS))
        self._standing = self.add(Text(_LEFT, 34, "", colors.GREY, _COLUMNS))
        self._previewed = -1
        self._moved_ms = self.time_ms

    def draw(self) -> None:
        if self._shown != self.index:
            self._moved_ms = self.time_ms or _FIRST_PREVIEW_MS - _DWELL_MS
        elif self._previewed != self.index and self.time_ms - self._moved_ms >= _DWELL_MS:
            self._previewed = self.index
            self.start(self._preview(self.index))
        super().draw()

    def _preview(self, index: int) -> Iterator[int]:
        """Showing the words, reading the level and drawing it each get a frame of their own."""
        name = self._name(index)
        is_open = name and not self._is_locked(index)
        standing = "Locked" if name and not is_open else ""
        if is_open and (self._levels.series or name in self._own) and self._has_marks:
            standing = _STANDINGS[self._shelf.mark_of(name)]
        chapter = "Made by you" if name in self._own else self._shelf.format.chapter_of(name)
        self._chapter.show(fit(chapter, _COLUMNS))
        self._standing.show(standing)
        yield 0
        cells = None
        try:
            if is_open:
                cells = (self._packed(name) or self._shelf.read(name, check=False)).cells
        except LevelError:
            self._standing.show("! Cannot be read")
        yield 0
        self._thumbnail.show(cells)

    def _packed(self, name: str) -> Stage | None:
        if stage := packed.stage(self._shelf.game_id, name, self._mode, self._listing):
            self._listing = stage.listing
        return stage

    def count(self) -> int:
        return max(1, len(self._own) + self._levels.count)

    def _is_locked(self, index: int) -> bool:
        return self._levels.open <= index - len(self._own) < self._levels.series

    def label(self, index: int) -> str:
        name = self._name(index)
        if not name:
            return "" if index else "No levels"
        place = index - len(self._own)
        number = f"{place + 1:2} " if 0 <= place < self._levels.series else ""
        if self._is_locked(index):
            return number + "Locked"
        title, mark = self._shelf.describe(name)
        return spread(number + title, mark if self._has_marks or mark == "!" else "")

    def label_color(self, index: int) -> int:
        return colors.GREY if self._is_locked(index) else colors.WHITE

    def note(self, index: int) -> str:
        pages = (self.count() - 1) // self.page_size + 1
        page = f"←{index // self.page_size + 1}/{pages}→" if pages > 1 else ""
        return f"{page} {self._legend * self._has_marks}".strip()

    def choose(self, index: int) -> None:
        name = self._name(index)
        if self._is_locked(index) or not name:
            self.play(_REFUSE)
            return
        ready = self._packed(name)
        try:
            self._play(ready or self._shelf.stage(name, self._mode, self._levels.locate))
        except LevelError as error:
            notices.tell("Bad level", error.file_and_line, error.cause, is_error=True)
