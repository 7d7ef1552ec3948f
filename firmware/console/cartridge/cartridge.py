"""A game as its menus know it, without loading its code."""

from __future__ import annotations

from micropython import const

from console import files, loader
from console.engine import host
from console.saves.settings import Option

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from console.level import Format
    from console.levels.series import Series
    from console.levels.shelf import Shelf


class Cartridge:
    def __init__(self, game_id: str) -> None:
        from console.cartridge import about_file

        self.id = host.game_id = game_id
        self.was_chosen = False  # In the launcher, and not by a setting or a script.
        self.folder = "/games/" + game_id
        self.about = about_file.read(self.folder + "/about.txt")
        loader.unload(about_file.__name__)
        self.mode = self.about.modes()[0]
        self.options = [Option(game_id, line) for line in self.about.all("option")]
        self.has_levels = files.has_code(self.folder + "/levels")

    def format(self) -> Format:
        form: Format = loader.load(f"games.{self.id}.levels", "FORMAT")
        return form

    def series(self) -> Series:
        from console.levels import series

        return series.Series(self.id, self.format())

    def shelf(self) -> Shelf:
        from console.levels import shelf

        return shelf.Shelf(self.id, self.format())

    def mode_name(self, mode: str) -> str:
        return self.about.first("name", mode) or mode[0].upper() + mode[1:]

    def put_options(self) -> None:
        for option in self.options:
            option.put()
