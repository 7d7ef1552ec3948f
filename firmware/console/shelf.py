"""A game's levels: its files, the player's own, and which of them are solved and open."""

from __future__ import annotations

from binascii import crc32

from console import library
from console.level import Format, Level, LevelError, in_series, lines, parse, read_text
from console.saves.records import unpack_level
from console.saves.store import store

UNSOLVED = 0
SOLVED = 1
PERFECT = 2
OWN = ":"  # Begins the name of a player-made level; no file's name can.
OWN_SLOTS = 8


def _tag(name: str) -> bytes:
    return (crc32(name.encode()) & 0xFFFFFF).to_bytes(3, "little")


class Shelf:
    def __init__(self, game_id: str, form: Format) -> None:
        self.format = form
        self.mode = ""
        self.name = ""
        self.number = 1
        self.level = Level(form)
        self._game_id = game_id
        self._folder = "/levels/" + game_id

    def files(self) -> list[str]:
        """The series, then the other files. Not kept, as there may be hundreds."""
        names = [
            name
            for name in library.names(self._folder)
            if name[-4:].lower() == ".txt" and self.format.is_listed(name, self.mode)
        ]
        series = [name for name in names if in_series(name)]
        return series + [name for name in names if not in_series(name)]

    def series(self) -> list[str]:
        # Sorted names end the series early, however many other files there are.
        found = []
        for name in library.names(self._folder):
            if name > "9~":
                break
            if in_series(name) and name[-4:].lower() == ".txt":
                found.append(name)
        return [name for name in found if self.format.is_listed(name, self.mode)]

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
            return read_text(name if name[0] == "/" else f"{self._folder}/{name}")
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

    def choose(self, name: str) -> None:
        self.name = name
        self.level = self.read(name)
        series = self.series() if in_series(name) else []
        self.number = series.index(name) + 1 if name in series else 1

    def marks(self) -> dict[bytes, int]:
        saved = store.get(self._game_id + "/progress")
        return {saved[at : at + 3]: saved[at + 3] for at in range(0, len(saved), 4)}

    def mark_of(self, name: str, marks: dict[bytes, int]) -> int:
        return marks.get(_tag(name), UNSOLVED)

    def mark_solved(self, perfect: bool) -> None:
        if not self.name or self.name[0] in (OWN, "/"):
            return
        marks = self.marks()
        mark = max(PERFECT if perfect else SOLVED, self.mark_of(self.name, marks))
        marks[_tag(self.name)] = mark
        value = b"".join([tag + bytes((marks[tag],)) for tag in sorted(marks)])
        store.put(self._game_id + "/progress", value)

    def open_count(self, series: list[str]) -> int:
        """How many of the series may be played."""
        marks = self.marks()
        solved = len(series)
        while solved and not self.mark_of(series[solved - 1], marks):
            solved -= 1
        return solved + self.format.lookahead(self.mode)

    def next_name(self) -> str | None:
        """The level after this one in the series, if it is open."""
        series = self.series() if in_series(self.name) else []
        if self.name in series:
            after = series.index(self.name) + 1
            if after < min(len(series), self.open_count(series)):
                return series[after]
        return None
