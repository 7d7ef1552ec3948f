"""The help's picture: a bug that goes round between four blocks."""

from __future__ import annotations

from console.api import Grid, Scene, Sprite

from .rules import BLOCK, SIZE, Rules
from .view import BUG, TILES, load_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def illustrate(page: Scene, number: int, top: int) -> Iterator[int]:
    if number > 0:
        return
    sheet = load_sheet(page)
    field = page.add(Grid(sheet, 80 - 4 * sheet.width, top, 8, 4))
    ring = Rules(b"." * (SIZE + 1) + b">" + b"." * (SIZE * SIZE - SIZE - 2))
    for column, row in ((7, 1), (6, 3), (0, 2), (1, 0)):
        ring.toggle(row * SIZE + column)
        field[row * 8 + column] = TILES[BLOCK]
    sprite, bug = page.add(Sprite(sheet)), ring.bugs[0]
    while True:
        field.place(sprite, bug.cell // SIZE * 8 + bug.cell % SIZE)
        sprite.show(BUG + bug.heading)
        yield 250
        ring.step()
