"""Draws the figures: beside the field, or on a row of wall if messages have another."""

from __future__ import annotations

from console.api import BaseGame, Box, Text, colors

from .rules import SIZE, WALL, Rules

_SPEEDS = ("▶", "▶▶", "▶▶▶", "▶▶▶▶")


class Status:
    def __init__(self, game: BaseGame, rules: Rules) -> None:
        self._rules = rules
        wall = bytes((WALL,)) * SIZE
        rows = [row for row in range(SIZE) if rules.cells[row * SIZE : (row + 1) * SIZE] == wall]
        self.wall_rows = rows
        self._blocks: Text | None = None
        self._speed: Text | None = None
        self._march: Text | None = None
        if game.height < game.width:
            self._add_panel(game)
        elif len(rows) > 1:
            self._add_bar(game, rows[0] * 10 + 1)
        self.has_figures = self._speed is not None

    def _add_panel(self, game: BaseGame) -> None:
        game.add(Box(128, 0, 32, 128, colors.DEEP))
        if self._rules.is_puzzle:
            game.add(Text(130, 3, "Level", colors.GREY))
            game.add(Text(130, 13, str(game.level.number)))
            self._add_blocks(game, 130, 29, 130, 39)
            self._march = game.add(Text(130, 107, "", colors.GREY, 4))
        game.add(Text(130, 61, "Speed", colors.GREY))
        self._speed = game.add(Text(130, 71, "", colors.CYAN, 4))
        game.add(Text(130, 96, "Ⓐ put", colors.GREY))

    def _add_bar(self, game: BaseGame, y: int) -> None:
        game.add(Box(0, y - 1, 160, 10, colors.DEEP))
        if self._rules.is_puzzle:
            game.add(Text(2, y, f"Level {game.level.number}", colors.GREY))
            self._add_blocks(game, 60, y, 88, y)
        self._speed = game.add(Text(135, y, "", colors.CYAN, 4))

    def _add_blocks(self, game: BaseGame, x: int, y: int, par_x: int, par_y: int) -> None:
        game.add(Text(x, y, "■", colors.ORANGE))
        self._blocks = game.add(Text(x + 6, y, "", columns=2))
        if game.level.keys["par"]:
            game.add(Text(par_x, par_y, "Par " + game.level.keys["par"], colors.GREY))

    def draw(self, speed: int) -> None:
        if self._blocks:
            self._blocks.show_number(self._rules.blocks_left)
        if self._march:
            self._march.show("Ⓑ ←←" if self._rules.steps else "Ⓑ go")
        if self._speed:
            self._speed.show(_SPEEDS[speed])
