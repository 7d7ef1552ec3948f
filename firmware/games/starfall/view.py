"""Draws the well. Each of its rows is one chunk, so that rows can slide."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Grid, Sheet, Sprite, colors

from .clearing import Clearing
from .controls import add_controls
from .panel import Callout, Panel
from .rules import Rules

_GHOST = const(9)
_NOWHERE = const(-1000)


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
        self._has_stamped = False

    def warn(self, is_high: bool) -> None:
        self._limit.set_visible(is_high)
        self.panel.danger.set_visible(is_high)

    def draw(self, play_ms: int) -> None:
        if self._has_stamped:  # A lock's frame has enough to send, so the figures follow it.
            self._has_stamped = False
        else:
            self.panel.draw(play_ms)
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
        self._shown, self._has_stamped = -1, True
        rules = self._rules
        rules.kind = kind
        for part in range(4):
            if rules.row_of(part) >= 0:
                self.well[rules.row_of(part) * rules.width + rules.column_of(part)] = kind + 1
        rules.kind = -1
