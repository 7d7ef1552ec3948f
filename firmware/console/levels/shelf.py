"""All of a game's levels, the player's own included, for the picker and the editor."""

from __future__ import annotations

from io import BytesIO

from console import TYPE_CHECKING
from console.engine.host import Stage
from console.level import Level, LevelError
from console.levels import progress
from console.levels.listing import LevelList
from console.levels.reader import lines, open_level, parse
from console.levels.series import Series
from console.saves.store import store
from console.typography import as_typed

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.saves.spans import Span

ONE_FILE = True  # See docs/internals/linker.md.

OWN = ":"  # The name of a player's own level begins with this, which no file's name can.
_SIGNS = ("", "✓", "★")


class Shelf(Series):
    _marks: list[Span] | None = None
    _marks_as_of = 0

    def levels(self, mode: str) -> LevelList:
        return LevelList(self.format, self.game_id, mode)

    def own_name(self, slot: int) -> str:
        return f"{OWN}{slot}"

    def own_key(self, name: str) -> str:
        return f"{self.game_id}/level/{name[1:]}"

    def own_levels(self) -> list[str]:
        prefix = self.own_key(OWN)
        return [OWN + key[len(prefix) :] for key in store.keys(prefix)]

    def read(self, name: str, check: bool = True) -> Level:
        if not name.startswith(OWN):
            return super().read(name, check)
        return self.read_record(self.own_key(name), check)

    def read_record(self, key: str, check: bool) -> Level:
        from console.levels.own_levels import unpack_level

        return parse(BytesIO(unpack_level(store.get(key))), self.format, check)

    def stage(self, name: str, mode: str, locate: Callable[[Stage], None] | None = None) -> Stage:
        stage = super().stage(name, mode, locate)
        if name[0] != OWN:
            return stage
        from console.levels.own_stage import OwnStage

        own = OwnStage(stage.keys, stage.cells, stage.mode)
        own.name, own.record = name, self.own_key(name)
        return own

    def location_of(self, name: str, line: int) -> str:
        return self.describe(name)[0] if name[0] == OWN else super().location_of(name, line)

    def describe(self, name: str) -> tuple[str, str]:
        """A level's title and its mark, found without the cost of reading its grid."""
        if name.startswith(OWN):
            title = self._own_header(name).partition("\nname: ")[2].partition("\n")[0]
            return title or "My level " + name[1:], _SIGNS[self.mark_of(name)]
        title = as_typed(name[:-4])
        try:
            with open_level(f"{self.folder}/{name}") as file:
                for _, key, value in lines(file):
                    if key == "name" or not key:
                        title = value if key and value else title
                        break
        except (LevelError, OSError):
            return name, "!"
        return title, _SIGNS[self.mark_of(name)]

    def _own_header(self, name: str) -> str:
        return store.get(self.own_key(name)).partition(b"\0")[0].decode("utf-8")

    def mark_of(self, name: str) -> int:
        """The marks are fetched once, and again if a write has moved them."""
        if name.startswith(OWN):
            from console.levels.own_stage import mark_in

            return mark_in(self._own_header(name).split("\n"))
        if self._marks is None or self._marks_as_of != store.rewrites:
            self._marks, self._marks_as_of = progress.marks(self.game_id), store.rewrites
        return progress.mark_of(self._marks, name.encode())
