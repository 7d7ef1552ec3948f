"""The help's pictures: a snake that goes through the edges, and meets the things of the field."""

from __future__ import annotations

from micropython import const

from console.api import LEFT, RIGHT, Grid, Scene, Sheet

from . import tiles

ONE_FILE = True  # See docs/internals/linker.md.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_COLUMNS = const(15)
_ROWS = const(4)
_SNAKE = (tiles.TAIL, tiles.STRAIGHT, tiles.STRAIGHT, tiles.HEAD)
_PLAIN_PAGE, _TWISTED_PAGE, _TWO_SIDED_PAGE, _GOLD_PAGE, _DOOR_PAGE = range(1, 6)
_WALLS = ((19, 20, 34, 35), (24, 25, 39, 40))  # The front's come first, then the back's.
# On each page the snake meets these tiles, which are listed by their columns.
_THINGS = {
    0: {6: tiles.APPLE, 11: tiles.APPLE},
    _GOLD_PAGE: {5: tiles.GOLD, 9: tiles.SOIL, 10: tiles.APPLE, 11: tiles.SOIL},
    _DOOR_PAGE: {3: tiles.KEY, 6: tiles.DOOR, 8: tiles.PORTAL, 12: tiles.PORTAL},
}


def illustrate(page: Scene, number: int, top: int) -> Iterator[int]:
    sheet = page.sheet("tiles-7.bmp", 7)
    left = (page.width - _COLUMNS * sheet.width) // 2
    rows = 1 if number in _THINGS else _ROWS
    grid = page.add(Grid(sheet, left, top + 2, _COLUMNS, rows, tiles.FLOOR, (_COLUMNS, 1)))
    if number in _THINGS:
        return _meet_things(grid, number)
    for side, x in ((RIGHT, left - sheet.width), (LEFT, left + _COLUMNS * sheet.width)):
        strip = page.add(Grid(sheet, x, top + 2, 1, _ROWS))
        for row in range(_ROWS):
            is_flipped = side == LEFT and number != _PLAIN_PAGE
            strip[row] = tiles.border(side, _ROWS - 1 - row if is_flipped else row)
    return _cross_edges(grid, sheet, number)


def _cross_edges(grid: Grid, sheet: Sheet, number: int) -> Iterator[int]:
    second_row = 0 if number == _PLAIN_PAGE else _ROWS - 1
    path = [row * _COLUMNS + column for row in (0, second_row) for column in range(_COLUMNS)]
    while True:
        for head in range(len(path)):
            face = head // _COLUMNS if number == _TWO_SIDED_PAGE else 0
            if number == _TWO_SIDED_PAGE and not head % _COLUMNS:
                tiles.color_face(sheet, face)
                for side in range(2):
                    for cell in _WALLS[side]:
                        grid[cell] = tiles.WALL if side == face else tiles.FAINT_WALL
            grid[path[head - len(_SNAKE)]] = tiles.FLOOR
            for part in range(len(_SNAKE)):
                step = head - len(_SNAKE) + 1 + part
                is_behind = number == _TWO_SIDED_PAGE and step // _COLUMNS != face
                grid[path[step]] = tiles.FAINT_SNAKE if is_behind else _SNAKE[part]
            yield 130


def _meet_things(grid: Grid, number: int) -> Iterator[int]:
    things = _THINGS[number]
    path = [column for column in range(_COLUMNS) if number != _DOOR_PAGE or not 8 <= column <= 12]
    while True:
        for head in range(-2, len(path) + len(_SNAKE)):
            for column in range(_COLUMNS):
                tile = things.get(column, tiles.FLOOR)
                is_gone = column <= head or (tile == tiles.DOOR and head >= 3)
                stays = tile in (tiles.SOIL, tiles.PORTAL)
                grid[column] = tiles.FLOOR if is_gone and not stays else tile
            for part in range(len(_SNAKE)):
                step = head - len(_SNAKE) + 1 + part
                if 0 <= step < len(path):
                    grid[path[step]] = _SNAKE[part]
            yield 250
