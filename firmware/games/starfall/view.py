"""Draws the well. Each of its rows is one chunk, so that rows can slide."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Grid, Sheet, Sprite, colors

from .controls import add_controls
from .panel import Callout, Panel
from .rules import Rules
from .well import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_GHOST = const(9)
_NOWHERE = const(-1000)
_FLASH = const(8)
_FLASH_MS = const(100)
_ROWS_A_FRAME = const(6)  # A board can send about so many sliding rows in one frame.
_MOST_BANDS = const(3)


class Piece:
    """Four sprites. Those whose cells are still covered stay put, so only a change is sent."""

    def __init__(self, game: BaseGame, sheet: Sheet, well: Grid, first_shown: int) -> None:
        self._well = well
        self._first_shown = first_shown
        self._sprites = [game.add(Sprite(sheet)) for _ in range(4)]
        self._cells = [_NOWHERE + 1] * 4  # No part is ever wanted there, so all get placed.
        self._tile = -1

    def show(self, wanted: list[int], tile: int) -> None:
        """No two of the wanted cells may be the same, not even those that are out of sight."""
        cells, unused = self._cells, 0
        for index in range(4):
            if cells[index] not in wanted:
                while wanted[unused] in cells:
                    unused += 1
                cells[index] = cell = wanted[unused]
                self._sprites[index].set_visible(cell >= self._first_shown)
                self._well.place(self._sprites[index], cell)
        if tile != self._tile:
            self._tile = tile
            for sprite in self._sprites:
                sprite.show(tile)


class View:
    def __init__(self, game: BaseGame, rules: Rules) -> None:
        self._game = game
        self._rules = rules
        self.size = size = (game.height - 8) // rules.height
        width, height = rules.width * size, rules.height * size
        x, y = min(80 - width // 2, 116 - width), (game.height - height) // 2
        self.panel = Panel(game, rules, x, x + width)
        game.add(Box(x - 1, y, width + 2, height + 1, colors.GREY))
        game.add(Box(x, y, width, height, colors.DEEP))
        self._limit = game.add(Box(x, y, width, 2, colors.RED))
        self._limit.set_visible(False)
        self._controls = add_controls(game, x + width // 2, y + height // 2 - 30, rules.is_modern)
        sheet = game.sheet(f"tiles-{size}.bmp", size)
        self.well = game.add(Grid(sheet, x, y, rules.width, rules.height, 0, (rules.width, 1)))
        self.clearing = Clearing(rules, self.well, size)
        first_shown = -rules.width * rules.is_modern  # A new piece shows whole, over the rim.
        self._ghost = Piece(game, sheet, self.well, first_shown)
        self._piece = Piece(game, sheet, self.well, first_shown)
        self.callout = Callout(game, x + width // 2, y + height // 5)
        self._cells = [0, 0, 0, 0]
        self._ghost_cells = [0, 0, 0, 0]
        self._shown = -1

    def warn(self, is_high: bool) -> None:
        self._limit.set_visible(is_high)
        self.panel.danger.set_visible(is_high)

    def draw(self) -> None:
        self.callout.draw()
        rules = self._rules
        state = ((rules.row + 8) * 32 + rules.column + 8) * 32 + rules.kind * 4 + rules.rotation
        if state != self._shown:
            self._shown = state
            self._show_piece()
        elif self._controls and rules.scoring.pieces:  # All at once would be too much to send.
            self._game.remove(self._controls.pop())

    def _show_piece(self) -> None:
        rules, cells, ghost = self._rules, self._cells, self._ghost_cells
        for part in range(4):
            cells[part] = ghost[part] = _NOWHERE - part
            if rules.kind >= 0:
                cells[part] = rules.row_of(part) * rules.width + rules.column_of(part)
        self._piece.show(cells, rules.kind + 1)
        if rules.is_modern and rules.kind >= 0:
            drop = rules.room_below(len(rules.rows)) * rules.width
            for part in range(4):
                if cells[part] + drop not in cells:
                    ghost[part] = cells[part] + drop
        self._ghost.show(ghost, rules.kind + _GHOST)

    def stamp(self, kind: int) -> None:
        """Draw a piece that has just locked into the well."""
        self._shown = -1
        rules = self._rules
        rules.kind = kind
        for part in range(4):
            if rules.row_of(part) >= 0:
                self.well[rules.row_of(part) * rules.width + rules.column_of(part)] = kind + 1
        rules.kind = -1


class Clearing:
    """Full rows flash, and the rows above them slide down."""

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
        gaps = rules.cleared
        rows = rules.cleared_rows[gaps - 1] - top
        bands = max(1, min(_MOST_BANDS, (rows - gaps) // _ROWS_A_FRAME + 1))
        band = (frames - 1 - frame) % bands  # The highest is band 0, and moves last of all.
        pixels = (frame + band + 1) * speed
        if frame < frames % bands:
            return  # In a round that is not whole, a band would run into the one below it.
        for row in range(top, top + rows):
            if row == rules.cleared_rows[rules.cleared - gaps]:
                gaps -= 1
            elif (row - top) * bands // rows == band:
                self._well.shift_row(row, min(pixels, gaps * self._size))
