"""Tiles of a map that show other tiles in turn. The cells keep the tile that the map gave them.

displayio redraws one box around all that has changed in a TileGrid. So the map's pieces are cut
until each is all animated or all still, and two torches do not redraw the room between them.
"""

from __future__ import annotations

from displayio import Group

from console import TYPE_CHECKING
from console.engine import host, loop
from console.engine.tasks import Timer
from console.hardware import display

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    from displayio import TileGrid


class _Cycle:
    def __init__(self, tile: int, frames: Sequence[Sequence[int]], is_lasting: bool) -> None:
        self.tile, self.frames, self.is_lasting = tile, frames, is_lasting
        self.total = sum([ms for _, ms in frames])

    def look_at(self, time_ms: int) -> int:
        left, at = time_ms % self.total, 0
        while left >= self.frames[at][1]:
            left -= self.frames[at][1]
            at += 1
        return self.frames[at][0]


class Animations:
    def __init__(self, world: Any) -> None:
        self.looks: dict[int, int] = {}  # What each animated tile shows now.
        self._world = world
        self._cycles: list[_Cycle] = []
        # Each animated piece is kept with its layer's cells.
        self._pieces: list[tuple[TileGrid, list[bytearray]]] = []
        self._left, self._top = world.camera_x, world.camera_y
        self._scene = host.game or loop.stack[-1]
        self._was_shown = False
        self._timer = Timer(self._scene.tasks, 0, self._advance)

    def add(self, tile: int, frames: Sequence[Sequence[int]], is_lasting: bool) -> None:
        """An animation from the game's code lasts from map to map. One from a file does not."""
        self._cycles = [cycle for cycle in self._cycles if cycle.tile != tile]
        self._cycles.append(_Cycle(tile, frames, is_lasting))
        self.looks[tile] = -1

    def add_even(self, tile: int, tiles: Iterable[int], ms: int) -> None:
        frames = [(each, int(ms)) for each in bytes(list(tiles))]
        if not frames or ms < 1:
            raise ValueError("animate needs tiles and ms, as in animate(4, [4, 5], 300)")
        self._world._check(max(tile, max(frames)[0]))
        self.add(tile, frames, True)
        self.find_cells()

    def forget_map(self) -> None:
        self._pieces = []
        self._cycles = [cycle for cycle in self._cycles if cycle.is_lasting]
        self.looks = {cycle.tile: -1 for cycle in self._cycles}

    def look_from(self, left: int, top: int) -> None:
        self._left, self._top = left, top
        if not self._timer.running:
            self._timer.restart()

    def find_cells(self) -> None:
        self._pieces = []
        for layer, cells in enumerate(self._world._layers):
            group, lone = self._world.layer[layer], self._world._lone_tiles.get(layer)
            for piece in [group[at] for at in range(len(group))]:
                if lone and piece in lone._grids:
                    self._pieces.append((piece, cells))  # It may come to show any lone tile.
                else:
                    self._cut(piece, group, cells)
        for tile in self.looks:
            self.looks[tile] = -1

    def _cut(self, piece: TileGrid, group: Group, cells: list[bytearray]) -> None:
        left, top = piece.x // piece.tile_width, piece.y // piece.tile_height
        masks = []
        for row in range(top, top + piece.height):
            masks.append([tile in self.looks for tile in cells[row][left : left + piece.width]])
        for first_row, end_row in _runs(masks):
            for first, end in _runs(masks[first_row]):
                part = piece
                if (end - first, end_row - first_row) != (piece.width, piece.height):
                    part = self._part(piece, first, first_row, end - first, end_row - first_row)
                    group.append(part)
                if masks[first_row][first]:
                    self._pieces.append((part, cells))
        if part is not piece:
            group.remove(piece)

    def _part(self, piece: TileGrid, left: int, top: int, columns: int, rows: int) -> TileGrid:
        x, y = piece.x + left * piece.tile_width, piece.y + top * piece.tile_height
        part: TileGrid = self._world._sheet.new_tiles(x, y, columns, rows, 0)
        for cell in range(columns * rows):
            part[cell] = piece[(top + cell // columns) * piece.width + left + cell % columns]
        return part

    def _advance(self) -> None:
        has_changed = False
        for cycle in self._cycles:
            if (look := cycle.look_at(self._scene.time_ms)) != self.looks[cycle.tile]:
                self.looks[cycle.tile], has_changed = look, True
        if not has_changed:
            return
        is_shown = _holds(self._scene.layers, self._world.layer)
        if self._was_shown and not is_shown:
            self._timer.stop()  # A running timer would keep a dropped map on the heap.
        self._was_shown = is_shown
        for entry in self._pieces:
            self._show(entry[0], entry[1])

    def _show(self, piece: TileGrid, rows: list[bytearray]) -> None:
        """Bring a piece's cells up to date, but only those that are in view."""
        wide, high = piece.tile_width, piece.tile_height
        left, top = piece.x // wide, piece.y // high
        right = min(left + piece.width, (self._left + display.WIDTH) // wide + 1)
        bottom = min(top + piece.height, (self._top + display.HEIGHT) // high + 1)
        for row in range(max(top, self._top // high), bottom):
            cells, start = rows[row], (row - top) * piece.width - left
            for column in range(max(left, self._left // wide), right):
                look = self.looks.get(cells[column], -1)
                if look >= 0 and piece[start + column] != look:
                    piece[start + column] = look


def _runs(values: Sequence[object]) -> Iterator[tuple[int, int]]:
    """The start and the end of each run of equal values."""
    start = 0
    for index in range(1, len(values) + 1):
        if index == len(values) or values[index] != values[start]:
            yield start, index
            start = index


def _holds(group: Any, layer: Group) -> bool:
    for index in range(len(group)):
        if group[index] is layer or (
            isinstance(group[index], Group) and _holds(group[index], layer)
        ):
            return True
    return False
