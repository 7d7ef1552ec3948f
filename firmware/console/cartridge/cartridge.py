"""A game as its menus know it, without loading its code."""

from __future__ import annotations

from console import TYPE_CHECKING, files, loader
from console.cartridge import about_file
from console.saves.settings import Option

if TYPE_CHECKING:
    from typing import Any

    from console.engine.rng import Random
    from console.level import Format
    from console.levels.series import Series
    from console.levels.shelf import Shelf

# The VM keeps the names in all code that it has run. The built-in games share theirs, but an
# author's are new ones, and only a restart frees them.
authors_code_has_run = False
BUILT_IN = ("bugs", "nametag", "ox", "snake", "starfall")


class Cartridge:
    def __init__(self, game_id: str, random: Random) -> None:
        self.id = game_id
        self.random = random
        self.folder = "/games/" + game_id
        self.about = about_file.read(self.folder + "/about.txt")
        self.mode = self.about.modes()[0]
        self.last_level = ""  # The picker comes back to it.
        self.options = [Option(game_id, line) for line in self.about.all("option")]
        self.has_levels = files.has_code(self.folder + "/levels")

    def load(self, module: str, name: str) -> Any:
        """One name from one of the game's modules."""
        global authors_code_has_run
        if self.id not in BUILT_IN:
            authors_code_has_run = True
        return loader.load(f"games.{self.id}.{module}", name)

    def format(self) -> Format:
        form: Format = self.load("levels", "FORMAT")
        return form

    def series(self) -> Series:
        from console.levels.series import Series

        return Series(self.id, self.format())

    def shelf(self) -> Shelf:
        from console.levels.shelf import Shelf

        return Shelf(self.id, self.format())

    def mode_name(self, mode: str) -> str:
        return self.about.first("name", mode) or mode[0].upper() + mode[1:]
