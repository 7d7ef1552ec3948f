"""The pen's path over the field. It is read once a frame, so a quick one skips cells."""

from __future__ import annotations

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.kit.cursor import Cursor
    from console.kit.grid import Grid
    from console.level import Format


class Stroke:
    def __init__(self, form: Format, cursor: Cursor, paint: Callable[[], None]) -> None:
        """`paint` is called with the cursor on each cell of the path."""
        self._form, self._cursor, self._paint = form, cursor, paint
        self.is_on = self._was_inside = False

    def begin(self) -> None:
        self.is_on, self._was_inside = True, False

    def reach(self, field: Grid, x: int, y: int, joins_up: bool) -> None:
        size, is_inside = self._form.size, field.cell_at(x, y) >= 0
        column = max(0, min(size - 1, (x - field.layer.x) // self._form.tile_size))
        row = max(0, min(size - 1, (y - field.layer.y) // self._form.tile_size))
        if self._was_inside and joins_up:
            self._walk_to(column, row)
        elif is_inside:
            self._cursor.cell = row * size + column
            self._paint()
        self._was_inside = is_inside

    def _walk_to(self, column: int, row: int) -> None:
        """No step is diagonal, so that a wall has no gaps."""
        cursor, size = self._cursor, self._form.size
        across, down = column - cursor.cell % size, row - cursor.cell // size
        drift = abs(across) - abs(down)
        for _ in range(abs(across) + abs(down)):
            if drift > 0:
                cursor.cell += 1 if across > 0 else -1
                drift -= 2 * abs(down)
            else:
                cursor.cell += size if down > 0 else -size
                drift += 2 * abs(across)
            self._paint()
