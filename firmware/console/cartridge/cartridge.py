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

_BUILT_IN = ("", "bugs", "nametag", "ox", "snake", "starfall")  # "" is the launcher.
_last_run = ""


def needs_fresh_vm(game_id: str) -> bool:
    """Whether the VM must restart before this game, or with "" before the launcher.

    The VM keeps the names in all code that it has run, and only a restart frees them. There is room
    for the names of all the built-in games together. An author's game gets all the room that there
    is, and its names must be gone before any other game.
    """
    return _last_run != "" and not (_last_run in _BUILT_IN and game_id in _BUILT_IN)


class Cartridge:
    def __init__(self, game_id: str, random: Random) -> None:
        self.id = game_id
        self.random = random
        self.folder = "/games/" + game_id
        self.about = about_file.read(self.folder + "/about.txt")
        self.mode = self.about.modes()[0]
        self.last_level = ""  # The picker opens at this level.
        self.options = [Option(game_id, line) for line in self.about.all("option")]
        self.has_levels = files.has_code(self.folder + "/levels")

    def load(self, module: str, name: str) -> Any:
        """One name from one of the game's modules."""
        global _last_run
        if _last_run in _BUILT_IN:  # An author's game stays noted until the VM has restarted.
            _last_run = self.id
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
