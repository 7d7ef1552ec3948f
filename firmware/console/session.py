"""A visit to one game: its menus, its rounds and their results.

A PyBadge has no room for the menus, the level reader and the game at once. So each
is compiled when its turn comes, after the one before has been freed.
"""

from __future__ import annotations

import sys

from console import TYPE_CHECKING, display, library, loop, progress, screens
from console.about import About
from console.lights import lights
from console.settings import Option
from console.sound import speaker

if TYPE_CHECKING:
    from typing import Any

    from console.game import BaseGame
    from console.progress import Stage
    from console.rng import Random
    from console.shelf import Shelf


class Session:
    stage: Stage

    def __init__(self, game_id: str, random: Random) -> None:
        self.game_id = game_id
        self.folder = "/games/" + game_id
        self.about = About(self.folder + "/about.txt")
        self.random = random
        self.mode = self.about.modes()[0]
        self.options = [Option(game_id, line) for line in self.about.all("option")]
        self.has_levels = library.exists(self.folder + "/levels.py")
        self.game: BaseGame | None = None
        self.is_trial = False  # A level under test in the editor, which earns nothing.
        self._resident = list(sys.modules)
        self._classes: list[Any] = []
        self._bookmarks: list[Any] = []

    def set_mode(self, mode: str) -> None:
        if mode not in self.about.modes():
            raise ValueError(f"{self.game_id} has no mode {mode}")
        self.mode = mode

    def shelf(self) -> Shelf:
        library.load("console.level", "Level")
        form = library.load(f"games.{self.game_id}.levels", "FORMAT")
        shelf: Shelf = library.load("console.shelf", "Shelf")(self.game_id, form, self.mode)
        return shelf

    def play(self, name: str = "") -> None:
        """Leave the menus for a round: on a level, or on the mode's first."""
        if not self.has_levels or self._choose([name], False):
            self.play_stage(False)

    def play_stage(self, is_trial: bool) -> None:
        self.is_trial = is_trial
        self._bookmarks = [scene.bookmark() for scene in loop.stack]
        loop.later(self._load_game)

    def _choose(self, names: list[str], quietly: bool) -> bool:
        """Take the first of these levels that is not bad."""
        shelf = self.shelf()
        for name in names:
            stage = shelf.stage(name, quietly)
            if stage:
                self.stage = stage
                return True
        return False

    def _unload(self) -> None:
        screens.say_loading()
        self._end_round()
        self._classes = []
        speaker.hush()
        library.forget_all_but(self._resident)

    def _load_game(self, score: int = 0) -> None:
        self._unload()
        library.load("console.api", "BaseGame")
        for part in ("rules", "view"):  # One at a time leaves the heap less scattered.
            if library.exists(f"{self.folder}/{part}.py"):
                library.load(f"games.{self.game_id}.{part}", "__name__")
        self._classes = [
            library.load(f"games.{self.game_id}.game", "Game"),
            library.load("console.screens.result", "Result"),
            library.load("console.screens.pause", "Pause"),
        ]
        self._begin_round(score)

    def _begin_round(self, score: int = 0) -> None:
        self._end_round()
        mode = self.stage.mode if self.has_levels else self.mode
        self.game = game = self._classes[0](self, mode, score)
        loop.push(game)
        game.setup()
        self._save()

    def _end_round(self) -> None:
        loop.stack.clear()
        self.game = None
        display.clear()
        lights.show(0, 0)

    def rematch(self) -> None:
        """Start a new round, on the level that has been reached."""
        loop.later(self._begin_round)

    def next_level(self, score: int) -> None:
        loop.later(lambda: self._load_next_level(score))

    def _load_next_level(self, score: int) -> None:
        self._unload()
        if self._choose(self.shelf().names_after(self.stage.name), True):
            self._load_game(score)
        else:
            self._reopen_menus()

    def quit(self) -> None:
        loop.later(self._reopen_menus)

    def _reopen_menus(self) -> None:
        self._unload()
        while self._bookmarks:
            module, name, arguments = self._bookmarks.pop(0)
            self.show(module, name, *arguments)
        self._save()

    def show(self, module: str, name: str, *arguments: object) -> None:
        """Open a screen that takes the session."""
        if self.has_levels and module != "game_menu":
            screens.make_room()
            self.shelf()  # Loaded for as long as the menus are, and not with each screen.
        screens.show(module, name, self, *arguments)

    def _save(self) -> None:
        for option in self.options:
            option.put()
        screens.save()

    def mark_solved(self, perfect: bool) -> None:
        self.stage.next_is_open = self.stage.has_next
        progress.mark_solved(self.game_id, self.stage.name, perfect)

    def pause(self) -> None:
        loop.push(self._classes[2](self, self.game))

    def finish(self, title: str, lines: tuple[str, ...], tally: str, onward: bool) -> None:
        for option in self.options:
            option.put()
        loop.push(self._classes[1](self, self.game, title, lines, tally, onward))
