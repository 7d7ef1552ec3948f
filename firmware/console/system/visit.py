"""A visit to one game: the places that the player goes through, and the way back.

A place is its menu, its picker, the editor or the game itself. Each has its code on the heap
only while the player is there, and so imports it in the method that shows it.
"""

from __future__ import annotations

import gc

from micropython import const

from console import loader
from console.cartridge.cartridge import Cartridge
from console.engine import host, loop, tiles
from console.engine.rng import Random
from console.hardware import display
from console.hardware.lights import lights
from console.hardware.sound import speaker
from console.play.rounds import Rounds
from console.saves.store import store
from console.system import room
from console.ui import notices

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from console.editor.draft import Draft
    from console.engine.game import BaseGame
    from console.engine.host import Stage
    from console.level import Format


class Bookmark:
    """What lasts from one visit to the next, and across a restart."""

    selected = ""  # The launcher's folder.
    demo = ""  # The game whose demo was the last.
    visited = ""  # The game that a fault is laid to.

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)


class Session:
    def __init__(self, game_id: str, random: Random, restart: Callable[[int], None]) -> None:
        """`restart` comes back to a row of the menu on a fresh VM, if it can."""
        self.game_id = game_id
        self._restart = restart
        loader.grow_names()
        self._cartridge = Cartridge(game_id)
        self._random = random
        # Loading these now spreads the work between this change of screen and the game's start.
        if self._cartridge.about.first("kind") != "app":
            from console.ui import menu  # noqa: F401
        loader.load("games." + game_id, "__name__")
        if self._cartridge.has_levels:
            from console.levels import packed  # noqa: F401
        self._code = self._kept = loader.loaded()
        self._places: list[Callable[[], None]] = []
        self._rounds: Rounds | None = None
        self._menu_row = self._slot = 0
        self._last_level = ""

    @property
    def game(self) -> BaseGame | None:
        return self._rounds.game if self._rounds else None

    def open_menu(self, row: int = 0) -> None:
        self._menu_row = row
        self._cartridge.was_chosen = True
        if self._cartridge.about.first("kind") == "app":
            self._play(None)
        else:
            self._enter(self._show_menu)

    def play_directly(self, mode: str, level: str) -> None:
        from console.launcher.direct_start import mode_meant, stage_meant

        self._cartridge.mode = mode_meant(self._cartridge, mode)
        if not self._cartridge.has_levels:
            self._play(None)
        elif stage := stage_meant(self._cartridge, level):
            self._play(stage)

    def play_demo(self) -> None:
        from console.launcher.demo import prepare

        self._random, stage = prepare(self._cartridge)
        self._enter(lambda: self._show_demo(stage))  # Which frees the level reader first.

    def go_back(self) -> bool:
        """Once a place's scenes have all closed. False if the launcher is next."""
        if self._places:
            self._places.pop()
        self._move(is_back=True)
        notices.save()
        return bool(self._places or loop.stack)

    def _enter(self, place: Callable[[], None]) -> None:
        self._places.append(place)
        loop.later(self._move)

    def _move(self, is_back: bool = False) -> None:
        """Free the place that was left, and show the one that the player is now in."""
        if self._rounds and self._rounds.stage:
            self._last_level = self._rounds.stage.name
        self._rounds = None
        speaker.stop_music()
        speaker.hush()
        lights.show(0, 0)
        loop.leave()
        display.clear()
        self._cartridge.put_options()
        store.unhook()
        host.extras.clear()
        tiles.inks.clear()
        is_at_menu = is_back and len(self._places) == 1
        if is_at_menu:
            self._kept = self._code
        if loader.unload_all_but(self._kept):
            gc.collect()  # What is loaded next should not lie among garbage.
        if is_at_menu and not room.has_gap() and not store.commit(quietly=True):
            self._restart(self._menu_row)
        if self._places:
            self._places[-1]()

    def _show_menu(self) -> None:
        from console.menus.game_menu import GameMenu

        self._last_level = ""
        loop.push(GameMenu(self._cartridge, self._menu_row, self._leave_menu))

    def _leave_menu(self, row: int, to_editor: bool) -> None:
        self._menu_row = row
        if to_editor:
            self._enter(self._show_slots)
        elif self._cartridge.has_levels:
            self._enter(self._show_picker)
        else:
            self._play(None)

    def _show_picker(self) -> None:
        from console.menus.picker import Picker

        loop.push(Picker(self._cartridge, self._last_level, self._play))

    def _play(self, stage: Stage | None, is_trial: bool = False) -> None:
        self._kept = self._code
        self._enter(lambda: self._begin_rounds(stage, is_trial))

    def _begin_rounds(self, stage: Stage | None, is_trial: bool = False) -> None:
        self._rounds = Rounds(self._cartridge, self._random, stage, is_trial)
        self._rounds.begin()

    def _show_demo(self, stage: Stage | None) -> None:
        from console.launcher.demo import Demo

        self._begin_rounds(stage)
        loop.push(Demo(self._cartridge.folder, loop.stack[-1]))

    def _load_editor(self) -> Format:
        """What all of its screens need stays until the editor is left, or its level tested."""
        from console.editor import screens  # noqa: F401

        form = self._cartridge.format()
        self._kept = loader.loaded()
        return form

    def _show_slots(self) -> None:
        self._load_editor()
        from console.editor.slots import Slots

        loop.push(Slots(self._cartridge.shelf(), self._slot, self._edit))

    def _edit(self, slot: int, draft: Draft) -> None:
        self._slot = slot
        self._enter(lambda: self._show_editor(draft))

    def _show_editor(self, draft: Draft) -> None:
        form = self._load_editor()
        from console.editor import screens
        from console.editor.draft import DONE, TESTING

        game = self._cartridge
        if draft.next == TESTING:
            stage = screens.trial_of(draft, form, game.about.modes()[0])
            self._play(stage, is_trial=True)
        elif draft.next != DONE:
            self._places.append(self._places[-1])  # Each of its screens leads back here.
            screens.show(draft, game.id, form)
