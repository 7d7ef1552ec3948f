"""A map on the screen, and the camera.

displayio sends all of a TileGrid that moves, transparent or not, and a whole screen takes 60 ms.
So the map is cut into rectangles that hold no empty cell, and scrolling sends only those.
"""

from __future__ import annotations

import gc
import struct

from displayio import Group, TileGrid
from micropython import const

from console import TYPE_CHECKING
from console.engine import host, loop
from console.engine.tiles import Drawing, Sheet
from console.hardware import display
from console.hardware.sound import STARVES, speaker
from console.kit.hitbox import Hitbox, Roaming
from console.kit.lone_tiles import LoneTiles
from console.kit.terrain import EMPTY, Terrain

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, BinaryIO, TypeVar

    from console.kit.tile_animations import Animations

    D = TypeVar("D", bound=Drawing)

_LEAP = const(32)  # A move of the camera this long is a change of screen.
_SLACK = const(12)  # How far from the middle something may stray before the camera follows.


class TileMap(Terrain, Drawing):
    layer: Group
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
        self._lone_tiles: list[LoneTiles] = []
        self._read(source)

    def load(self, source: str | Iterable[str]) -> None:
        """Put another map in this one's place, under the drawings that were added."""
        while self._layers:
            self._layers.pop()
            self._lone_tiles.pop(0)
            self.layer.pop(0)
        self._places, self._bodies = [], []
        if self._animations:
            self._animations.forget_map()
        speaker.hush()
        gc.collect()  # The next map can have the last one's memory.
        self._read(source)
        self._scroll(0, self._top)
        if host.game:
            host.game.stale = True

    def _read(self, source: str | Iterable[str]) -> None:
        self._use(self._given_sheet)
        self._empty_row = bytearray()  # One, for all the rows that have no tile.
        if not isinstance(source, str) or "\n" in source:
            self._read_rows(source.split("\n") if isinstance(source, str) else source)
        else:
            try:
                with open(f"/games/{host.game_id}/{source}.map", "rb") as file:
                    self._read_file(source, file)
            except OSError:
                raise ValueError("the game has no map named " + source) from None
        self._area.width, self._area.height = self.width, self.height
        if self._animations:
            self._animations.find_cells()

    def _use(self, sheet: Sheet) -> None:
        self._sheet, self._wide, self._high = sheet, sheet.width, sheet.height
        self._blank = -1

    def _read_rows(self, lines: Iterable[str]) -> None:
        from console.kit import map_rows

        rows, places = map_rows.read(lines)
        self._check(map_rows.last_tile(rows))
        self._add_layer(rows)
        self._draw_layer(map_rows.in_order(map_rows.pieces(rows), rows))
        for place in places:
            self._add_place(True, *place)

    def _read_file(self, name: str, file: BinaryIO) -> None:
        """As the desktop has made it: see formats/maps.py."""
        kind = file.read(1)
        has_more = kind == b"N"  # Its own sheet, animations or properties.
        if kind != b"M" and not has_more:
            raise ValueError(file.read().decode("utf-8"))
        columns, rows, wide, high, layers, last = struct.unpack("<6H", file.read(12))
        if has_more and file.read(1)[0]:
            self._use(Sheet(f"/games/{host.game_id}/{name}.bmp", wide, high))
        if wide and (wide, high) != (self._wide, self._high):
            sizes = f"{wide}x{high}, and its sheet of {self._wide}x{self._high}"
            raise ValueError(f"{name} has tiles of {sizes}")
        self._check(last)
        self._empty_row = empty = bytearray(b"\xff" * columns)
        for layer in range(layers):
            lines = (bytearray(file.read(columns)) for _ in range(rows))
            self._add_layer([empty if line == empty else line for line in lines])
            is_hidden, count = struct.unpack("<2H", file.read(4))
            self._draw_layer(struct.unpack("<5H", file.read(10)) for _ in range(count))
            self.layer[layer].hidden = bool(is_hidden)
        for _ in range(file.read(1)[0] if has_more else 0):
            tile, count = file.read(2)
            frames = [struct.unpack("<BH", file.read(3)) for _ in range(count)]
            self._animator().add(tile, frames, False)
        while length := file.read(1):
            name = file.read(length[0]).decode("utf-8")
            x, y, width, height = struct.unpack("<4h", file.read(8))
            more = file.read(struct.unpack("<H", file.read(2))[0]) if has_more else b""
            self._add_place(not wide, name, x, y, width, height, more)

    def _draw_layer(self, pieces: Iterable[tuple[int, ...]]) -> None:
        group, lone_tiles = Group(), []
        layer = len(self._layers) - 1
        self.layer.insert(layer, group)
        for left, top, columns, rows, flips in pieces:
            if columns * rows == 1:
                lone_tiles.append(flips << 18 | top << 9 | left)
            else:
                group.append(self._piece(self._layers[-1], left, top, columns, rows))
        self._lone_tiles.insert(layer, LoneTiles(self._sheet, self._layers[-1], lone_tiles, group))

    def _piece(
        self, cells: list[bytearray], left: int, top: int, columns: int, rows: int
    ) -> TileGrid:
        piece = self._sheet.tiles(left * self._wide, top * self._high, columns, rows, 0)
        for row in range(rows):
            line, start = cells[top + row], row * columns - left
            for column in range(left, left + columns):
                piece[start + column] = line[column]
        return piece

    def _check(self, tile: int) -> None:
        bitmap = self._sheet.bitmap
        if not -1 <= tile < min(EMPTY, bitmap.width // self._wide * (bitmap.height // self._high)):
            raise ValueError(f"the map's sheet has no tile {tile}")

    def add(self, drawing: D) -> D:
        """Show it over the tiles. Its x and y are the world's."""
        self.layer.append(drawing.layer)
        if isinstance(drawing, TileMap):
            self._lone_tiles += drawing._lone_tiles
            self._scroll(self.layer.x, self.layer.y)
        elif isinstance(drawing, Roaming):
            drawing.area = self._area
        return drawing

    def remove(self, drawing: Drawing) -> None:
        self.layer.remove(drawing.layer)
        for lone_tiles in drawing._lone_tiles if isinstance(drawing, TileMap) else ():
            self._lone_tiles.remove(lone_tiles)

    def animate(self, tile: int, tiles: Iterable[int], ms: int) -> None:
        frames = [(each, int(ms)) for each in bytes(list(tiles))]
        if not frames or ms < 1:
            raise ValueError("animate needs tiles and ms, as in animate(4, [4, 5], 300)")
        self._check(max(tile, max(frames)[0]))
        self._animator().add(tile, frames, True)
        self._animator().find_cells()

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
        cells, column, row = self._layers[layer], x // self._wide, y // self._high
        group: Any = self._lone_tiles[layer].group
        if self._lone_tiles[layer].update(column, row) or group.hidden:
            return
        for index in range(len(group)):
            piece = group[index]
            across, down = (x - piece.x) // self._wide, (y - piece.y) // self._high
            if 0 <= across < piece.width and 0 <= down < piece.height:
                piece[down * piece.width + across] = tile if tile >= 0 else self._blank_tile()
                return
        group.append(self._piece(cells, column, row, 1, 1))

    def _blank_tile(self) -> int:
        """A piece has no empty cells, so an emptied one shows a tile that is all transparent."""
        bitmap, wide, high = self._sheet.bitmap, self._wide, self._high
        across = bitmap.width // wide
        tile = across * (bitmap.height // high)
        while self._blank < 0:
            tile -= 1
            if tile < 0:
                raise ValueError("to empty a cell, give the map's sheet a transparent tile")
            corner = tile // across * high * bitmap.width + tile % across * wide
            for pixel in range(wide * high):
                color = bitmap[corner + pixel // wide * bitmap.width + pixel % wide]
                if not self._sheet._palette.is_transparent(color):
                    break
            else:
                self._blank = tile
        return self._blank

    def move(self, x: int, y: int) -> None:
        self._scroll(x, y)

    def _scroll(self, x: int, y: int) -> None:
        if self._animations:
            self._animations.wake()
        self.layer.x, self.layer.y = x, y
        self.camera_x, self.camera_y = -x, self._top - y
        for lone_tiles in self._lone_tiles:
            lone_tiles.look_from(-x, self._top - y)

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
            display.show(loop.stack[-1].layers)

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
