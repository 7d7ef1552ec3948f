"""Moves the player between the editor's screens, and into a test of the level."""

from __future__ import annotations

from console import TYPE_CHECKING, loader
from console.editor.canvas import Editor
from console.editor.safekeeping import Safekeeping
from console.engine import loop
from console.hardware import display
from console.level import Level

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.cartridge.cartridge import Cartridge
    from console.editor.draft import Draft
    from console.engine.host import Stage

ONE_FILE = True  # See docs/internals/linker.md.


class Screens:
    def __init__(self, game: Cartridge, draft: Draft, play: Callable[[Stage, bool], None]) -> None:
        self._game = game
        self._format = game.format()
        self._draft = draft
        self._play = play
        self._level = Level(self._format)
        self._kept = Safekeeping(draft, self._level)

    def show_canvas(self) -> None:
        loop.leave()
        draft, level, note_change = self._draft, self._level, self._kept.note_change
        level.keys, level.cells = draft.keys, draft.cells  # A copy may have replaced them.
        if self._kept.has_changed():
            note_change()
        loop.push(Editor(self._game.id, draft, level, self._show_tools, note_change))

    def _show_tools(self) -> None:
        loop.leave()
        display.clear()
        before = loader.loaded()
        from console.editor.tools import Tools

        loader.unload_since(before)  # The code is freed with its scene.
        ways_on = self.show_canvas, self._copy, self._test
        loop.push(Tools(self._draft, self._level, self._kept, *ways_on))

    def _copy(self) -> None:
        """The list leads back to the canvas, so the menu and its question can be freed first."""
        loop.later(self._show_copier)

    def _show_copier(self) -> None:
        loop.leave()
        display.clear()
        before = loader.loaded()
        from console.editor.copier import Copier

        loader.unload_since(before)
        loop.push(Copier(self._game.id, self._draft, self._format, self.show_canvas))

    def _test(self) -> None:
        from console.levels.own_stage import OwnStage

        level = self._level.copy()
        mode = self._format.mode_of(level, self._game.about.modes()[0])
        self._play(OwnStage(self._draft.keys, level.cells, mode), True)
