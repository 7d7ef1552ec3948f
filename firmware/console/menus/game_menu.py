"""A game's own menu: its modes, then its help, scores, options and editor."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors, files
from console.engine import loop
from console.engine.tiles import Box, Sheet, Sprite
from console.ui.menu import Menu
from console.ui.page import FOOTER, HEADER

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.cartridge.cartridge import Cartridge

_ART_HEIGHT = const(32)


class GameMenu(Menu):
    def __init__(self, game: Cartridge, index: int, leave: Callable[[int, bool], None]) -> None:
        """`leave` gets the row that was chosen, and whether it is the editor's."""
        about = game.about
        super().__init__(about.first("title") or game.id, index)
        self._game = game
        self._leave = leave
        self._modes = about.modes()
        self._notes = [about.first("note", mode) for mode in self._modes]
        self.rows = [(game.mode_name(mode), self._play) for mode in self._modes]
        if about.help_pages:
            self.rows.append(("How to play", self._help))
        if about.first("scores") != "no":
            self.rows.append((about.first("scores") or "High scores", self._scores))
        if game.options:
            self.rows.append(("Options", self._options))
        if game.has_levels:
            self.rows.append(("Level editor", lambda: leave(self.index, True)))
        if files.exists(game.folder + "/title.bmp"):
            self.top = _ART_HEIGHT + 1
        space = self.height - self.top - FOOTER - self.note_height
        self.pitch = max(9, min(self.pitch, space // len(self.rows)))

    def add_header(self) -> None:
        if self.top == HEADER:
            super().add_header()
        else:
            self.add(Box(0, 0, self.width, _ART_HEIGHT, colors.DEEP))
            self.add(Sprite(Sheet(self._game.folder + "/title.bmp", self.width, _ART_HEIGHT)))

    def note(self, index: int) -> str:
        return self._notes[index] if index < len(self._modes) else ""

    def _play(self) -> None:
        self._game.mode = self._modes[self.index]
        self._leave(self.index, False)

    def _help(self) -> None:
        from console.pages.help import Help

        loop.push(Help(self._game, loop.pop))

    def _scores(self) -> None:
        from console.menus.high_scores import Scores

        loop.push(Scores(self._game, self.label(self.index)))

    def _options(self) -> None:
        from console.pages.options import Options

        loop.push(Options("Options", self._game.options))
