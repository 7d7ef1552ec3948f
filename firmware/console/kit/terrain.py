"""A map's cells, and collisions with them."""

from __future__ import annotations

import json

from micropython import const

from console import TYPE_CHECKING
from console.kit.hitbox import Hitbox

if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

EMPTY = 255
_LEDGE = const(1)
_SOLID = const(2)


class Place(Hitbox):
    """A named place, from a map's legend or from an object in Tiled."""

    properties: dict[str, Any]


class Terrain:
    """A map's cells. Outside it, all is empty.

    Each row is a bytearray of its own, since in play the heap has no gap for a whole layer.
    """

    def __init__(self, wide: int, high: int, solid: Iterable[int], ledges: Iterable[int]) -> None:
        self._wide, self._high = wide, high
        self._layers: list[list[bytearray]] = []
        # Each place is its name, x, y, width and height, and its properties as JSON or b"".
        self._places: list[tuple[str, int, int, int, int, bytes]] = []
        self._bodies: list[Hitbox] = []
        self._firmness = bytearray(256)
        for tile in ledges:
            self._firmness[tile] = _LEDGE
        for tile in solid:
            self._firmness[tile] = _SOLID

    def _add_layer(self, rows: list[bytearray]) -> None:
        self._layers.append(rows)
        self._columns, self._rows = len(rows[0]), len(rows)
        self.width, self.height = self._columns * self._wide, self._rows * self._high

    def places(self, name: str) -> list[Place]:
        found = []
        for place in self._places:
            if place[0] == name:
                found.append(Place(*place[1:5]))
                found[-1].properties = json.loads(place[5] or "{}")
        return found

    def find(self, tile: int) -> list[Hitbox]:
        found, wanted = [], bytes((EMPTY if tile == -1 else tile,))
        for rows in self._layers:
            for row in range(self._rows):
                cells, column = bytes(rows[row]), -1
                while (column := cells.find(wanted, column + 1)) >= 0:
                    x, y = column * self._wide, row * self._high
                    found.append(Hitbox(x, y, self._wide, self._high))
        return found

    def add_solid(self, box: Hitbox) -> None:
        if not isinstance(box, Hitbox):
            raise TypeError("add_solid needs a Hitbox")
        if box not in self._bodies:
            self._bodies.append(box)

    def remove_solid(self, box: Hitbox) -> None:
        if box in self._bodies:
            self._bodies.remove(box)

    def is_solid(self, x: int, y: int) -> bool:
        if 0 <= x < self.width and 0 <= y < self.height:
            for rows in self._layers:
                if self._firmness[rows[y // self._high][x // self._wide]] == _SOLID:
                    return True
        for body in self._bodies:
            if 0 <= x - body.x < body.width and 0 <= y - body.y < body.height:
                return True
        return False

    def tile_at(self, x: int, y: int) -> int:
        """The topmost tile under a pixel, or -1."""
        found = -1
        if 0 <= x < self.width and 0 <= y < self.height:
            for rows in self._layers:
                if (tile := rows[y // self._high][x // self._wide]) != EMPTY:
                    found = tile
        return found

    def touches(self, box: Hitbox, tile: int) -> bool:
        return self._find(box, tile) >= 0

    def _find(self, box: Hitbox, tile: int) -> int:
        """A cell under the box that has the tile, as layer << 18 | row << 9 | column; or -1."""
        left = max(0, box.x // self._wide)
        right = min(self._columns, (box.x + box.width - 1) // self._wide + 1)
        bottom = min(self._rows, (box.y + box.height - 1) // self._high + 1)
        for layer in range(len(self._layers)):
            for row in range(max(0, box.y // self._high), bottom):
                for column in range(left, right):
                    if self._layers[layer][row][column] == tile:
                        return layer << 18 | row << 9 | column
        return -1

    def slide(self, box: Hitbox, dx: int, dy: int, per: int = 1) -> bool:
        """Move across and then down, in 1/`per` pixels. Return whether a tile was in the way."""
        is_stopped = False
        if dx:
            dx += box._rest_x
            step = self._reach(box, dx // per, False)
            is_stopped = step != dx // per
            box._rest_x = 0 if is_stopped else dx % per
            box.x += step
        if dy:
            dy += box._rest_y
            step = self._reach(box, dy // per, True)
            box.y += step
            if step != dy // per:
                box._rest_y = 0
                return True
            box._rest_y = dy % per
        return is_stopped

    def is_blocked(self, box: Hitbox, dx: int, dy: int) -> bool:
        """Whether a tile is within `dx` pixels across, or `dy` down."""
        return self._reach(box, dx, False) != dx or self._reach(box, dy, True) != dy

    def _reach(self, box: Hitbox, step: int, is_vertical: bool) -> int:
        """How much of a step the box can take. Only what it enters can stop it."""
        if not step:
            return 0
        for body in self._bodies:
            step = _short_of(body, box, step, is_vertical)
        size = self._high if is_vertical else self._wide
        edge = box.y if is_vertical else box.x
        way = -1
        if step > 0:
            way = 1
            edge += (box.height if is_vertical else box.width) - 1
        count = self._rows if is_vertical else self._columns  # Lines beyond the map are empty.
        line, last = max(-1, min(count, edge // size)), max(-1, min(count, (edge + step) // size))
        while (last - line) * way > 0:
            line += way
            if self._stops(box, line, is_vertical, _LEDGE if is_vertical and step > 0 else _SOLID):
                return (line * size - 1 if step > 0 else line * size + size) - edge
        return step

    def _stops(self, box: Hitbox, line: int, is_row: bool, firmness: int) -> bool:
        if not 0 <= line < (self._rows if is_row else self._columns):
            return False
        if is_row:
            first = max(0, box.x // self._wide)
            end = min(self._columns, (box.x + box.width - 1) // self._wide + 1)
        else:
            first = max(0, box.y // self._high)
            end = min(self._rows, (box.y + box.height - 1) // self._high + 1)
        for index in range(first, end):
            for rows in self._layers:
                if self._firmness[rows[line][index] if is_row else rows[index][line]] >= firmness:
                    return True
        return False


def _short_of(body: Hitbox, box: Hitbox, step: int, is_vertical: bool) -> int:
    """The part of a step that ends before the box enters the body. A box never stops itself."""
    if is_vertical:
        is_in_line = body.x - box.width < box.x < body.x + body.width
        ahead, behind = body.y - box.y - box.height, body.y + body.height - box.y
    else:
        is_in_line = body.y - box.height < box.y < body.y + body.height
        ahead, behind = body.x - box.x - box.width, body.x + body.width - box.x
    if is_in_line and 0 <= ahead < step:
        return ahead
    return behind if is_in_line and step < behind <= 0 else step
