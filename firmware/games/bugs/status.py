"""Draws the figures and the messages: beside the field or on rows of wall, where there are any."""

from __future__ import annotations

from console.api import BaseGame, Box, Text, colors

from .rules import SIZE, WALL, Rules

_SPEEDS = ("▶", "▶▶", "▶▶▶", "▶▶▶▶")


class Status:
    def __init__(self, game: BaseGame, rules: Rules) -> None:
        self._rules = rules
        self._size = size = game.height // SIZE
        wall = bytes((WALL,)) * SIZE
        rows = [row for row in range(SIZE) if rules.cells[row * SIZE : (row + 1) * SIZE] == wall]
        self._blocks: Text | None = None
        self._speed: Text | None = None
        if game.height < game.width:
            self._add_panel(game)
        elif len(rows) > 1:
            self._add_bar(game, rows[0] * size + 1)
        self.has_figures = self._speed is not None
        self._row = rows[-1] if rows else -1
        self.has_message_row = self._row >= 0
        self._strip = game.add(Box(0, 0, SIZE * size, size, colors.DEEP))
        self._message = game.add(Text(0, 0, "", columns=SIZE * size // 6))

    def _add_panel(self, game: BaseGame) -> None:
        game.add(Box(128, 0, 32, 128, colors.DEEP))
        if self._rules.is_puzzle:
            game.add(Text(130, 3, "Level", colors.GREY))
            game.add(Text(130, 13, str(game.level.number)))
            self._add_blocks(game, 130, 29, 130, 39)
            game.add(Text(130, 107, "Ⓑ go", colors.GREY))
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

    def say(self, message: str, cursor: int) -> None:
        """With no row of wall, a message goes in the row that is farthest from the cursor."""
        self._strip.set_visible(bool(message))
        self._message.set_visible(bool(message))
        if message:
            row = self._row if self.has_message_row else (SIZE - 1) * (cursor < SIZE * SIZE // 2)
            self._strip.move(0, row * self._size)
            self._message.move(2, row * self._size + (self._size - 7) // 2)
            self._message.show(message, centered=True)

    def draw(self, speed: int) -> None:
        if self._blocks:
            self._blocks.show_number(self._rules.blocks_left)
        if self._speed:
            self._speed.show(_SPEEDS[speed])
