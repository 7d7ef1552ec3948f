"""A map on the screen, and the camera.

displayio sends all of a TileGrid that moves, transparent or not, and a whole screen takes 60 ms.
So the map is cut into rectangles that hold no empty cell, and scrolling sends only those.
"""

from __future__ import annotations

import gc

from displayio import Group
from micropython import const

from console import TYPE_CHECKING, loader
from console.engine import host, loop
from console.engine.tiles import Drawing
from console.hardware import display
from console.hardware.sound import STARVES, speaker
from console.kit.hitbox import Hitbox, Roaming
from console.kit.terrain import EMPTY, Terrain

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, TypeVar

    from console.engine.tiles import Sheet
    from console.kit.lone_tiles import LoneTiles
    from console.kit.tile_animations import Animations

    D = TypeVar("D", bound=Drawing)

_LEAP = const(32)  # A move of the camera this long is a change of screen.
_SLACK = const(12)  # How far from the middle something may stray before the camera follows.


class TileMap(Terrain, Drawing):
    layer: Any
    # These are set as a map is read.
    _sheet: Sheet
    _blank: int  # A piece has no empty cells, so an emptied one shows this transparent tile.
    _empty_row: bytearray  # All the rows that have no tile share this one.
    _animations: Animations | None = None

    def __init__(
        self,
        sheet: Sheet,
        source: str | Iterable[str],
        solid: Iterable[int] = (),
        ledges: Iterable[int] = (),
        top: int = 0,
    ) -> None:
        Terrain.__init__(self, sheet.width, sheet.height, solid, ledges)
        self.layer = Group(y=top)
        self.camera_x = self.camera_y = 0
        self._given_sheet = sheet
        self._top = top
        self._area = Hitbox(0, 0, 0, 0)  # All of the map, for the pools in it.
        self._lone_tiles: dict[int, LoneTiles] = {}  # For each layer that has any.
        self._inner_maps: list[TileMap] = []
        self._read(source)

    def load(self, source: str | Iterable[str]) -> None:
        """Put another map in this one's place, under the drawings that were added."""
        while self._layers:
            self._layers.pop()
            self.layer.pop(0)
        self._places, self._bodies, self._lone_tiles = [], [], {}
        if self._animations:
            self._animations.forget_map()
        speaker.hush()
        gc.collect()  # The next map can have the last one's memory.
        self._read(source)
        self._scroll(0, self._top)
        if host.game:
            host.game.stale = True

    def _read(self, source: str | Iterable[str]) -> None:
        before = loader.loaded()
        from console.kit.map_reading import read

        loader.unload_since(before)  # It is freed as soon as this returns.
        read(self, source)
        self._area.width, self._area.height = self.width, self.height
        if self._animations:
            self._animations.find_cells()

    def _check(self, tile: int) -> None:
        bitmap = self._sheet.picture
        if not -1 <= tile < min(EMPTY, bitmap.width // self._wide * (bitmap.height // self._high)):
            raise ValueError(f"the map's sheet has no tile {tile}")

    def add(self, drawing: D) -> D:
        """Show it over the tiles. Its x and y are the world's."""
        self.layer.append(drawing.layer)
        if isinstance(drawing, TileMap):
            self._inner_maps.append(drawing)
            self._scroll(self.layer.x, self.layer.y)
        elif isinstance(drawing, Roaming):
            drawing.area = self._area
        return drawing

    def remove(self, drawing: Drawing) -> None:
        self.layer.remove(drawing.layer)
        if isinstance(drawing, TileMap):
            self._inner_maps.remove(drawing)

    def animate(self, tile: int, tiles: Iterable[int], ms: int) -> None:
        self._animator().add_even(tile, tiles, ms)

    def _animator(self) -> Animations:
        from console.kit.tile_animations import Animations

        self._animations = self._animations or Animations(self)
        return self._animations

    def take(self, box: Hitbox, tile: int, leave: int = -1) -> bool:
        """If the box touches such a tile, put `leave` in its place."""
        at = self._find(box, tile)
        if at >= 0:
            self.set_tile((at & 511) * self._wide, (at >> 9 & 511) * self._high, leave, at >> 18)
        return at >= 0

    def set_tile(self, x: int, y: int, tile: int, layer: int = 0) -> None:
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError("that is outside the map")
        cells, column, row = self._layers[layer], x // self._wide, y // self._high
        if cells[row][column] == tile & 255:
            return
        self._check(tile)
        if cells[row] is self._empty_row:
            cells[row] = bytearray(cells[row])
        cells[row][column] = tile & 255
        self._show_cell(x, y, tile, layer)
        if self._animations and tile in self._animations.looks:
            self._animations.find_cells()

    def _show_cell(self, x: int, y: int, tile: int, layer: int) -> None:
        layer %= len(self._layers)
        column, row, group = x // self._wide, y // self._high, self.layer[layer]
        if group.hidden or (
            layer in self._lone_tiles and self._lone_tiles[layer].update(column, row)
        ):
            return
        for index in range(len(group)):
            piece = group[index]
            across, down = (x - piece.x) // self._wide, (y - piece.y) // self._high
            if 0 <= across < piece.width and 0 <= down < piece.height:
                if tile < 0 and self._blank < 0:
                    raise ValueError("to empty a cell, give the map's sheet a transparent tile")
                piece[down * piece.width + across] = self._blank if tile < 0 else tile
                return
        group.append(self._sheet.new_tiles(column * self._wide, row * self._high, 1, 1, tile))

    def move(self, x: int, y: int) -> None:
        self._scroll(x, y)

    def _scroll(self, x: int, y: int) -> None:
        self.layer.x, self.layer.y = x, y
        self.camera_x, self.camera_y = -x, self._top - y
        self._look_from(-x, self._top - y)

    def _look_from(self, left: int, top: int) -> None:
        if self._animations:
            self._animations.look_from(left, top)
        for layer in self._lone_tiles:
            self._lone_tiles[layer].look_from(left, top)
        for inner in self._inner_maps:
            inner._look_from(left, top)

    def look_at(self, x: int, y: int) -> None:
        """Put a point in the middle of the view, as far as the map's edges allow."""
        left = _within(x, display.WIDTH, self.width)
        top = _within(y, display.HEIGHT - self._top, self.height)
        is_leap = abs(left - self.camera_x) >= _LEAP or abs(top - self.camera_y) >= _LEAP
        self._scroll(-left, self._top - top)
        if is_leap and loop.stack and not loop.stack[-1].stale:
            # redraw() would act a frame late from within draw(), and so send the screen twice.
            if STARVES:
                speaker.hush()
            display.show(loop.stack[-1].layers, loop.stack[-1].backdrop)

    def follow(self, box: Hitbox) -> None:
        x, y = box.x + box.width // 2, box.y + box.height // 2
        middle_x = self.camera_x + display.WIDTH // 2
        middle_y = self.camera_y + (display.HEIGHT - self._top) // 2
        self.look_at(
            max(x - _SLACK, min(middle_x, x + _SLACK)),
            max(y - 2 * _SLACK, min(middle_y, y + 2 * _SLACK)),
        )

    def flip_to(self, box: Hitbox, width: int = 0, height: int = 0) -> None:
        """Show the room that the box is in. Rooms are as large as the view, unless told."""
        width, height = width or display.WIDTH, height or display.HEIGHT - self._top
        self.look_at(
            (box.x + box.width // 2) // width * width + width // 2,
            (box.y + box.height // 2) // height * height + height // 2,
        )


def _within(middle: int, view: int, world: int) -> int:
    """Where the view begins. A world that is smaller is centred in it."""
    return (world - view) // 2 if world < view else max(0, min(middle - view // 2, world - view))
