"""Draws the well. Each of its rows is one chunk, so that rows can slide."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Grid, Sprite, colors

from .controls import add_controls
from .panel import Callout, Panel
from .rules import Rules
from .well import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

_GHOST = const(9)
_NOWHERE = const(-1000)
_FLASH = const((8, 0))  # White tiles, then none.
_FLASH_MS = const(100)


class View:
    def __init__(self, game: BaseGame, rules: Rules) -> None:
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
        # The ghost's four cells, then the piece's.
        self._sprites = [game.add(Sprite(sheet)) for _ in range(8)]
        self.callout = Callout(game, x + width // 2, y + height // 5)
        self._cells = [_NOWHERE - part for part in range(8)]
        self._wanted = [0, 0, 0, 0]
        self._shown = -1
        self._first_shown = -rules.width * rules.is_modern  # A whole new piece, over the rim.

    def warn(self, is_high: bool) -> None:
        self._limit.set_visible(is_high)
        self.panel.danger.set_visible(is_high)

    def draw(self) -> None:
        self.callout.draw()
        rules = self._rules
        state = ((rules.row + 8) * 32 + rules.column + 8) * 32 + rules.kind * 4 + rules.rotation
        if state != self._shown:
            self._shown = state
            self._show_piece(4, 0, rules.kind + 1)
            depth = rules.room_below(len(rules.rows)) if rules.is_modern and rules.kind >= 0 else 0
            self._show_piece(0, depth, rules.kind + _GHOST)

    def _show_piece(self, first: int, depth: int, tile: int) -> None:
        """Sprites whose cells are still covered stay put, so only what changed is sent."""
        rules, wanted, cells = self._rules, self._wanted, self._cells
        for part in range(4):
            cell = _NOWHERE - first - part
            if rules.kind >= 0:
                cell = (rules.row_of(part) + depth) * rules.width + rules.column_of(part)
            hidden = not first and self._holds(4, cell)
            wanted[part] = _NOWHERE - part if hidden else cell
        for index in range(first, first + 4):
            for cell in wanted:
                if cells[index] not in wanted and not self._holds(first, cell):
                    cells[index] = cell
            sprite = self._sprites[index]
            sprite.set_visible(cells[index] >= self._first_shown)
            if cells[index] >= self._first_shown:
                self.well.place(sprite, cells[index])
                sprite.show(tile)

    def _holds(self, first: int, cell: int) -> bool:
        at = self._cells
        return (
            cell == at[first]
            or cell == at[first + 1]
            or cell == at[first + 2]
            or cell == at[first + 3]
        )

    def stamp(self, kind: int) -> None:
        """Draw a piece that has just locked into the well."""
        self._shown = -1
        for text in self._controls:
            text.set_visible(False)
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
