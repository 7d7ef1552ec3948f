"""Draws the field, the bugs and the cursor."""

from __future__ import annotations

from console.api import Grid, Scene, Sheet, Sprite

from .rules import BLOCK, CRUMB, EMPTY, HOME, PIT, SIZE, WALL, Rules

TILES = {EMPTY: 0, WALL: 1, BLOCK: 2, CRUMB: 3, HOME: 4, PIT: 5}
BUG = 8
_CURSOR = 6
_HINT = 7
_OTHER_LEGS = 4
_FULL_HOME = 16


def load_sheet(scene: Scene) -> Sheet:
    size = scene.height // SIZE
    return scene.sheet(f"tiles-{size}.bmp", size)


class View:
    def __init__(self, scene: Scene, rules: Rules) -> None:
        self._rules = rules
        self.hints: list[int] = []
        sheet = load_sheet(scene)
        self.field = scene.add(Grid(sheet, 0, 0, SIZE, SIZE))
        self._bugs = [scene.add(Sprite(sheet, BUG)) for _ in rules.bugs]
        self.cursor = Sprite(sheet, _CURSOR)  # The game adds it, over the status.
        self.show_all()

    def show_all(self) -> None:
        for cell in range(SIZE * SIZE):
            if self._rules.cells[cell] != EMPTY:
                self.field[cell] = TILES[self._rules.cells[cell]]
        self.show_bugs()

    def show_cell(self, cell: int) -> None:
        content = self._rules.cells[cell]
        self.field[cell] = _HINT if content == EMPTY and cell in self.hints else TILES[content]

    def add_hint(self, solution: list[int]) -> int:
        """Mark one more of its cells, and return that; -1 if all are marked."""
        for cell in solution:
            if cell not in self.hints:
                self.hints.append(cell)
                self.show_cell(cell)
                return cell
        return -1

    def show_bugs(self) -> None:
        rules = self._rules
        for index in range(len(self._bugs)):
            bug, sprite = rules.bugs[index], self._bugs[index]
            sprite.set_visible(not bug.is_home)
            if bug.is_home:
                self.field[bug.cell] = _FULL_HOME
            else:
                self.field.place(sprite, bug.cell)
                sprite.show(BUG + bug.heading + rules.steps % 2 * _OTHER_LEGS)
                self.show_cell(bug.cell)
