"""Draws the board, the scores and whose turn it is."""

from __future__ import annotations

from console.api import BaseGame, Box, Grid, Scene, Sheet, Sprite, Text, colors

from .rules import SIZE, O, X

_CURSOR = 9
_CHAINS = ("", "", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9+")
COLORS = (0, colors.CYAN, colors.ORANGE)


def load_sheet(scene: Scene) -> Sheet:
    size = 17 if scene.height == 160 else 15
    return scene.sheet(f"tiles-{size}.bmp", size)


class View:
    def __init__(self, game: BaseGame, names: tuple[str, str]) -> None:
        sheet = load_sheet(game)
        tall = game.height == 160
        game.add(Box(0, 0, game.width, game.height, colors.NIGHT))
        self.grid = game.add(
            Grid(sheet, 12 if tall else 3, 23 if tall else 4, SIZE, SIZE, 0, (2, 2))
        )
        self._cursor = game.add(Sprite(sheet, _CURSOR))
        self._scores = []
        self._turns = []
        for kind, name in zip((O, X), names):
            x, y = ((12, 3), (101, 3))[kind - O] if tall else ((127, 4), (127, 82))[kind - O]
            game.add(Sprite(sheet, kind, x, y))
            x, y = (x + 19, y) if tall else (x, y + 19)
            game.add(Text(x, y, name, colors.GREY))
            self._scores.append(game.add(Text(x, y + 9, "", COLORS[kind], 3)))
            x, y = (x - 27, y + 4) if tall else (x + 18, y - 16)
            self._turns.append(game.add(Text(x, y, "▶" if tall else "←", colors.YELLOW)))
        self._chain = game.add(Text(71 if tall else 130, 8 if tall else 57, "", colors.YELLOW, 3))

    def draw(self, cursor: int, turn: int, scores: list[int], waves: int) -> None:
        self.grid.place(self._cursor, cursor)
        for side in range(2):
            self._scores[side].show_number(scores[O + side])
            self._turns[side].set_visible(turn == O + side)
        self._chain.show(_CHAINS[min(waves, len(_CHAINS) - 1)])
