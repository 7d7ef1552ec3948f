"""Full rows flash, and the rows above them slide down."""

from __future__ import annotations

from .well import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from console.api import Grid

    from .rules import Rules

_FLASH = (8, 0)  # White tiles, then none.
_FLASH_MS = 100


class Clearing:
    def __init__(self, rules: Rules, well: Grid, size: int) -> None:
        self._rules = rules
        self._well = well
        self._size = size

    def _paint(self, row: int, tile: int) -> None:
        """Fill a row with one tile, or with what the rules have there if that is -1."""
        rules = self._rules
        for column in range(rules.width if row >= 0 else 0):
            shown = rules.rows[HIDDEN + row][column] if tile < 0 else tile
            self._well[row * rules.width + column] = shown

    def run(self, done: Callable[[], object]) -> Iterator[int]:
        rules = self._rules
        count = rules.cleared
        for tile in _FLASH:
            for index in range(count):
                self._paint(rules.cleared_rows[index], tile)
                yield 0
            yield _FLASH_MS if tile else 0
        # The rules have moved the stack down already, so its top was `count` rows higher.
        top = 0
        while top < rules.cleared_rows[0] and not any(rules.rows[HIDDEN + top + count]):
            top += 1
        pixels = 0
        while pixels < count * self._size:
            pixels += 1 if count < 3 else 2
            self._slide(top, pixels)
            yield 0
        for index in range(count):
            if rules.cleared_rows[index] >= 0:
                self._well.move_row(rules.cleared_rows[index], top + index)
        for row in range(count if top == 0 else 0):
            self._paint(row, -1)  # Cells that were above the well have come into it.
        done()

    def _slide(self, top: int, pixels: int) -> None:
        rules = self._rules
        gaps = rules.cleared
        for row in range(top, rules.cleared_rows[gaps - 1]):
            if row == rules.cleared_rows[rules.cleared - gaps]:
                gaps -= 1
            else:
                self._well.shift_row(row, min(pixels, gaps * self._size))
