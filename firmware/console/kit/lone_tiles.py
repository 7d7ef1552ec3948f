"""A map's pieces of one tile, such as coins, which are most of a sparse map's."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.hardware import display
from console.kit.terrain import EMPTY

if TYPE_CHECKING:
    from displayio import Group, TileGrid

    from console.engine.tiles import Sheet


class LoneTiles:
    """Shows lone tiles with only as many TileGrids as can be in view, reusing them as it scrolls.

    A spot is flips << 18 | row << 9 | column. They come in order along the map's longer side.
    """

    def __init__(
        self, sheet: Sheet, cells: list[bytearray], spots: list[int], group: Group
    ) -> None:
        self._cells = cells
        self._spots = spots
        self._shift = 9 if len(cells) > len(cells[0]) else 0
        self._size = sheet.height if self._shift else sheet.width
        self._first = 0
        self._grids: list[TileGrid] = []
        for index in range(len(spots)):
            behind = self._along(index) - self._along(index - len(self._grids))
            if behind < display.WIDTH + self._size:  # No layout is higher than it is wide.
                self._grids.append(sheet.new_tiles(0, 0, 1, 1, 0))
                group.append(self._grids[-1])
        for index in range(len(self._grids)):
            self._show(index)

    def _along(self, index: int) -> int:
        return (self._spots[index] >> self._shift & 511) * self._size

    def _show(self, index: int) -> None:
        spot, grid = self._spots[index], self._grids[index % len(self._grids)]
        column, row = spot & 511, spot >> 9 & 511
        tile = self._cells[row][column]
        grid.x, grid.y = column * grid.tile_width, row * grid.tile_height
        grid.hidden = tile == EMPTY
        grid.flip_x, grid.flip_y = spot >> 18 & 1 == 1, spot >> 19 & 1 == 1
        grid.transpose_xy = spot >> 20 == 1
        if tile != EMPTY:
            grid[0] = tile

    def look_from(self, left: int, top: int) -> None:
        gone = (top if self._shift else left) - self._size
        while self._first and self._along(self._first - 1) > gone:
            self._first -= 1
            self._show(self._first)
        while (end := self._first + len(self._grids)) < len(self._spots):
            if self._along(self._first) > gone:
                break
            self._first += 1
            self._show(end)

    def update(self, column: int, row: int) -> bool:
        """Show a cell that has changed. Return whether it is one of these."""
        for flips in range(8):
            if (spot := flips << 18 | row << 9 | column) in self._spots:
                index = self._spots.index(spot)
                if 0 <= index - self._first < len(self._grids):
                    self._show(index)
                return True
        return False
