"""Games of a given size, written only to take room. No two of them share a made-up name."""

import random

LARGE_LINES = 900
LARGE_BYTES = 30 * 1024
MANY = 24
_USUAL_LINES = 450
_USUAL_BYTES = 15 * 1024

_GAME = """\
from console.api import BaseGame, Box, Text, colors


class Game(BaseGame):
    def setup(self) -> None:
        self.add(Box(0, 0, self.width, self.height, colors.NIGHT))
        self.label = self.add(Text(2, 2, "", colors.YELLOW, columns=5))
        self.parts = [part(self.width) for part in PARTS]
        self.turns = 0
        self.every(50, self.step)

    def step(self) -> None:
        self.turns += 1
        self.score = sum(part.step(self.turns) for part in self.parts)
        if self.turns == 10:
            self.finish("Done")

    def draw(self) -> None:
        self.label.show_number(self.score)
"""

_PART = '''

class {0}:
    """Moves to and fro, and keeps a tally of where it has been."""

    def __init__(self, {1}: int) -> None:
        self.{2} = bytearray(8)
        self.{3} = {1} // 2
        self.{4} = {number}

    def step(self, turn: int) -> int:
        self.{3} += self.{4}
        if not 0 <= self.{3} < 160:
            self.{5}()
        self.{2}[turn % 8] = self.{3} & 7
        return self.{6}(turn)

    def {5}(self) -> None:
        self.{4} = -self.{4}
        self.{3} = max(0, min(159, self.{3}))

    def {6}(self, turn: int) -> int:
        {7} = 0
        for value in self.{2}:
            {7} += value if turn % 2 else 1
        return {7}
'''


def source(seed: str, lines: int, size: int) -> str:
    """A game.py of at least so many lines and bytes, all of which run."""
    chance = random.Random(seed)
    text, parts = _GAME, list[str]()
    while text.count("\n") < lines or len(text) < size:
        names = ["".join(chance.choices("bcdfghjklmnpqrstvwxz", k=11)) for _ in range(8)]
        text += _PART.format(*names, number=chance.randrange(1, 30))
        parts.append(names[0])
    return f"{text}\n\nPARTS = ({', '.join(parts)},)\n"


def large() -> dict[str, str]:
    return {"large": source("large", LARGE_LINES, LARGE_BYTES)}


def many() -> dict[str, str]:
    ids = (f"game{number:02}" for number in range(MANY))
    return {game: source(game, _USUAL_LINES, _USUAL_BYTES) for game in ids}
