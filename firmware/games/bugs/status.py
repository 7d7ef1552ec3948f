"""Draws the figures: in a panel beside the field, or in a bar on a row of wall."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Text, colors

from .cells import SIZE, WALL
from .rules import Rules

_SPEEDS = const(("×½", "×1", "×2", "×4"))


def wall_rows_of(rules: Rules) -> list[int]:
    wall = bytes((WALL,)) * SIZE
    return [row for row in range(SIZE) if rules.cells[row * SIZE : (row + 1) * SIZE] == wall]


def label(game: BaseGame, x: int, y: int, text: str, color: int = colors.GREY) -> Text:
    return game.add(Text(x, y, text, color, len(text) or 1))


class Status:
    row = -1  # The messages keep off a row of the field that the figures hide.

    def __init__(self, game: BaseGame, rules: Rules, wall_rows: list[int]) -> None:
        self.rules = rules
        self.wall_rows = wall_rows
        level = game.level
        # Only the levels of the series have a number.
        self.add_to(game, str(level.number) if level.number > 1 or level.has_next else "")

    def add_to(self, game: BaseGame, number: str) -> None:
        pass

    def draw(self, speed: int, is_marching: bool, cursor: int) -> None:
        pass

    def is_button(self, cell: int) -> bool:
        """Whether a tap there stands for B."""
        return False


class Panel(Status):
    def add_to(self, game: BaseGame, number: str) -> None:
        game.add(Box(128, 0, 32, 128, colors.DEEP))
        if self.rules.is_puzzle:
            label(game, 130, 3, number and "Level")
            label(game, 130, 12, number, colors.WHITE)
            label(game, 130, 27, "■", colors.ORANGE)
            self._blocks = game.add(Text(136, 27, "", columns=3))
            label(game, 130, 36, "left")
            if par := game.level.keys["par"]:
                label(game, 130, 51, "★ for", colors.YELLOW)
                label(game, 130, 60, f"■{par:>3}", colors.YELLOW)
        label(game, 130, 75, "Speed")
        self._speed = label(game, 130, 84, _SPEEDS[0], colors.CYAN)
        label(game, 130, 104, "Ⓐ put")
        self._go = game.add(Text(130, 115, "", colors.GREY, 5))

    def draw(self, speed: int, is_marching: bool, cursor: int) -> None:
        self._speed.show(_SPEEDS[speed])
        if self.rules.is_puzzle:
            self._blocks.show_number(self.rules.blocks_left)
            self._go.show("Ⓑback" if is_marching else "Ⓑ go")


class Bar(Status):
    """The blocks matter before a march and the speed during it, so they share a place."""

    def add_to(self, game: BaseGame, number: str) -> None:
        y = self.wall_rows[0] * 10 + 1
        game.add(Box(0, y - 1, 160, 10, colors.DEEP))
        label(game, 1, y, number and "Level " + number)
        par = game.level.keys["par"] if self.rules.is_puzzle else ""
        label(game, 124 - 6 * len(par), y, par and "★ for " + par, colors.YELLOW)
        self._blocks = game.add(Text(49, y, "", columns=3))
        self._planning = (self._blocks, label(game, 70, y, "■", colors.ORANGE))
        self._word = game.add(Text(79, y, "", colors.GREY, 4))
        self._speed_word = label(game, 58, y, "Speed")
        self._speed = label(game, 94, y, _SPEEDS[0], colors.CYAN)

    def draw(self, speed: int, is_marching: bool, cursor: int) -> None:
        is_planning = self.rules.is_puzzle and not is_marching
        for text in self._planning:
            text.set_visible(is_planning)
        self._word.show("left" if is_planning else "")
        self._speed_word.set_visible(not is_planning)
        self._speed.show("" if is_planning else _SPEEDS[speed])
        if is_planning:
            self._blocks.show_number(self.rules.blocks_left)
