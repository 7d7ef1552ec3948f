"""The pause: a card over the game, and below it what the game's buttons do."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors, loader
from console.buttons import SELECT, START, UP, B
from console.engine import loop
from console.engine.text import centered
from console.engine.tiles import Box
from console.saves.settings import MUSIC, VOLUME, countdown
from console.ui import icons
from console.ui.page import FOOTER
from console.widgets.cards import HEADING
from console.widgets.dialog import Dialog
from console.widgets.menu import LABEL_COLUMNS

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from console.cartridge.cartridge import Cartridge
    from console.engine.game import BaseGame
    from console.widgets.menu import Row

ONE_FILE = True  # See docs/internals/linker.md.

_MOST_OWN_ROWS = const(6)
_LINE = const(9)
_FEWEST_COLUMNS = const(16)


class Pause(Dialog):
    """The list may be long, so two buttons are short cuts into its middle.

    UP from the top row goes to the last of the most used rows, and SELECT to the row after that.
    """

    screen = "paused"
    hints = ("Ⓐ choose", "Ⓑ resume")

    def __init__(
        self,
        cartridge: Cartridge,
        game: BaseGame,
        restart: Callable[[], None],
        leave: Callable[[], None],
        show_help: Callable[[], None],
    ) -> None:
        about = cartridge.about
        is_app = about.first("kind") == "app"
        super().__init__(about.first("title") or cartridge.id if is_app else "Paused")
        self.backdrop, self._game = game.layers, game
        self._counts_down = about.first("countdown") == "yes" and countdown().index
        self.offer(icons.PLAY, "Resume", self.back)
        self.offer(icons.RESTART, "Restart", lambda: loop.later(restart))
        self.offer(icons.QUIT, "Quit", leave)
        own_rows = game.pause_rows()
        self._offer_own(own_rows[:2])
        self._most_used = len(self.rows)
        self._offer_own(own_rows[2:_MOST_OWN_ROWS])
        self.offer_option(icons.SPEAKER, VOLUME)
        self.offer_option(icons.MUSIC_NOTE, MUSIC)
        if about.help_pages:
            self.offer(
                icons.HELP, "Help" if is_app else "How to play", lambda: loop.later(show_help)
            )
        self._share_out_height(about.all("buttons", game.mode))

    def _share_out_height(self, buttons: list[str]) -> None:
        """The rows come first, then the game's buttons, then the footer."""
        frame = HEADING + 4
        spare = self.height - frame - _LINE * len(self.rows)
        self._buttons = buttons[: max(0, spare - 2) // _LINE]
        strip = _LINE * len(self._buttons) + 2 * bool(self._buttons)
        self._has_footer = spare - strip >= FOOTER
        self._strip_top = self.height - strip - FOOTER * self._has_footer
        self.pitch = max(_LINE, min(self.pitch, (self._strip_top - frame - 8) // len(self.rows)))
        top = min(8, (self._strip_top - frame - self.pitch * len(self.rows)) // 2)
        longest = max([len(label) for label, _ in self.rows] + [len(self.title) - 3])
        self.lay_out(top, 0, max(_FEWEST_COLUMNS, min(LABEL_COLUMNS, longest)))

    def _offer_own(self, rows: Sequence[Row | None]) -> None:
        for row in rows:
            if row:
                self.offer(icons.DOT, row[0], self._after_resuming(row[1]))

    def _after_resuming(self, action: Callable[[], object]) -> Callable[[], object]:
        def resume_and_act() -> None:
            loop.pop()
            action()

        return resume_and_act

    def add_frame(self) -> None:
        super().add_frame()
        self.add(Box(0, self._strip_top, self.width, self.height - self._strip_top, colors.NIGHT))
        for row, line in enumerate(self._buttons):
            self.add(centered(self._strip_top + 2 + _LINE * row, line, colors.CYAN))
        if self._has_footer:
            self.add_footer()

    def back(self) -> None:
        super().back()
        if self._counts_down:
            loop.later(self._count_down)

    def _count_down(self) -> None:
        before = loader.loaded()
        from console.play.countdown import Countdown

        loader.unload_since(before)
        loop.push(Countdown(self._game))

    def on_press(self, button: int) -> None:
        if button == UP and not self.index:
            self.select(self._most_used - 1)
        elif button == SELECT:
            self.select(self._most_used if self.index < self._most_used else 0)
        else:
            super().on_press(B if button == START else button)
