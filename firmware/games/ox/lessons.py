"""The mode that teaches the chain: three positions, each to be solved in one move."""

from __future__ import annotations

from console.api import BaseGame, Box, Grid, Text, colors

from . import sounds
from .rules import SIZE, Match, O

ROWS = 5  # The words lie over the rest of the board.
# A step has the cells of O and of X, the waves that the move must make, its task and its lesson.
STEPS = (
    (
        ((19, 20), ()),
        1,
        ("Put an O where it", "makes a row of 3."),
        ("A point! But X gets", "both ends: 2 guards."),
    ),
    (
        ((18, 19), (22, 23)),
        1,
        ("Make a row of 3, but", "let X make none."),
        ("Safe! Small marks", "show guards to come."),
    ),
    (
        ((9, 10, 23, 31), (13, 14)),
        3,
        ("Make a chain of 3:", "O, then X, then O."),
        ("You gave one point", "to win two."),
    ),
)
_TITLES = ("Step 1 of 3", "Step 2 of 3", "Step 3 of 3")
_MISSES = (("No run of three.", "Look again."), ("That chain is short.", "Try another cell."))
_GAVE_AWAY = ("Your guard gave X", "a run of its own.")


class Lessons:
    def __init__(self, game: BaseGame, rules: Match, grid: Grid, size: int) -> None:
        self.step = 0
        self.is_solved = False
        self._game = game
        self._rules = rules
        x, y = grid.layer.x, grid.layer.y + ROWS * size
        game.add(Box(x, y, SIZE * size, (SIZE - ROWS) * size, colors.NIGHT))
        x += SIZE * size // 2 - 60
        self._lines = [
            game.add(Text(x, y + 3 + (size - 5) * line, "", color, 20))
            for line, color in enumerate((colors.YELLOW, colors.WHITE, colors.WHITE, colors.CYAN))
        ]

    def set_up(self) -> bool:
        """Lay out this step again, or the next if it is solved. False after the last."""
        rules = self._rules
        if self.is_solved and self.step + 1 == len(STEPS):
            for line in self._lines:
                line.show("")
            return False
        self.step += self.is_solved
        self.is_solved = False
        if rules.moves:
            rules.undo()
        rules.keep_panels(0)
        for side in range(2):
            for cell in STEPS[self.step][0][side]:
                rules.put(cell, O + side, 0)
        self._say(STEPS[self.step][2], "←↑↓→ move  Ⓐ place")
        return True

    def is_on_board(self, cell: int) -> bool:
        return cell < ROWS * SIZE

    def judge(self, waves: int) -> None:
        _, wanted, _, lesson = STEPS[self.step]
        self.is_solved = waves == wanted
        self._game.play(sounds.RIGHT if self.is_solved else sounds.REFUSE)
        if self.is_solved:
            self._say(lesson, "Ⓐ go on")
        else:
            self._say(_GAVE_AWAY if waves > wanted else _MISSES[waves > 0], "Ⓐ try again")

    def _say(self, words: tuple[str, str], prompt: str) -> None:
        self._lines[0].show(_TITLES[self.step], True)
        self._lines[1].show(words[0], True)
        self._lines[2].show(words[1], True)
        self._lines[3].show(prompt, True)
