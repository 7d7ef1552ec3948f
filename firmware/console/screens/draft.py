"""A level in the editor, and what can be done with it as a whole."""

from __future__ import annotations

from console.level import Format, Key, Level, LevelError
from console.saves.own_levels import pack_level
from console.saves.store import store


class Draft:
    def __init__(self, form: Format, key: str, keys: dict[str, str], cells: bytearray) -> None:
        self.level = Level(form)
        self.level.keys, self.level.cells = keys, cells
        self.key = key  # Of its record in the saves.
        self.changed = False
        self.face = 0

    def step_key(self, key: Key, step: int) -> None:
        level = self.level
        place = (
            key.choices.index(level.keys[key.name]) if level.keys[key.name] in key.choices else 0
        )
        level.keys[key.name] = key.choices[(place + step) % len(key.choices)]
        # A side that is switched off stays here, in case it is switched on again.
        cells = level.copy().cells
        if len(cells) > len(level.cells):
            level.cells = cells
        self.changed = True
        self.face = 0

    def fault(self) -> str:
        """Why it cannot be played, or an empty string."""
        try:
            self.level.format.check(self.level.copy())
        except LevelError as error:
            return error.cause[0].upper() + error.cause[1:] + "."
        return ""

    def save(self) -> str:
        """Return why that failed, or an empty string. An unfinished level is saved too."""
        level = self.level.copy()
        form = level.format
        store.put(self.key, pack_level(level.header(), form.size, form.cells.encode(), level.cells))
        problem = store.commit()
        self.changed = bool(problem)
        return problem

    def delete(self) -> None:
        store.put(self.key, b"")
