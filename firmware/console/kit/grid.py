"""A board of cells."""

from __future__ import annotations

from displayio import Group, TileGrid

from console import TYPE_CHECKING
from console.engine.tiles import Drawing

if TYPE_CHECKING:
    from console.engine.tiles import Sheet


class Grid(Drawing):
    """Cells counted along the rows: `grid[row * columns + column] = tile`.

    displayio redraws one bounding box for each TileGrid, so the grid is made of
    chunks, and two changes far apart do not redraw all that lies between.
    """

    def __init__(
        self,
        sheet: Sheet,
        x: int,
        y: int,
        columns: int,
        rows: int,
        tile: int = 0,
        chunk: tuple[int, int] = (4, 4),
    ) -> None:
        if max(columns, rows, columns * rows) > 0xFFFF:
            raise ValueError("too many cells")
        wide, high = chunk
        group = Group(x=x, y=y)
        super().__init__(group)
        self._sheet = sheet
        self._columns = columns
        self._rows = rows
        self._wide = wide
        self._high = high
        self._across = (columns + wide - 1) // wide
        self._chunks: list[TileGrid] = []
        for top in range(0, rows, high):
            for left in range(0, columns, wide):
                across, down = min(wide, columns - left), min(high, rows - top)
                tiles = sheet.new_tiles(left * sheet.width, top * sheet.height, across, down, tile)
                self._chunks.append(tiles)
                group.append(tiles)

    def __setitem__(self, cell: int, tile: int) -> None:
        if not 0 <= cell < self._columns * self._rows:
            raise IndexError("cell out of range")
        column, row = cell % self._columns, cell // self._columns
        chunk = self._chunks[row // self._high * self._across + column // self._wide]
        index = row % self._high * chunk.width + column % self._wide
        if chunk[index] != tile:
            chunk[index] = tile

    def place(self, sprite: Drawing, cell: int) -> None:
        """Move a sprite on to a cell."""
        sprite.layer.x = self.layer.x + cell % self._columns * self._sheet.width
        sprite.layer.y = self.layer.y + cell // self._columns * self._sheet.height

    def cell_at(self, x: int, y: int) -> int:
        """The cell under a pixel, or -1."""
        column = (x - self.layer.x) // self._sheet.width
        row = (y - self.layer.y) // self._sheet.height
        inside = 0 <= column < self._columns and 0 <= row < self._rows
        return row * self._columns + column if inside else -1

    def shift_row(self, row: int, pixels: int) -> None:
        """Draw a row this far below its place. The chunks must be whole rows."""
        self._chunks[row].y = row * self._sheet.height + pixels

    def move_row(self, row: int, above: int) -> None:
        """Move a row up, once those in between have been shifted down to make room."""
        self._chunks.insert(above, self._chunks.pop(row))
        self.shift_row(above, 0)
