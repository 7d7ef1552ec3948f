"""Compares what a frame sent to the panel with what really changed on it."""

from collections.abc import Iterable
from typing import Any

from pocketbug.engines.desktop.display.blinka import Group, TileGrid
from pocketbug.engines.desktop.display.bus_display import BusDisplay
from pocketbug.engines.desktop.display.composer import Area
from pocketbug.standins.display._layers import visible

# Where a TileGrid is, the size of its cells and how many are across; its tiles; its y in its group.
Snapshot = tuple[tuple[int, int, int, int, int], bytes, int]


class Changes:
    def __init__(self, display: BusDisplay) -> None:
        self._display = display
        self._grids = self._snapshot()
        self._picture = bytes(display.panel.memory)
        self._field: list[Any] = []
        self._field_among: set[Any] = set()

    def since_last_frame(self, in_cells: bool) -> dict[str, Any]:
        """Counting cells is slow, and tells nothing of a screen that is all new."""
        panel = self._display.panel
        found = {"areas": panel.areas, "idle": True, "sliding": False, "changed": 0, "baseline": 0}
        if panel.areas:
            grids = self._snapshot()
            if in_cells:
                cells = self._changed_cells(grids)
                found.update(changed=self._area(cells), baseline=self._baseline(cells, grids))
                found["sliding"] = self._is_slide(grids)
            found["idle"] = grids == self._grids and panel.memory == self._picture
            self._grids, self._picture, panel.areas = grids, bytes(panel.memory), []
        return found

    def _snapshot(self) -> dict[Any, Snapshot]:
        found: dict[Any, Snapshot] = {}
        for grid, x, y, scale in visible(self._display.root_group):
            if isinstance(grid, TileGrid):
                size = grid.tile_width * scale, grid.tile_height * scale
                place = (x + grid.x * scale, y + grid.y * scale, *size, grid.width)
                found[grid] = place, bytes(grid._tiles), grid.y
        return found

    def _fields(self) -> list[list[Any]]:
        """The chunks of each group that holds nothing but TileGrids of one sheet."""
        return [
            list(group)
            for group, *_ in visible(self._display.root_group)
            if isinstance(group, Group) and len({getattr(c, "bitmap", c) for c in group}) == 1
            if isinstance(group[0], TileGrid)
        ]

    def _is_slide(self, grids: dict[Any, Snapshot]) -> bool:
        """Whether most of what was sent is rows that moved up or down within their field."""
        moved = {}
        for grid, ((x, _, width, height, across), tiles, y) in grids.items():
            old = self._grids.get(grid)
            if old and y != old[2] and (x, tiles) == (old[0][0], old[1]) and across > 1:
                moved[grid] = width * height * len(tiles)
        if not moved:
            return False
        slid = sum(moved.get(chunk, 0) for field in self._fields() for chunk in field)
        areas = self._display.panel.areas
        return 2 * slid >= sum((right - x) * (bottom - y) for x, y, right, bottom in areas)

    def _changed_cells(self, grids: dict[Any, Snapshot]) -> set[Area]:
        """The cells that were written to, moved, shown or hidden, and that look different."""
        cells = set()
        for grid in grids.keys() | self._grids.keys():
            old, new = self._grids.get(grid), grids.get(grid)
            for (x, y, width, height, across), tiles, _ in filter(None, (old, new) * (old != new)):
                for index in range(len(tiles)):
                    if old and new and old[0] == new[0] and old[1][index] == new[1][index]:
                        continue
                    left, top = x + index % across * width, y + index // across * height
                    cells.add((left, top, left + width, top + height))
        return set(filter(self._differs, cells))

    def _area(self, cells: Iterable[Area]) -> int:
        """How many pixels of the screen the cells cover together."""
        rows: dict[int, int] = {}
        for left, top, right, bottom in cells:
            span = (1 << min(right, self._display.width)) - (1 << max(0, left))
            for row in range(max(0, top), min(bottom, self._display.height)):
                rows[row] = rows.get(row, 0) | span
        return sum(row.bit_count() for row in rows.values())

    def _baseline(self, cells: set[Area], grids: dict[Any, Snapshot]) -> int:
        """What one TileGrid for the field would send: one box around all that changed on it."""
        if not cells:
            return 0
        if self._field_among != grids.keys():  # Looking for it takes longer than all the rest.
            self._field, self._field_among = max(self._fields(), key=len, default=[]), set(grids)
        chunks = [chunk._current_area for chunk in self._field]
        inside = {
            cell
            for cell in cells
            if any(c.x1 <= cell[0] < c.x2 and c.y1 <= cell[1] < c.y2 for c in chunks)
        }
        if inside:
            lefts, tops, rights, bottoms = zip(*inside, strict=True)
            cells = cells | {(min(lefts), min(tops), max(rights), max(bottoms))}
        return self._area(cells)

    def _differs(self, cell: Area) -> bool:
        width, memory = self._display.width, self._display.panel.memory
        left, right = max(0, cell[0]), max(0, min(width, cell[2]))
        for row in range(max(0, cell[1]), min(self._display.height, cell[3])):
            span = slice(2 * (row * width + left), 2 * (row * width + right))
            if memory[span] != self._picture[span]:
                return True
        return False
