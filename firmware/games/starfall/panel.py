"""Draws the stars, and the figures on both sides of the well."""

from __future__ import annotations

from console.api import BaseGame, Grid, Sprite, Text, colors

from .rules import Rules

_SPINS = ("", "Mini", "Spin!")
_CLEARS = ("", "", "Two", "Three", "Four!")
_COMBOS = ("", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9+")


class Panel:
    def __init__(self, game: BaseGame, rules: Rules, well_left: int, well_right: int) -> None:
        self._rules = rules
        game.add(Grid(game.sheet("stars.bmp", 40), 0, 0, 4, 4))
        pieces = game.sheet("pieces.bmp", 20, 10)
        left, right = max(1, well_left - 35), well_right + (2 if well_right > 115 else 5)
        top, gap = (4, 24) if game.height == 128 else (10, 30)
        self._game, self._top = game, top
        self._label(right, 0, "Next")
        self._next = [
            game.add(Sprite(pieces, 0, right + 2, top + 11 + 14 * place))
            for place in range(len(rules.next))
        ]
        self._held = game.add(Sprite(pieces, 0, left + 4, top + 11))
        self._label(left, 0, "Hold" if rules.is_modern else "")
        self._call = game.add(Text(left, top + gap + 4, "", colors.YELLOW, 5))
        self._bonus = game.add(Text(left, top + gap + 14, "", colors.ORANGE, 5))
        upper, lower = 2 * gap + 18, 3 * gap + 22
        end = min(right + 42, 160)  # Of the figures on the right.
        self._label(left, upper, "Level")
        self._label(left, lower, "Lines")
        self._label(right, upper, "Score")
        self._label(right, lower, "Time")
        self._level = self._figure(left, upper, 5)
        self._lines = self._figure(left, lower, 5)
        self._score = self._figure(end - 42, upper, 7)
        self._minutes = self._figure(end - 36, lower, 3)
        self._figure(end - 18, lower, 1).show(":")
        self._seconds = self._figure(end - 12, lower, 2)

    def _label(self, x: int, y: int, label: str) -> None:
        self._game.add(Text(x, self._top + y, label, colors.GREY, background=colors.NIGHT))

    def _figure(self, x: int, y: int, columns: int) -> Text:
        return self._game.add(Text(x, self._top + y + 10, "", colors.WHITE, columns, colors.NIGHT))

    def announce(self) -> None:
        """Name what the last piece did."""
        rules = self._rules
        self._call.show(_SPINS[rules.spin] or _CLEARS[rules.cleared])
        combo = _COMBOS[max(0, min(rules.scoring.combo, len(_COMBOS) - 1))]
        self._bonus.show("B2B" if rules.scoring.back_to_back else combo)

    def draw(self, play_ms: int) -> None:
        rules = self._rules
        for place in range(len(self._next)):
            self._next[place].show(rules.next[place] + 1)
        self._held.show(rules.held + 1)
        self._level.show_number(rules.scoring.level)
        self._lines.show_number(rules.scoring.lines)
        self._score.show_number(rules.scoring.points)
        self._minutes.show_number(play_ms // 60_000)
        self._seconds.show_number(play_ms // 1000 % 60, 2)
