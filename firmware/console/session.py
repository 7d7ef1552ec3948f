"""A game from its loading to its unloading: its menu, its rounds and their results."""

from __future__ import annotations

from console import TYPE_CHECKING, display, library, loop
from console.about import About
from console.level import LevelError
from console.lights import lights
from console.screens.message import level_error, save

if TYPE_CHECKING:
    from typing import Any

    from console.game import BaseGame
    from console.level import Level
    from console.rng import Random
    from console.shelf import Shelf


class Session:
    shelf: Shelf

    def __init__(self, game_id: str, random: Random) -> None:
        self.game_id = game_id
        self.folder = "/games/" + game_id
        self.about = About(self.folder + "/about.txt")
        self.random = random
        self.mode = self.about.modes()[0]
        self.game: BaseGame | None = None
        self.is_trial = False  # A level under test in the editor, which earns nothing.
        self._depth = 0
        self.game_class: Any = library.load(f"games.{game_id}.game", "Game")
        self.has_levels = library.exists(self.folder + "/levels.py")
        if self.has_levels:
            from console.shelf import Shelf

            form: Any = library.load(f"games.{game_id}.levels", "FORMAT")
            self.shelf = Shelf(game_id, form)

    def set_mode(self, mode: str) -> None:
        if mode not in self.about.modes():
            raise ValueError(f"{self.game_id} has no mode {mode}")
        self.mode = mode
        if self.has_levels:
            self.shelf.mode = mode

    def play_level(self, name: str = "") -> None:
        """Start a round on a level, or on the mode's first."""
        self.is_trial = False
        if self.has_levels:
            name = name or (self.shelf.files() or ["no-levels.txt"])[0]
            try:
                self.shelf.choose(name)
            except LevelError as error:
                loop.push(level_error(name, error))
                return
        self.play()

    def try_level(self, level: Level) -> None:
        self.is_trial = True
        self.mode = self.about.modes()[0]
        self.shelf.name = ""
        self.shelf.number = 1
        self.shelf.level = level
        self.play()

    def play(self) -> None:
        """Start a round on top of the scene that is showing."""
        self._depth = len(loop.stack)
        if self.has_levels:
            self.mode = self.shelf.format.mode_of(self.shelf.level, self.mode)
        self.game = game = self.game_class(self)
        loop.push(game)
        game.setup()

    def rematch(self) -> None:
        """Start a new round, on the level that has been reached."""
        self._end_round()
        self.play()
        save()

    def skip_level(self) -> None:
        self._end_round()
        self.play_level(self.shelf.next_name() or self.shelf.name)
        save()

    def quit(self) -> None:
        self._end_round()
        save()

    def _end_round(self) -> None:
        while len(loop.stack) > self._depth:
            loop.pop()
        self.game = None
        display.clear()
        lights.show(0, 0)

    def next_level(self) -> bool:
        """Go on in the series, past any file that is bad."""
        name = self.shelf.next_name()
        save()
        while name:
            try:
                self.shelf.choose(name)
                return True
            except LevelError as error:
                loop.push(level_error(name, error))
            later = [other for other in self.shelf.series() if other > name]
            name = later[0] if later else None
        return False

    def pause(self) -> None:
        from console.screens.pause import Pause

        if self.game:
            loop.push(Pause(self, self.game))

    def finish(self, title: str, lines: tuple[str, ...], tally: str, onward: bool) -> None:
        from console.screens.result import Result

        if self.game and self.game in loop.stack:
            loop.push(Result(self, self.game, title, lines, tally, onward))
