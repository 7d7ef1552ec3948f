"""The pause screen. It hides the game, and shows what the game's buttons do."""

from __future__ import annotations

from console import TYPE_CHECKING, colors
from console.buttons import SELECT, START, B
from console.engine import loop
from console.engine.text import Text, centered
from console.engine.tiles import Box
from console.saves.settings import MUSIC, VOLUME
from console.ui.menu import Menu, spread
from console.ui.page import FOOTER, HEADER, MOVE_TUNE

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from console.cartridge.cartridge import Cartridge
    from console.engine.game import BaseGame
    from console.ui.menu import Row


class Pause(Menu):
    """Scripts pick the first page's rows by counting, so all else is on the second."""

    screen = "paused"
    hints = ("Ⓐ choose", "Ⓑ resume")
    note_height = 0

    def __init__(
        self,
        cartridge: Cartridge,
        game: BaseGame,
        restart: Callable[[], None],
        leave: Callable[[], None],
        resume: Callable[[], None],
        show_help: Callable[[], None],
    ) -> None:
        super().__init__("Paused")
        self._resume = resume
        self._help_rows: list[Row] = (
            [("How to play", show_help)] if cartridge.about.help_pages else []
        )
        self._buttons = cartridge.about.all("buttons", game.mode)
        self._own_rows = game.pause_rows()
        self._first: list[Row] = [
            ("Resume", self.back),
            ("Restart", lambda: loop.later(restart)),
            ("Quit", leave),
        ]
        self._first += self._resuming(self._own_rows[:2])
        self.rows = self._first

    def _resuming(self, rows: Sequence[Row | None]) -> list[Row]:
        return [(row[0], self._after_resuming(row[1])) for row in rows if row]

    def _after_resuming(self, action: Callable[[], object]) -> Callable[[], object]:
        def resume_and_act() -> None:
            loop.pop()
            action()

        return resume_and_act

    def add_header(self) -> None:
        self.add(Box(0, 0, self.width, HEADER - 1, colors.DEEP))
        self.add(Text(4, 3, self.title, colors.YELLOW, len(self.title), scale=2))
        other = "more" if self.rows is self._first else "back"
        self.add(Text(self.width - 68, 7, "SELECT " + other, colors.GREY, 11))

    def build(self) -> None:
        super().build()
        for row, line in enumerate(self._buttons if self.rows is self._first else ()):
            y = self.height - FOOTER - 9 * (len(self._buttons) - row)
            self.add(centered(y, line, colors.CYAN))

    def back(self) -> None:
        loop.pop()
        self._resume()

    def on_press(self, button: int) -> None:
        if button == SELECT:
            self.turn_page()
        else:
            super().on_press(B if button == START else button)

    def on_body_pen(self, x: int, y: int) -> None:
        if y < HEADER:
            self.turn_page()
        else:
            super().on_body_pen(x, y)

    def turn_page(self) -> None:
        self.rows = self._second() if self.rows is self._first else self._first
        self.index = 0
        self.play(MOVE_TUNE)
        self.clear()

    def _second(self) -> list[Row]:
        rows = self._resuming(self._own_rows[2:])
        self._options = {len(rows): VOLUME, len(rows) + 1: MUSIC}
        for option in (VOLUME, MUSIC):
            rows.append((spread(option.name, option.chosen()), lambda: self.adjust(1)))
        return rows + self._help_rows

    def adjust(self, step: int) -> None:
        if self.rows is not self._first and self.index in self._options:
            self._options[self.index].step(step)
            self.play(MOVE_TUNE)
            self.rows = self._second()
            self.relabel()
