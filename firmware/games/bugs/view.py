"""Draws the field, the bugs, the cursor, and what the last march left behind."""

from __future__ import annotations

from micropython import const

from console.api import Grid, Scene, Sheet, Sprite

from .cells import EMPTY, SIZE
from .rules import TO_THE_LEFT, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Each kind of cell has a tile. B is a block, and X is a cracked floor that has fallen in.
_CELLS = const(".#B*HOTU~XSG_")
_TILES = bytes((0, 1, 2, 3, 4, 5, 34, 35, 36, 37, 38, 39, 40))
_CURSOR = const(6)
_HINT = const(7)
_FULL_HOME = const(16)
_FALLEN = const(17)
_BURST = const(41)
_CROSS = const(42)
_RING = const(43)
# These have a tile for each heading.
_BUG = const(8)
_TRAIL = const(18)
_LEFTY_TRAIL = const(22)
_LEFTY = const(26)
_OTHER_LEGS = const(4)

_PIXELS = Scene.height // SIZE
SHEET = Sheet(f"/games/bugs/tiles-{_PIXELS}.bmp", _PIXELS)  # Rounds share it, to start sooner.


def tile_of(content: int) -> int:
    return _TILES[_CELLS.find(chr(content))]


def bug_tile(rules: Rules, index: int) -> int:
    bug = rules.bugs[index]
    first = _LEFTY if bug.turn == TO_THE_LEFT else _BUG
    return _FALLEN if bug.has_fallen else first + bug.heading + rules.steps % 2 * _OTHER_LEGS


class View:
    def __init__(self, scene: Scene, rules: Rules) -> None:
        self._rules = rules
        self._hints: list[int] = []
        # A march writes its trail into the floor's tiles here, to be shown at its end.
        self._floor = bytearray(SIZE * SIZE)
        self.field = scene.add(Grid(SHEET, 0, 0, SIZE, SIZE, chunk=(8, 8)))

    def add_sprites(self, scene: Scene) -> None:
        """Call this last of all, so that no text can hide a bug or the cursor."""
        self._bugs = [scene.add(Sprite(SHEET, _BUG)) for _ in self._rules.bugs]
        self._cross = scene.add(Sprite(SHEET))
        self.cursor = scene.add(Sprite(SHEET, _CURSOR))
        self._cross.set_visible(False)
        cells = self._rules.cells
        for cell in range(SIZE * SIZE):
            if cells[cell] != EMPTY:  # Leaving the floor alone makes a level start sooner.
                self.field[cell] = tile_of(cells[cell])
        self._show_bugs()

    def show_all(self) -> None:
        for cell in range(SIZE * SIZE):
            self.show_cell(cell)
        self._show_bugs()

    def show_cell(self, cell: int) -> None:
        content = self._rules.cells[cell]
        if content != EMPTY:
            self.field[cell] = tile_of(content)
        else:
            self.field[cell] = _HINT if cell in self._hints else self._floor[cell]

    def add_hint(self, solution: list[int]) -> int:
        """Mark one more of its cells, and return that; -1 if all are marked."""
        for cell in solution:
            if cell not in self._hints:
                self._hints.append(cell)
                self.show_cell(cell)
                return cell
        return -1

    def begin_march(self) -> None:
        """The old trail stays on the screen, to show where this march leaves it."""
        for cell in range(SIZE * SIZE):
            self._floor[cell] = 0
        self._cross.set_visible(False)
        self._lay_trail()

    def show_step(self, field_changed: bool) -> None:
        rules = self._rules
        if field_changed:
            for cell in rules.gates:
                self.show_cell(cell)
            for bug in rules.bugs:
                if not bug.is_home and rules.level[bug.cell] != EMPTY:
                    self.field[bug.cell] = tile_of(rules.cells[bug.cell])
        self._show_bugs()
        if rules.is_puzzle:
            self._lay_trail()

    def _lay_trail(self) -> None:
        for bug in self._rules.bugs:
            first = _LEFTY_TRAIL if bug.turn == TO_THE_LEFT else _TRAIL
            self._floor[bug.cell] = first + bug.heading

    def _show_bugs(self) -> None:
        for index in range(len(self._bugs)):
            bug, sprite = self._rules.bugs[index], self._bugs[index]
            sprite.set_visible(not bug.is_home)
            if bug.is_home:
                self.field[bug.cell] = _FULL_HOME
            else:
                self.field.place(sprite, bug.cell)
                sprite.show(bug_tile(self._rules, index))

    def mark_failure(self, cell: int) -> Iterator[int]:
        """Show a burst, which leaves a cross until the next march."""
        self.field.place(self._cross, cell)
        self._cross.set_visible(True)
        for tile in (_BURST, _RING, _BURST, _RING, _BURST, _RING, _CROSS):
            self._cross.show(tile)
            yield 70
