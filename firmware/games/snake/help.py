"""The help's pictures: the things that its last pages name."""

from __future__ import annotations

from micropython import const

from console.api import Grid, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_COLUMNS = const(15)
_SNAKE = const((12, 16, 16, 8))  # From its tail to its head.
# By page: the tiles that the snake meets in a row, by column.
_ROWS = {3: {5: 55, 9: 50, 10: 2, 11: 50}, 4: {3: 51, 6: 52, 8: 53, 12: 53}}
_BED, _KEY, _DOOR, _PORTAL = range(50, 54)


def illustrate(page: Scene, number: int, top: int) -> Iterator[int]:
    if number not in _ROWS:
        return
    sheet = page.sheet("tiles-7.bmp", 7)
    grid = page.add(Grid(sheet, 80 - _COLUMNS * sheet.width // 2, top + 10, _COLUMNS, 1))
    things = _ROWS[number]
    path = [column for column in range(_COLUMNS) if number == 3 or not 8 <= column <= 12]
    while True:
        for head in range(-2, len(path) + len(_SNAKE)):
            for column in range(_COLUMNS):
                tile = things.get(column, 0)
                is_gone = column <= head or (tile == _DOOR and head >= 3)
                grid[column] = 0 if is_gone and tile not in (_BED, _PORTAL) else tile
            for part, tile in enumerate(_SNAKE):
                step = head - len(_SNAKE) + 1 + part
                if 0 <= step < len(path):
                    grid[path[step]] = tile
            yield 250
