"""Draws the well. Each of its rows is one chunk, so that rows can slide."""

from __future__ import annotations

from console.api import BaseGame, Box, Grid, Sprite, colors

from .clearing import Clearing
from .panel import Panel
from .rules import Rules

_GHOST = 9
_NOWHERE = -1000


class View:
    def __init__(self, game: BaseGame, rules: Rules) -> None:
        self._rules = rules
        size = (game.height - 8) // rules.height
        width, height = rules.width * size, rules.height * size
        x, y = min(80 - width // 2, 116 - width), (game.height - height) // 2
        self.panel = Panel(game, rules, x, x + width)
        game.add(Box(x - 1, y, width + 2, height + 1, colors.GREY))
        game.add(Box(x, y, width, height, colors.DEEP))
        sheet = game.sheet(f"tiles-{size}.bmp", size)
        self._well = game.add(Grid(sheet, x, y, rules.width, rules.height, 0, (rules.width, 1)))
        self.clearing = Clearing(rules, self._well, size)
        # The ghost's four cells, then the piece's.
        self._sprites = [game.add(Sprite(sheet)) for _ in range(8)]
        self._cells = [_NOWHERE - part for part in range(8)]
        self._wanted = [0, 0, 0, 0]
        self._shown = -1
        self._first_shown = -rules.width * rules.is_modern  # A whole new piece, over the rim.

    def draw(self) -> None:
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
                self._well.place(sprite, cells[index])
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
        rules = self._rules
        rules.kind = kind
        for part in range(4):
            if rules.row_of(part) >= 0:
                self._well[rules.row_of(part) * rules.width + rules.column_of(part)] = kind + 1
        rules.kind = -1
