"""Draws the figures beside the field, and the banner before a life."""

from __future__ import annotations

from console.api import BaseGame, Box, Text, colors

from .rules import Rules
from .surface import AREA

_FACE_NAMES = ("Front", "Back")
_HEARTS = ("", "♥", "♥♥", "♥♥♥", "♥♥♥♥", "♥♥♥♥♥")


class Status:
    def __init__(self, game: BaseGame, rules: Rules) -> None:
        self._rules = rules
        self._banner: list[Box | Text] = []
        goal = f"/{rules.goal}" if rules.goal else ""
        digits = 2 if 0 < rules.goal < 100 else 3
        face = _FACE_NAMES[rules.head // AREA] if rules.surface.faces > 1 else ""
        if game.height == 160:
            game.add(Text(7, 2, f"L{game.level.number}{face[:1]}", colors.GREY))
            self._lives = game.add(Text(37, 2, "", colors.RED, 5))
            self._length = game.add(Text(73, 2, "", colors.GREEN, digits))
            game.add(Text(73 + 6 * digits, 2, goal, colors.GREY))
            self._score = game.add(Text(124, 2, "", colors.YELLOW, 5))
            return
        game.add(Text(129, 4, "Level", colors.GREY))
        game.add(Text(129, 14, f"{game.level.number:5}"))
        game.add(Text(129, 31, "Score", colors.GREY))
        self._score = game.add(Text(129, 41, "", colors.YELLOW, 5))
        game.add(Text(129, 58, "Size", colors.GREY))
        self._length = game.add(Text(129, 68, "", colors.GREEN, 2 if digits == 2 else 5))
        game.add(Text(159 - 6 * max(3, len(goal)), 68 if digits == 2 else 77, goal, colors.GREY))
        self._lives = game.add(Text(129, 90, "", colors.RED, 5))
        game.add(Text(129, 114, face, colors.ORANGE))

    def add_banner(self, game: BaseGame, title: str) -> None:
        """In the half of the field that the snake is not in."""
        x, top = (23, 21) if game.height == 160 else (7, 9)
        y = game.height - 32 if self._rules.head % AREA < AREA // 2 else top
        name = Text(x + 3, y + 3, "", colors.YELLOW, 18)
        name.show(title if len(title) <= 18 else title[:17] + "…", centered=True)
        prompt = Text(x + 12, y + 13, "Ⓐ or ✚ to start")
        self._banner = [game.add(Box(x, y, 114, 23, colors.NIGHT)), game.add(name)]
        self._banner.append(game.add(prompt))

    def hide_banner(self) -> None:
        for part in self._banner:
            part.set_visible(False)

    def draw(self, score: int, lives: int) -> None:
        self._score.show_number(score)
        self._length.show_number(self._rules.length)
        self._lives.show(_HEARTS[lives])
