"""Draws all but the field: the figures, the banner before a life, and a crash's sparks."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Grid, Sheet, Sprite, Text, colors

from .rules import FIRST_LENGTH, Rules
from .surface import AREA
from .tiles import SPARK

_FLIGHT_FRAMES = const(18)
_FACE_NAMES = const(("FRONT", "BACK "))
_HEARTS = const(("", "♥", "♥♥", "♥♥♥", "♥♥♥♥", "♥♥♥♥♥"))


def _cut(text: str, columns: int) -> str:
    return text if len(text) <= columns else text[: columns - 1] + "…"


class Status:
    def __init__(self, game: BaseGame, rules: Rules, sheet: Sheet) -> None:
        self._game = game
        self._rules = rules
        goal = f"/{rules.goal}" if rules.goal else ""
        digits = 2 if 0 < rules.goal < 100 else 3
        has_faces = rules.surface.faces > 1
        # Only the levels of the series have a number. The banner names the others.
        number = game.level.number if game.level.number > 1 or game.level.has_next else 0
        self.level_label = f"Level {number}" if number else ""
        if game.height == 160:
            name = game.level.keys["name"]
            game.add(Text(1, 1, self.level_label or _cut(name, 8), colors.GREY))
            self._lives = game.add(Text(54, 1, "", colors.RED, 5))
            self._length = game.add(Text(89, 1, "", colors.GREEN, digits))
            game.add(Text(89 + 6 * digits, 1, goal, colors.GREY, len(goal)))
            self._score = game.add(Text(129, 1, "", colors.YELLOW, 5))
            places = [(0, 66 + 9 * row, 1) for row in range(5)]  # It runs down the margin.
            x, y, self._bar_width = 10, 10, 140
        else:
            if number:
                game.add(Text(129, 4, "Level", colors.GREY, 5))
                game.add(Text(129, 14, f"{number:5}", colors.WHITE, 5))
            game.add(Text(129, 31, "Score", colors.GREY, 5))
            self._score = game.add(Text(129, 41, "", colors.YELLOW, 5))
            game.add(Text(129, 58, "Size", colors.GREY, 4))
            self._length = game.add(Text(129, 68, "", colors.GREEN, 2 if digits == 2 else 5))
            x, y = 159 - 6 * max(3, len(goal)), 68 if digits == 2 else 77
            game.add(Text(x, y, goal, colors.GREY, len(goal)))
            self._lives = game.add(Text(129, 94, "", colors.RED, 5))
            places = [(129, 107, 5)]
            x, y, self._bar_width = 129, y + 10, 30
        self._face = [
            game.add(Text(x, y, "", colors.ORANGE, columns))
            for x, y, columns in places
            if has_faces
        ]
        if rules.goal:
            game.add(Box(x, y, self._bar_width, 2, colors.SLATE))
            self._bar = game.add(Box(x, y, self._bar_width, 2, colors.GREEN))
        self._sparks = [game.add(Sprite(sheet, SPARK, -10)) for _ in range(4)]
        self._flight = 0
        self._shows_banner = False
        self._make_banner(game)

    def _make_banner(self, game: BaseGame) -> None:
        """It goes in the other half of the field, so that it does not hide the snake."""
        rules, title = self._rules, game.level.keys["name"] or "Ready?"
        lines = (
            (_cut(title, 18), colors.YELLOW),
            (f"Grow to {rules.goal}" if rules.goal else "", colors.GREEN),
            (rules.tip(), colors.CYAN),
            ("Ⓐ or ←↑↓→ to start", colors.WHITE),
        )
        height = 3 + 10 * sum([bool(text) for text, _ in lines])
        x, top = (23, 21) if game.height == 160 else (7, 9)
        y = game.height - 9 - height if rules.head % AREA < AREA // 2 else top
        self._banner: list[Box | Text] = [Box(x, y, 114, height, colors.NIGHT)]
        for text, color in lines:
            if text:
                self._banner.append(Text(x + 57 - 3 * len(text), y + 3, text, color, len(text)))
                y += 10

    def show_banner(self, visible: bool) -> None:
        """Parts that are removed are sent as one area. Hidden, each would be sent by itself."""
        if visible == self._shows_banner:
            return
        self._shows_banner = visible
        for part in self._banner:
            if visible:
                self._game.add(part)
            else:
                self._game.remove(part)

    def show_face(self, face: int) -> None:
        name = _FACE_NAMES[face]
        for index in range(len(self._face)):
            self._face[index].show(name[index] if len(self._face) > 1 else name)

    def burst(self, field: Grid, place: int) -> None:
        for spark in self._sparks:
            field.place(spark, place)
        self._flight = _FLIGHT_FRAMES

    def _fly(self) -> None:
        """The sparks fly along the diagonals, ever slower, and at last jump off the screen."""
        self._flight -= 1
        pixels = self._flight // 7 if self._flight else 200
        for way in range(4):
            layer = self._sparks[way].layer
            layer.x += pixels if way % 2 else -pixels
            layer.y += pixels if way // 2 else -pixels

    def draw(self, score: int, lives: int) -> None:
        rules = self._rules
        if self._flight:
            self._fly()
        self._score.show_number(score)
        self._length.show_number(rules.length)
        self._lives.show(_HEARTS[lives])
        if rules.goal:
            grown = rules.length - FIRST_LENGTH
            self._bar.resize(self._bar_width * grown // (rules.goal - FIRST_LENGTH), 2)
