"""The level's cells in the editor: painting them, taking that back, and showing them."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.editor.history import History
from console.kit.grid import Grid

if TYPE_CHECKING:
    from console.editor.draft import Draft
    from console.engine.tiles import Sheet
    from console.level import Level

_CELLS_A_FRAME = const(20)


class Field:
    def __init__(self, draft: Draft, level: Level, sheet: Sheet, side: int) -> None:
        self._draft, self._level, self._form = draft, level, level.format
        form = self._form
        self.history = History(draft.history)
        draft.history = b""
        self._alphabet = form.cells.encode()
        self._area = form.size * form.size
        self._faces = form.faces(level)
        margin = (side - form.size * form.tile_size) // 2
        self.grid = Grid(sheet, margin, margin, form.size, form.size, form.tiles[0])
        self._unchecked = 0

    def show_all(self) -> None:
        """Empty cells are left to `catch_up`, since the grid starts with their usual tile."""
        level, first = self._level, self._draft.face * self._area
        for cell in range(first, first + self._area):
            if level.cells[cell] != self._alphabet[0]:
                self.grid[cell - first] = self._form.tile_at(level, cell)
        self._unchecked = self._area

    def catch_up(self) -> None:
        """One cell may change how others look, so after an edit all are gone over in turn."""
        first = self._draft.face * self._area
        for _ in range(min(self._unchecked, _CELLS_A_FRAME)):
            self._unchecked -= 1
            self.grid[self._unchecked] = self._form.tile_at(self._level, first + self._unchecked)

    def paint(self, cell: int, brush: int) -> bool:
        """Return whether that was a change."""
        cells, char = self._level.cells, self._alphabet[brush]
        cell += self._draft.face * self._area
        if cells[cell] == char:
            return False
        for other in range(len(cells) if self._form.cells[brush] in self._form.unique else 0):
            if cells[other] == char:
                self._set(other, self._alphabet[0])
        self._set(cell, char)
        return True

    def _set(self, cell: int, char: int) -> None:
        self.history.note(cell, self._level.cells[cell])
        self._level.cells[cell] = char
        self._unchecked = self._area
        if cell // self._area == self._draft.face:
            self.grid[cell % self._area] = self._form.tile_at(self._level, cell)

    def undo(self) -> int:
        """Take back a stroke and show its side. Return its first cell, or -1 if there is none."""
        cell = self.history.undo(self._level.cells)
        if cell < 0:
            return cell
        self._unchecked = self._area
        self._draft.face = min(cell // self._area, self._faces - 1)
        return cell % self._area
