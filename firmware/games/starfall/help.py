"""The help's pictures: in a little well, the game's own rules play out a few moves."""

from __future__ import annotations

from micropython import const

from console.api import Box, Grid, Scene, colors

from .well import HIDDEN, KINDS, Well

ONE_FILE = True  # See docs/internals/linker.md.

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_COLUMNS = const(10)
_ROWS = const(7)
_FLASH = const(8)
# A page has the stack's rows, the piece, and its places, each a turn, a column and a row.
_MOVES = (
    ("J.......OO JJJS...LOO", "T", "010 020 030 040 041 042 043 044 045"),
    ("LLL..SS.JJ LZZ.SS.OOJ", "L", "031 031 131 131 231 231 331 331 031 331 231 131"),
    ("OOJJJSSLL. OOZZJTSSL. IIIIZZTTL. JJJLLLTOO.", "I", "050 060 170 171 172 173"),
    ("JJJZ...... JZZ...SSOO IIZI.SSLOO", "T", "030 130 131 132 133 134 134 234"),
)


def illustrate(page: Scene, number: int, top: int) -> Iterator[int]:
    if number >= len(_MOVES):
        return
    size = 6 if page.height == 128 else 7
    left, top = (page.width - _COLUMNS * size) // 2, page.height - 15 - _ROWS * size
    width, height = _COLUMNS * size, _ROWS * size
    for x in (left - 1, left + width):
        page.add(Box(x, top, 1, height + 1, colors.GREY))
    page.add(Box(left, top + height, width, 1, colors.GREY))
    page.add(Box(left, top, width, height, colors.DEEP))
    sheet = page.sheet(f"tiles-{size}.bmp", size)
    yield 0  # The well and what is in it are too much to send in one frame.
    grid = page.add(Grid(sheet, left, top, _COLUMNS, _ROWS, 0, (_COLUMNS, 1)))
    while True:
        yield from _play(grid, number)


def _play(grid: Grid, number: int) -> Iterator[int]:
    stack, kind, places = _MOVES[number]
    well = Well(_COLUMNS, _ROWS)
    cells = stack.replace(" ", "")
    for index, char in enumerate(cells, _COLUMNS * _ROWS - len(cells)):
        well.fill(index % _COLUMNS, index // _COLUMNS, KINDS.find(char))
    for place in places.split():
        well.place(KINDS.find(kind), *map(int, place))
        _show(grid, well)
        yield 300
    if not well.room_below(1):
        for part in range(4):
            well.fill(well.column_of(part), well.row_of(part), well.kind)
        well.kind = -1
        full = [0, 0, 0, 0]
        count = well.remove_full_rows(full)
        for row in full[:count]:
            for column in range(_COLUMNS):
                grid[row * _COLUMNS + column] = _FLASH
        yield 300
        _show(grid, well)
        yield 900


def _show(grid: Grid, well: Well) -> None:
    tiles = bytearray(b"".join([bytes(row) for row in well.rows[HIDDEN:]]))
    for part in range(4 if well.kind >= 0 else 0):
        tiles[well.row_of(part) * _COLUMNS + well.column_of(part)] = well.kind + 1
    for cell in range(len(tiles)):
        grid[cell] = tiles[cell]
