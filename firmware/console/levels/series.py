"""What a game in play needs of its levels: one to play, and the one after it.

It keeps no list of names, since there may be more than fit the heap.
"""

from __future__ import annotations

from console import TYPE_CHECKING, files
from console.engine.host import Stage
from console.level import Format, Level, LevelError, in_series, is_level
from console.levels import progress
from console.levels.reader import open_level, parse

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


class Series:
    def __init__(self, game_id: str, form: Format) -> None:
        self.game_id = game_id
        self.format = form
        self.folder = "/levels/" + game_id

    def read(self, name: str, check: bool = True) -> Level:
        """A file by its name in the game's folder, or by its path from the drive's root."""
        try:
            with open_level(name if name[0] == "/" else f"{self.folder}/{name}") as file:
                return parse(file, self.format, check)
        except OSError:
            raise LevelError("the file cannot be read") from None

    def location_of(self, name: str, line: int) -> str:
        return f"{name}, line {line}" if line else name

    def stage(self, name: str, mode: str, locate: Callable[[Stage], None] | None = None) -> Stage:
        """A level to play, or a LevelError that says where it is bad."""
        try:
            level = self.read(name)
        except LevelError as error:
            error.file_and_line = self.location_of(name, error.line)
            print(f"Bad level: {error.file_and_line}: {error.cause}")
            raise
        stage = Stage(level.keys, level.cells, self.format.mode_of(level, mode))
        stage.name = name
        if in_series(name):
            (locate or self._locate)(stage)
        return stage

    def _names(self, mode: str) -> Iterator[str]:
        for name in files.names(self.folder):
            if in_series(name) and is_level(name) and self.format.is_listed(name, mode):
                yield name

    def _locate(self, stage: Stage) -> None:
        """Give a stage its place in the series, usually with just one slow pass over the folder."""
        lookahead = self.format.lookahead(stage.mode)
        near: list[str] = []  # With any of these solved, or any later one, the next is open.
        for name in self._names(stage.mode):
            if name <= stage.name:
                stage.number += name != stage.name
                near.append(name)
                if len(near) > lookahead:
                    near.remove(min(near))
            elif name < stage.following or not stage.following:
                stage.following = name
        stage.has_next = stage.following != ""
        later = (name.encode() for name in self._names(stage.mode) if name > stage.name)
        stage.next_is_open = stage.has_next and (
            stage.number < lookahead
            or progress.has_any(self.game_id, [name.encode() for name in near])
            or progress.has_any(self.game_id, later)
        )

    def stage_after(self, last: Stage) -> Stage | None:
        """The next level of the series, skipping any file that is bad."""
        while last.following:
            try:
                return self.stage(last.following, last.mode)
            except LevelError:
                bad = Stage({}, bytearray(), last.mode)
                bad.name = last.following
                self._locate(bad)
                last = bad
        return None
