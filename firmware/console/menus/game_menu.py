"""A game's own menu: its modes, then its help, scores, options, editor and own levels."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors, files
from console.engine import loop
from console.engine.tiles import Box, Sheet, Sprite
from console.saves.store import store
from console.scores.tables import tally_prefix
from console.ui import icons
from console.ui.page import FOOTER, HEADER
from console.widgets.icon_menu import IconMenu

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.cartridge.cartridge import Cartridge

ONE_FILE = True  # See docs/internals/linker.md.

_ART_HEIGHT = const(32)


class GameMenu(IconMenu):
    def __init__(self, game: Cartridge, index: int, leave: Callable[[int, bool], None]) -> None:
        """`leave` gets the row that was chosen, and whether it is the editor's.

        With an `index` of -1 the menu points at the mode to begin with.
        """
        about = game.about
        super().__init__(about.first("title") or game.id)
        self._game = game
        self._leave = leave
        self._modes = about.modes()
        for mode in self._modes:
            self.offer(icons.PLAY, game.mode_name(mode), self._play)
        if about.help_pages:
            self.offer(icons.HELP, "How to play", self._help)
        if about.first("scores") != "no":
            self.offer(icons.TROPHY, about.first("scores") or "High scores", self._scores)
        if game.options:
            self.offer(icons.SLIDERS, "Options", self._show_options)
        if game.has_levels:
            self.offer(icons.PENCIL, "Level editor", lambda: leave(self.index, True))
            if store.keys(game.id + "/level/"):
                self.offer(icons.FLAG, "Play my levels", self._play_own)
        self.index = min(index, len(self.rows) - 1) if index >= 0 else self._first_row()
        if files.exists(game.folder + "/title.bmp"):
            self.top = _ART_HEIGHT + 1
        space = self.height - self.top - FOOTER - self.note_height
        self.pitch = max(9, min(self.pitch, space // len(self.rows)))

    def _first_row(self) -> int:
        """The suggested mode's row until the player has finished that mode, and then the first."""
        mode = self._game.about.first("suggest")
        is_due = mode in self._modes and not store.keys(tally_prefix(self._game.id, mode))
        return self._modes.index(mode) if is_due else 0

    def add_header(self) -> None:
        if self.top == HEADER:
            super().add_header()
        else:
            self.add(Box(0, 0, self.width, _ART_HEIGHT, colors.DEEP))
            self.add(Sprite(Sheet(self._game.folder + "/title.bmp", self.width, _ART_HEIGHT)))

    def note(self, index: int) -> str:
        is_mode = index < len(self._modes)
        return self._game.about.first("note", self._modes[index]) if is_mode else ""

    def _play(self) -> None:
        self._game.mode = self._modes[self.index]
        self._leave(self.index, False)

    def _play_own(self) -> None:
        self._game.mode = self._modes[self._first_row()]
        self._game.last_level = self._game.shelf().own_levels()[0]
        self._leave(self.index, False)

    def _help(self) -> None:
        from console.pages.help import Help

        loop.push(Help(self._game, loop.pop))

    def _scores(self) -> None:
        from console.menus.high_scores import Scores

        loop.push(Scores(self._game, self.label(self.index)))

    def _show_options(self) -> None:
        from console.menus.options import Options

        loop.push(Options(self._game))
