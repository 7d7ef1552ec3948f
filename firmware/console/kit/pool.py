"""Many things that move by themselves.

A thing is a TileGrid and an entry in each of a few arrays, where an object for each would take
three times the memory. Places and speeds are in sixteenths of a pixel.
"""

from __future__ import annotations

from array import array

from displayio import Group
from micropython import const

from console import TYPE_CHECKING
from console.engine.tiles import Drawing
from console.hardware import display
from console.kit.angles import angle_to, cosine, sine
from console.kit.hitbox import Hitbox, Roaming

if TYPE_CHECKING:
    from typing import Any

    from console.engine.tiles import Sheet
    from console.kit.terrain import Terrain

_MAX_COUNT = const(500)
_MAX_SPEED = const(32767)


class Pool(Drawing, Roaming):
    layer: Any

    def __init__(
        self,
        sheet: Sheet,
        count: int,
        tile: int = 0,
        size: int = 0,
        frames: int = 1,
        pace: int = 8,
        gravity: int = 0,
    ) -> None:
        if not 0 < count <= _MAX_COUNT:
            raise ValueError(f"a Pool holds 1 to {_MAX_COUNT} things")
        Drawing.__init__(self, Group())
        self.count, self.used, self.partner = count, 0, -1
        self.area = Hitbox(0, 0, display.WIDTH, display.HEIGHT)
        self.dx, self.dy = array("h", bytes(2 * count)), array("h", bytes(2 * count))
        self._xs, self._ys, self._births, self._deaths = (
            array("i", bytes(4 * count)) for _ in range(4)
        )
        self._alive, self._first_tiles = bytearray(count), bytearray(count)
        self._tile, self._frames, self._pace = tile, int(frames), max(1, int(pace))
        self._gravity = int(gravity)
        self._wide, self._high = sheet.width, sheet.height
        self._box = Hitbox(0, 0, size or sheet.width, size or sheet.height)
        self._inset_x = (sheet.width - self._box.width) // 2
        self._inset_y = (sheet.height - self._box.height) // 2
        self._steps = 0
        self._end = 0  # No thing from this index on is alive, so loops stop here.
        for _ in range(count):
            self.layer.append(sheet.new_tiles(0, 0, 1, 1, 0))
            self.layer[-1].hidden = True

    def spawn(self, x: int, y: int, dx: int = 0, dy: int = 0, tile: int = -1, life: int = 0) -> int:
        if self.used == self.count:
            return -1
        index = 0
        while self._alive[index]:
            index += 1
        self._xs[index], self._ys[index] = x * 16, y * 16
        self.dx[index], self.dy[index] = dx, dy
        self._births[index] = self._steps
        self._deaths[index] = self._steps + life
        grid = self.layer[index]
        grid.x, grid.y = x, y
        grid[0] = self._first_tiles[index] = self._tile if tile == -1 else tile
        grid.hidden = False
        self._alive[index] = 1
        self.used += 1
        self._end = max(self._end, index + 1)
        return index

    def burst(
        self, x: int, y: int, count: int, speed: int = 24, tile: int = -1, life: int = 20
    ) -> None:
        turn = 47 * self._steps % 360  # This makes bursts differ, and uses no random number.
        for ray in range(min(count, self.count - self.used)):
            angle = turn + 360 * ray // count
            self.spawn(x, y, cosine(angle, speed), sine(angle, speed), tile, life)

    def step(self) -> None:
        now = self._steps = self._steps + 1
        if not self.used:
            return
        area, grids, alive = self.area, self.layer, self._alive
        xs, ys, deaths = self._xs, self._ys, self._deaths
        dxs, dys = self.dx, self.dy
        left, right = (area.x - self._wide + 1) * 16, (area.x + area.width) * 16
        top, bottom = (area.y - self._high + 1) * 16, (area.y + area.height) * 16
        for index in range(self._end):
            if alive[index]:
                x = xs[index] = xs[index] + dxs[index]
                y = ys[index] = ys[index] + dys[index]
                grids[index].x, grids[index].y = x >> 4, y >> 4
                if not (left <= x < right and top <= y < bottom) or deaths[index] == now:
                    self._remove_if_gone(index, x < left, x >= right, y < top, y >= bottom)
        if self._gravity:
            self._fall()
        if self._frames > 1:
            self._animate()

    def _remove_if_gone(self, index: int, left: bool, right: bool, up: bool, down: bool) -> None:
        """A thing outside the area stays if it is on its way in."""
        dx, dy = self.dx[index], self.dy[index]
        is_gone = (left and dx <= 0) or (right and dx >= 0) or self._deaths[index] == self._steps
        if is_gone or (up and dy <= 0 and self._gravity <= 0) or (down and dy >= 0):
            Pool.remove(self, index)

    def _fall(self) -> None:
        for index in range(self._end):
            self.dy[index] = max(-_MAX_SPEED, min(_MAX_SPEED, self.dy[index] + self._gravity))

    def _animate(self) -> None:
        for index in range(self._end):
            if self._alive[index] and not (self._steps - self._births[index]) % self._pace:
                self._show_frame(index)

    def _show_frame(self, index: int) -> None:
        frame = (self._steps - self._births[index]) // self._pace % self._frames
        if self.layer[index][0] != self._first_tiles[index] + frame:
            self.layer[index][0] = self._first_tiles[index] + frame

    def remove(self, index: int) -> None:
        if self.is_alive(index):
            self._alive[index] = 0
            self.layer[index].hidden = True
            self.used -= 1
            while self._end and not self._alive[self._end - 1]:
                self._end -= 1

    def clear(self) -> None:
        for index in range(self._end):
            Pool.remove(self, index)

    def is_alive(self, index: int) -> bool:
        return index >= 0 and self._alive[index] == 1

    def x(self, index: int) -> int:
        return self._xs[index] >> 4

    def y(self, index: int) -> int:
        return self._ys[index] >> 4

    def age(self, index: int) -> int:
        return self._steps - self._births[index]

    def tile(self, index: int) -> int:
        return self._first_tiles[index]

    def show(self, index: int, tile: int) -> None:
        self._first_tiles[index] = tile
        self._show_frame(index)

    def place(self, index: int, x: int, y: int) -> None:
        self.layer[index].x, self.layer[index].y = x, y
        self._xs[index], self._ys[index] = x * 16, y * 16

    def aim(self, index: int, x: int, y: int, speed: int) -> None:
        if index >= 0:  # `spawn` gives -1 when the pool is full.
            across = x - self.x(index) - self._wide // 2
            angle = angle_to(across, y - self.y(index) - self._high // 2)
            self.dx[index], self.dy[index] = cosine(angle, speed), sine(angle, speed)

    def box(self, index: int) -> Hitbox:
        self._box.x = (self._xs[index] >> 4) + self._inset_x
        self._box.y = (self._ys[index] >> 4) + self._inset_y
        return self._box

    def first_hit(self, target: Hitbox | Pool | Terrain) -> int:
        if isinstance(target, Pool):
            return self._first_on_pool(target)
        if isinstance(target, Hitbox):
            return self._first_on_box(target, -1)
        return self._first_in_wall(target)

    def _first_on_box(self, box: Hitbox, but: int) -> int:
        # These are the places at which a thing would overlap the box, so each needs just one test.
        x, y = box.x - self._inset_x, box.y - self._inset_y
        left, right = (x - self._box.width + 1) * 16, (x + box.width) * 16
        top, bottom = (y - self._box.height + 1) * 16, (y + box.height) * 16
        xs, ys, alive = self._xs, self._ys, self._alive
        for index in range(self._end):
            if left <= xs[index] < right and top <= ys[index] < bottom and alive[index]:  # noqa: SIM102
                if index != but:
                    return index
        return -1

    def _first_on_pool(self, other: Pool) -> int:
        for partner in range(other._end if self.used else 0):
            if other._alive[partner]:
                index = self._first_on_box(other.box(partner), partner if other is self else -1)
                if index >= 0:
                    self.partner = partner
                    return index
        self.partner = -1
        return -1

    def _first_in_wall(self, world: Terrain) -> int:
        across, down = self._wide // 2, self._high // 2
        for index in range(self._end):
            if self._alive[index]:  # noqa: SIM102
                if world.is_solid((self._xs[index] >> 4) + across, (self._ys[index] >> 4) + down):
                    return index
        return -1
