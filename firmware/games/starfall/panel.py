"""Draws the stars, the figures on both sides of the well, the words over it, and the end."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Box, Grid, Sheet, Sprite, Text, colors

from .rules import Rules
from .scoring import MINI_SPIN
from .well import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SPRINT_LINES = 40
ULTRA_MS = 120_000

_CLEARS = const(("", "One line", "Two lines", "Three lines", "Four lines!"))
_SPINS = const(("T-spin", "T-spin single", "T-spin double", "T-spin triple"))
_COMBOS = const(("", "2 in a row", "3 in a row", "4 in a row", "5 in a row", "Long streak!"))
_COLORS = (colors.YELLOW, colors.WHITE, colors.CYAN, colors.CYAN)
_COLUMNS = const(13)
# The callout writes one line a frame, and only once the busy frames of a lock are over.
_FIRST_FRAME = const(-3)
_SHOWN_FRAMES = const(80)
_END_TILE = const(5)
_FOOTER = const(11)  # The result's hints take up so many rows.

# Rounds share these, to start sooner.
_STARS = Sheet("/games/starfall/stars.bmp", 40)
_PIECES = Sheet("/games/starfall/pieces.bmp", 20, 10)


class Panel:
    def __init__(self, game: BaseGame, rules: Rules, well_left: int, well_right: int) -> None:
        self._rules = rules
        game.add(Grid(_STARS, 0, 0, 4, 4))
        left, right = max(1, well_left - 35), well_right + (2 if well_right > 115 else 5)
        top, gap = (4, 24) if game.height == 128 else (10, 30)
        self._game, self._top = game, top
        self._label(right, 0, "Next")
        self._next = [
            game.add(Sprite(_PIECES, 0, right + 2, top + 11 + 14 * place))
            for place in range(len(rules.next))
        ]
        self._held = game.add(Sprite(_PIECES, 0, left + 4, top + 11))
        if rules.is_modern:
            self._label(left, 0, "Hold")
        self.danger = game.add(Text(right, top + 2 * gap + 6, "Danger", colors.RED, 6))
        self.danger.set_visible(False)
        upper, lower = 2 * gap + 18, 3 * gap + 22
        end = min(right + 39, 159)  # The figures on the right end here.
        # A figure ends where its label does, and a long score grows to the left of that.
        self._label(left, upper, "Level")
        self._label(left, lower, "To go" if game.mode == "sprint" else "Lines")
        self._label(end - 30, upper, "Score")
        self._label(end - 24, lower, "Time")
        self._level = self._figure(left, upper, 5)
        self._lines = self._figure(left, lower, 5)
        self._score = self._figure(end - 42, upper, 7)
        self._minutes = self._figure(end - 36, lower, 3)
        self._figure(end - 18, lower, 1).show(":")
        self._seconds = self._figure(end - 12, lower, 2)

    def _label(self, x: int, y: int, label: str) -> None:
        self._game.add(Text(x, self._top + y, label, colors.GREY, len(label), colors.NIGHT))

    def _figure(self, x: int, y: int, columns: int) -> Text:
        return self._game.add(Text(x, self._top + y + 9, "", colors.WHITE, columns, colors.NIGHT))

    def draw(self, play_ms: int) -> None:
        rules = self._rules
        for place in range(len(self._next)):
            self._next[place].show(rules.next[place] + 1)
        self._held.show(rules.held + 1)
        self._level.show_number(rules.scoring.level)
        lines, mode = rules.scoring.lines, self._game.mode
        self._lines.show_number(max(0, SPRINT_LINES - lines) if mode == "sprint" else lines)
        if mode == "ultra":
            play_ms = max(0, ULTRA_MS - play_ms + 999)
        self._score.show_number(rules.scoring.points)
        self._minutes.show_number(play_ms // 60_000)
        self._seconds.show_number(play_ms // 1000 % 60, 2)


class Callout:
    """Says what the last piece has scored."""

    def __init__(self, game: BaseGame, middle: int, top: int) -> None:
        x = middle - 3 * _COLUMNS
        self._lines = [
            game.add(Text(x - 3 * (line == 1), top + 9 * line, "", _COLORS[line], _COLUMNS))
            for line in range(len(_COLORS))
        ]
        self._points = game.add(Text(x - 3, top + 9, "", colors.WHITE, 5))
        self._words = ["", "     points", "", ""]
        self._gain = 0
        self._frame = 2 * _SHOWN_FRAMES

    def announce(self, rules: Rules) -> None:
        scoring, words = rules.scoring, self._words
        if not scoring.gain:
            return
        words[0] = (_SPINS if rules.spin else _CLEARS)[rules.cleared]
        if rules.spin == MINI_SPIN:
            words[0] = "Mini T-spin"
        self._gain = scoring.gain
        words[2] = words[3] = ""
        if scoring.back_to_back:
            words[2] = "Back to back"
        if scoring.combo > 0:
            words[2 + scoring.back_to_back] = _COMBOS[min(scoring.combo, len(_COMBOS) - 1)]
        self._frame = _FIRST_FRAME

    def draw(self) -> None:
        if self._frame < 2 * _SHOWN_FRAMES:
            line = self._frame % _SHOWN_FRAMES
            if line < len(self._lines):
                words = self._words[line] if self._frame == line else ""
                self._lines[line].show(words, True)
            if self._frame == 1:
                self._points.show_number(self._gain)
            elif line == 1:
                self._points.show("")
            self._frame += 1


def show_end(game: BaseGame, rules: Rules, rim: int) -> int:
    """Draw the well alone at the left, where the card will not hide it. Return its right edge."""
    columns, rows = rules.width, rules.height
    size = _END_TILE
    y = (game.height - _FOOTER - rows * size) // 2
    game.clear()
    game.add(Box(0, 0, game.width, game.height, colors.DEEP))
    game.add(Box(1, y, columns * size + 2, rows * size + 1, rim))
    game.add(Box(2, y, columns * size, rows * size, colors.NIGHT))
    sheet = game.sheet(f"tiles-{size}.bmp", size)
    well = game.add(Grid(sheet, 2, y, columns, rows, 0, (columns, rows)))
    tiles: Any = well.layer[0]  # The one chunk is written directly, which is four times as quick.
    top = max(0, rules.stack_top)
    for cell, tile in enumerate(b"".join(map(bytes, rules.rows[HIDDEN + top :])), top * columns):
        tiles[cell] = tile
    return columns * size + 4
