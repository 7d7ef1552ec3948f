"""The help's pictures: for each rule, a little field on which it plays out again and again."""

from __future__ import annotations

from micropython import const

from console.api import Grid, Scene, Sprite

from .cells import SIZE
from .rules import Rules
from .view import SHEET, bug_tile, tile_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_COLUMNS = const(10)
_FIRST_TWIST = const(4)
# For a page's number, this gives which bugs turn left and the rows of its field.
_FIELDS = {
    0: ("", ".B........ .>.......B B......... ........B."),
    1: ("", ".>..*.B..O .....*.... .....H...."),
    4: ("1", "....H..... .>...B.... .>...B.... ....H....."),
    5: ("", ".>..T#.... .....#T..H"),
    6: ("", "###OO##### .>.~~...## ###OO#####"),
    7: ("", "......#... .>.S..G..H ......#..."),
}


def illustrate(page: Scene, number: int, top: int) -> Iterator[int]:
    if number not in _FIELDS:
        return
    lefties, rows = _FIELDS[number][0], _FIELDS[number][1].split()
    cells = "".join([row + "#" * (SIZE - _COLUMNS) for row in rows])
    cells += "#" * (SIZE * SIZE - len(cells))
    if number < _FIRST_TWIST:
        rules = Rules(cells.encode(), 0 if number else None)  # The first page is free play.
    else:
        from .twists import TwistedRules

        rules = TwistedRules(cells.encode(), 0, lefties)
    field = page.add(Grid(SHEET, 80 - _COLUMNS // 2 * SHEET.width, top, _COLUMNS, len(rows)))
    sprites = [page.add(Sprite(SHEET)) for _ in rules.bugs]
    while True:
        for cell in range(_COLUMNS * len(rows)):
            field[cell] = tile_of(rules.cells[cell // _COLUMNS * SIZE + cell % _COLUMNS])
        for index in range(len(sprites)):
            bug = rules.bugs[index]
            field.place(sprites[index], bug.cell // SIZE * _COLUMNS + bug.cell % SIZE)
            sprites[index].show(bug_tile(rules, index))
            sprites[index].set_visible(not bug.is_home)
        if rules.ending is None:
            yield 250
            rules.step()
        else:
            yield 1000
            rules.rewind()
