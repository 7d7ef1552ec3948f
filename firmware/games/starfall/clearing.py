"""Full rows flash, and the rows above them slide down."""

from __future__ import annotations

from micropython import const

from .well import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from console.api import Grid

    from .rules import Rules

_FLASH = const(8)
_FLASH_MS = const(100)
_ROWS_A_FRAME = const(4)  # A board can send about so many sliding rows in one frame.
_MOST_BANDS = const(4)  # With more, the rows would jump and not slide.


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
        # The rules have moved the stack down already, so its top was `count` rows higher.
        top = max(0, min(rules.stack_top - count, rules.cleared_rows[0]))
        for index in range(count):
            self._paint(rules.cleared_rows[index], _FLASH)
            yield 0
        yield _FLASH_MS
        for index in range(count):
            row = rules.cleared_rows[index]
            if row >= 0:  # Once it is empty it can go to the top unseen, in this quiet frame.
                self._paint(row, 0)
                self._well.shift_row(row, (top + index - row) * self._size)
            yield 0
        yield 0
        speed = 1 if count < 3 else 2
        frames = (count * self._size + speed - 1) // speed
        for frame in range(frames):
            self._slide(top, frame, frames, speed)
            yield 0
        for index in range(count):
            if rules.cleared_rows[index] >= 0:
                self._well.move_row(rules.cleared_rows[index], top + index)
        for row in range(count if top == 0 else 0):
            self._paint(row, -1)  # Cells that were above the well have come into it.
        done()

    def _slide(self, top: int, frame: int, frames: int, speed: int) -> None:
        """A tall stack is too much for one frame, so its bands take turns, from the lowest up."""
        rules = self._rules
        gaps, bottom = rules.cleared, rules.cleared_rows[rules.cleared - 1]
        rows = bottom + 1 - top - gaps
        bands = max(1, min(_MOST_BANDS, frames // 2, (rows - 1) // _ROWS_A_FRAME + 1))
        band = (frames - 1 - frame) % bands  # The highest is band 0, and moves last of all.
        pixels = (frame + band + 1) * speed
        # In a round of turns that is not whole, a band would run into the one below it.
        if rows <= 0 or frame < frames % bands:
            return
        place = 0  # It counts the rows that slide.
        for row in range(top, bottom):
            if row == rules.cleared_rows[rules.cleared - gaps]:
                gaps -= 1
                continue
            if min(place * bands // rows, bands - 1) == band:
                self._well.shift_row(row, min(pixels, gaps * self._size))
            place += 1
