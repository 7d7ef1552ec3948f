"""The way between the editor's screens, and out to a test of the level."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.editor.canvas import Editor
from console.engine import loop
from console.level import Level

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.cartridge.cartridge import Cartridge
    from console.editor.draft import Draft
    from console.engine.host import Stage


class Screens:
    def __init__(self, game: Cartridge, draft: Draft, play: Callable[[Stage, bool], None]) -> None:
        self._game = game
        self._format = game.format()
        self._draft = draft
        self._play = play

    def _level(self) -> Level:
        level = Level(self._format)
        level.keys, level.cells = self._draft.keys, self._draft.cells
        return level

    def show_canvas(self) -> None:
        loop.leave()
        loop.push(Editor(self._game.id, self._draft, self._level(), self._show_tools))

    def _show_tools(self) -> None:
        from console.editor.tools import Tools

        loop.leave()
        loop.push(Tools(self._draft, self._level(), self.show_canvas, self._copy, self._test))

    def _copy(self) -> None:
        from console.editor.copier import Copier

        loop.push(Copier(self._game.id, self._draft, self._format, self.show_canvas))

    def _test(self) -> None:
        from console.levels.own_stage import OwnStage

        level = self._level().copy()
        mode = self._format.mode_of(level, self._game.about.modes()[0])
        self._play(OwnStage(self._draft.keys, level.cells, mode), True)
