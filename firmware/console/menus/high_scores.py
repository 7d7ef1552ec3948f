"""A game's results: the top five of each mode, then the tallies of all."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.engine.text import Text, centered
from console.engine.tiles import Box, Sheet, Sprite
from console.menus import tallies
from console.pages.book import Book
from console.saves.store import store
from console.scores.tables import TABLE_SIZE, clock_text, table_key, unpack_scores
from console.ui.icons import GOLD_MEDAL, ICON_FILE, ICON_SIZE
from console.ui.page import FOOTER, HEADER
from console.widgets.menu import spread

if TYPE_CHECKING:
    from console.cartridge.cartridge import Cartridge

ONE_FILE = True  # See docs/internals/linker.md.

_COLORS = (colors.YELLOW, colors.WHITE, colors.ORANGE, colors.CYAN, colors.CYAN)
_TOP = const(35)
_LEFT = const(20)
_COLUMNS = const(22)


class Scores(Book):
    def __init__(self, game: Cartridge, title: str) -> None:
        self._game = game
        self._icons = Sheet(ICON_FILE, ICON_SIZE)
        self._tallies = tallies.pages(game, self.height - HEADER - FOOTER)
        modes = game.about.modes()
        self._modes = modes if any([self._table(mode) for mode in modes]) else []
        self._is_empty = not self._tallies and not self._modes
        super().__init__(title, 1 if self._is_empty else len(self._tallies) + len(self._modes))

    def _is_time(self, mode: str) -> bool:
        return self._game.about.first("rank", mode) == "time"

    def _table(self, mode: str) -> list[tuple[str, int]]:
        return unpack_scores(store.get(table_key(self._game.id, mode, self._is_time(mode))))

    def build(self) -> None:
        super().build()
        if self._is_empty:
            self._add_empty_podium()
        elif self.number < len(self._modes):
            self._add_table(self._modes[self.number])
        else:
            tallies.add_page(self, self._tallies[self.number - len(self._modes)], HEADER + 2)

    def _add_empty_podium(self) -> None:
        floor = self.height // 2 + 24
        for x, height, place in ((38, 18, 1), (66, 28, 0), (94, 12, 2)):
            self.add(Box(x, floor - height, 27, height, colors.SLATE))
            self.add(Box(x, floor - height, 27, 2, _COLORS[place]))
            self.add(Sprite(self._icons, GOLD_MEDAL + place, x + 10, floor - height + 3))
        self.add(Sprite(Sheet("/console/art/awards.bmp", 16), 1, 72, floor - 44))
        self.add(centered(floor + 9, "Nothing yet. Be the first!", colors.GREY))

    def _add_table(self, mode: str) -> None:
        """A row's bar shows how near it comes to the best."""
        table, is_time = self._table(mode), self._is_time(mode)
        self.add(centered(HEADER + 3, self._game.mode_name(mode), colors.CYAN))
        pitch = (self.height - FOOTER - _TOP) // TABLE_SIZE
        for rank in range(TABLE_SIZE):
            top = _TOP + pitch * rank
            y = top + (pitch - 12) // 2
            self.add(Box(4, top, self.width - 8, pitch - 2, colors.DEEP))
            if rank >= len(table):
                self.add(Text(_LEFT, y + 1, f"{rank + 1} ---", colors.SLATE))
                continue
            (name, score), best = table[rank], table[0][1]
            if rank < 3:
                self.add(Sprite(self._icons, GOLD_MEDAL + rank, 8, y + 1))
            figure = clock_text(score) if is_time else str(score)
            self.add(Text(_LEFT, y, spread(f"{rank + 1} {name}", figure, _COLUMNS), _COLORS[rank]))
            share = best / score if is_time else score / best
            self.add(Box(_LEFT, y + 9, max(1, int(6 * _COLUMNS * share)), 1, _COLORS[rank]))
