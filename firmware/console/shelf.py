"""A game's levels for one mode: its files, the player's own, and which of them are open."""

from __future__ import annotations

import gc

from console import TYPE_CHECKING, library, progress, screens
from console.level import Format, Level, LevelError, in_series
from console.level_reader import lines, parse, read_text
from console.saves.own_levels import unpack_level
from console.saves.store import store
from console.session import Stage

if TYPE_CHECKING:
    from console.session import Session

OWN = ":"  # Begins the name of a player-made level; no file's name can.


class Shelf:
    def __init__(self, session: Session) -> None:
        self.format: Format = library.load(f"games.{session.game_id}.levels", "FORMAT")
        self._session = session
        self._game_id = session.game_id
        self._mode = session.mode
        self._series: list[str] = []  # From the last listing: there is no room for two.
        self._marks = progress.marks(session.game_id)

    def files(self) -> tuple[list[str], list[str]]:
        """The series, and the other files."""
        others = library.names("/levels/" + self._game_id)
        series: list[str] = []
        self._series = series
        for index in range(len(others) - 1, -1, -1):
            name = others[index]
            listed = name[-4:].lower() == ".txt" and self.format.is_listed(name, self._mode)
            if listed and in_series(name):
                series.insert(0, name)
            if not listed or in_series(name):
                others.pop(index)
        return series, others

    def own_name(self, slot: int) -> str:
        return f"{OWN}{slot}"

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

    def describe(self, name: str) -> tuple[str, str]:
        """A level's title and its mark, found without the cost of reading its grid."""
        title = name[:-4]
        try:
            for _, key, value in lines(self._text(name)):
                if key == "name" or not key:
                    title = value if key and value else title
                    break
        except LevelError:
            return name, "!"
        return title, ("", "✓", "★")[progress.mark_of(self._marks, name)]

    def solved_count(self, series: list[str]) -> int:
        """How far into the series the player has come."""
        solved = len(series) if self._marks else 0
        while solved and not progress.mark_of(self._marks, series[solved - 1]):
            solved -= 1
        return solved

    def open_count(self, series: list[str]) -> int:
        return self.solved_count(series) + self.format.lookahead(self._mode)

    def choose_next(self) -> bool:
        """Go on in the series, past any file that is bad."""
        last = self._session.stage
        self._mode = last.mode
        return any(self.choose(name, True) for name in self.files()[0] if name > last.name)

    def choose(self, name: str, quietly: bool = False) -> bool:
        """Make a level, or the mode's first, the one to play; or say what is wrong with it."""
        if not name:
            series, others = self.files()
            name = (series or others or ["no-levels.txt"])[0]
        gc.collect()  # What is read now outlives the menus, and should not lie among their garbage.
        try:
            level = self.read(name)
        except LevelError as error:
            place = "My level " + name[1:] if name[0] == OWN else name
            place += f", line {error.line}" if error.line else ""
            print(f"{place}: {error.cause}")
            if not quietly:
                screens.show("message", "Error", "Bad level", (place, error.cause))
            return False
        self._mode = self.format.mode_of(level, self._mode)
        self._session.stage = stage = Stage(level.keys, level.cells, self._mode)
        stage.name = name
        series = self.files()[0] if in_series(name) and name not in self._series else self._series
        if name in series:
            stage.number = series.index(name) + 1
            stage.has_next = stage.number < len(series)
            stage.next_is_open = stage.has_next and stage.number < self.open_count(series)
        return True
