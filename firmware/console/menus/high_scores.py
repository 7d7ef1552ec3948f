"""The top five, or the tally of results, for each mode of a game."""

from __future__ import annotations

from console import TYPE_CHECKING, colors
from console.engine.text import centered
from console.engine.tiles import Sheet, Sprite
from console.pages.book import Book
from console.saves.store import store
from console.scores.tables import clock_text, table_key, unpack_scores
from console.ui.menu import spread
from console.ui.page import HEADER

if TYPE_CHECKING:
    from console.cartridge.cartridge import Cartridge

_PODIUM = (colors.YELLOW, colors.WHITE, colors.ORANGE)


class Scores(Book):
    def __init__(self, game: Cartridge, title: str) -> None:
        super().__init__(title, len(game.about.modes()))
        self._game = game

    def build(self) -> None:
        super().build()
        game = self._game
        mode = game.about.modes()[self.number]
        is_time = game.about.first("rank", mode) == "time"
        self.add(centered(HEADER + 6, game.mode_name(mode), colors.CYAN))
        table = unpack_scores(store.get(table_key(game.id, mode, is_time)))
        lines = [
            spread(f"{rank + 1}  {name}", clock_text(score) if is_time else str(score))
            for rank, (name, score) in enumerate(table)
        ]
        prefix = f"{game.id}/tally/{mode}/"
        for key in store.keys(prefix):
            lines.append(spread(key[len(prefix) :], store.get(key).decode("utf-8")))
        for row, line in enumerate(lines):
            color = _PODIUM[row] if row < min(len(table), 3) else colors.GREY
            self.add(centered(HEADER + 22 + 12 * row, line, color))
        if not lines:
            self.add(Sprite(Sheet("/console/art/awards.bmp", 16), 1, 72, HEADER + 28))
            self.add(centered(HEADER + 52, "Nothing yet. Be the first!", colors.GREY))
