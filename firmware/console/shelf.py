"""A game's levels for one mode: its files, the player's own, and which of them are open."""

from __future__ import annotations

from console import library, progress, screens
from console.level import Format, Level, LevelError, in_series, lines, parse, read_text
from console.progress import Stage
from console.saves.own_levels import unpack_level
from console.saves.store import store

OWN = ":"  # Begins the name of a player-made level; no file's name can.


class Shelf:
    def __init__(self, game_id: str, form: Format, mode: str) -> None:
        self.format = form
        self._game_id = game_id
        self._mode = mode

    def files(self) -> tuple[list[str], list[str]]:
        """The series, and the other files."""
        series: list[str] = []
        others: list[str] = []
        for name in library.names("/levels/" + self._game_id):
            if name[-4:].lower() == ".txt" and self.format.is_listed(name, self._mode):
                (series if in_series(name) else others).append(name)
        return series, others

    def names_after(self, name: str) -> list[str]:
        return [other for other in self.files()[0] if other > name]

    def own_key(self, name: str) -> str:
        return f"{self._game_id}/level/{name[1:]}"

    def own_levels(self) -> list[str]:
        prefix = self.own_key(OWN)
        return [OWN + key[len(prefix) :] for key in store.keys(prefix)]

    def _text(self, name: str) -> str:
        """A level by its name here, or by its path from the drive's root."""
        if name[0] == OWN:
            return unpack_level(store.get(self.own_key(name)))
        try:
            return read_text(name if name[0] == "/" else f"/levels/{self._game_id}/{name}")
        except OSError:
            raise LevelError("the file cannot be read") from None

    def read(self, name: str, check: bool = True) -> Level:
        return parse(self._text(name), self.format, check)

    def title(self, name: str) -> str:
        """A file's `name:`, found without the cost of reading its grid."""
        for _, key, value in lines(self._text(name)):
            if key == "name" or not key:
                return value if key and value else name[:-4]
        return name[:-4]

    def solved_count(self, series: list[str]) -> int:
        """How far into the series the player has come."""
        marks = progress.marks(self._game_id)
        solved = len(series) if marks else 0
        while solved and not progress.mark_of(marks, series[solved - 1]):
            solved -= 1
        return solved

    def open_count(self, series: list[str]) -> int:
        return self.solved_count(series) + self.format.lookahead(self._mode)

    def stage(self, name: str, quietly: bool) -> Stage | None:
        """A level ready to play. What is wrong with a bad one is printed, or shown too."""
        series, others = self.files() if in_series(name) or not name else ([], [])
        name = name or (series or others or ["no-levels.txt"])[0]
        try:
            level = self.read(name)
        except LevelError as error:
            place = "My level " + name[1:] if name[0] == OWN else name
            place += f", line {error.line}" if error.line else ""
            print(f"{place}: {error.cause}")
            if not quietly:
                screens.show("message", "Error", "Bad level", (place, error.cause))
            return None
        stage = Stage(level.keys, level.cells, self.format.mode_of(level, self._mode))
        stage.name = name
        if name in series:
            stage.number = series.index(name) + 1
            stage.has_next = stage.number < len(series)
            stage.next_is_open = stage.has_next and stage.number < self.open_count(series)
        return stage
