"""The help's pictures: real moves, played out by the rules."""

from __future__ import annotations

from console.api import Grid, Scene

from .chain import Chain
from .rules import SIZE, O, Rules, X
from .view import load_sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# This is on the board before O plays the third cell of the top row's run.
_PANELS = (((2, O), (3, O)), ((2, O), (3, O), (6, X), (7, X)))
_PLAYED = 4


def illustrate(page: Scene, number: int, top: int) -> Iterator[int]:
    if number >= len(_PANELS):
        return
    sheet = load_sheet(page)
    grid = page.add(Grid(sheet, 80 - 4 * sheet.width, top + 4, SIZE, 1))
    while True:
        rules = Rules()
        chain = Chain(page, rules, grid)
        for cell in range(SIZE):
            grid[cell] = 0
        for cell, kind in _PANELS[number]:
            rules.put(cell, kind, 0)
            chain.show_move()
        yield 900
        rules.play(_PLAYED)
        chain.show_move()
        yield 400
        yield from chain.show_waves(lambda: None)
        yield 1600
