"""A visit to one game: the steps from its menu to its picker, its editor and play.

Each step imports its own folder: see navigation.py.
"""

from __future__ import annotations

import supervisor

from console import TYPE_CHECKING
from console.cartridge.bookmark import bookmark
from console.cartridge.cartridge import Cartridge
from console.engine import host, loop
from console.hardware.sound import speaker
from console.saves.store import store
from console.system.navigation import go_to
from console.system.rounds import Rounds

if TYPE_CHECKING:
    from console.editor.draft import Draft
    from console.engine.host import Stage


def _set_game(game_id: str, is_demo: bool) -> None:
    host.game_id = game_id
    store.sandboxed = speaker.muted = is_demo
    # A computer that writes to the drive must not end a game that somebody is playing.
    supervisor.runtime.autoreload = is_demo or not game_id


def end() -> None:
    _set_game("", False)


class Visit:
    def __init__(self, game_id: str, is_demo: bool) -> None:
        _set_game(game_id, is_demo)
        self.cartridge = Cartridge(game_id, bookmark.random)
        self._menu_row, self._slot = -1, 0

    def open_menu(self) -> None:
        if self.cartridge.about.first("kind") == "app":
            self.play(None)
        else:
            go_to(self._show_menu)

    def play(self, stage: Stage | None, is_trial: bool = False) -> None:
        go_to(lambda: self._begin_rounds(stage, is_trial))

    def play_demo(self, stage: Stage | None) -> None:
        go_to(lambda: self._show_demo(stage))

    def _show_menu(self) -> None:
        from console.menus.game_menu import GameMenu

        self.cartridge.last_level = ""
        loop.push(GameMenu(self.cartridge, self._menu_row, self._leave_menu))

    def _leave_menu(self, row: int, to_editor: bool) -> None:
        self._menu_row = row
        if to_editor:
            go_to(self._show_slots)
        elif self.cartridge.has_levels:
            go_to(self._show_picker)
        else:
            self.play(None)

    def _show_picker(self) -> None:
        from console.menus.picker import Picker

        loop.push(Picker(self.cartridge, self.play))

    def _begin_rounds(self, stage: Stage | None, is_trial: bool) -> None:
        Rounds(self.cartridge, stage, is_trial).begin()

    def _show_demo(self, stage: Stage | None) -> None:
        from console.launcher.demo import Demo

        self._begin_rounds(stage, False)
        loop.push(Demo(self.cartridge.folder, host.game))

    def _show_slots(self) -> None:
        from console.editor.slots import Slots

        loop.push(Slots(self.cartridge.shelf(), self._slot, self._edit))

    def _edit(self, slot: int, draft: Draft) -> None:
        self._slot = slot
        go_to(lambda: self._show_editor(draft))

    def _show_editor(self, draft: Draft) -> None:
        from console.editor.screens import Screens

        Screens(self.cartridge, draft, self.play).show_canvas()
