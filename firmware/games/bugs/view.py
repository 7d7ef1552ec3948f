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
_FALLEN = 17


def load_sheet(scene: Scene) -> Sheet:
    size = scene.height // SIZE
    return scene.sheet(f"tiles-{size}.bmp", size)


class View:
    def __init__(self, scene: Scene, rules: Rules) -> None:
        self._rules = rules
        self.hints: list[int] = []
        self._sheet = load_sheet(scene)
        self.field = scene.add(Grid(self._sheet, 0, 0, SIZE, SIZE))

    def add_sprites(self, scene: Scene) -> None:
        """Last of all, so that no text can hide a bug or the cursor."""
        self._bugs = [scene.add(Sprite(self._sheet, BUG)) for _ in self._rules.bugs]
        self.cursor = scene.add(Sprite(self._sheet, _CURSOR))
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
                fell = rules.is_puzzle and rules.cells[bug.cell] == PIT
                sprite.show(_FALLEN if fell else BUG + bug.heading + rules.steps % 2 * _OTHER_LEGS)
                self.show_cell(bug.cell)
