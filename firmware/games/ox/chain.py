"""Plays out on the screen a move that the rules have resolved at once."""

from __future__ import annotations

from micropython import const

from console.api import Grid, Scene

from . import sounds
from .rules import AHEAD, CELLS, POINTS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

# Added to a kind, these give its other tiles.
_GLOW = const((2, 0))  # A panel glows, and then is plain again.
SMALL = 4
_POP = (SMALL, 0)
_CELLS_PER_FRAME = const(6)
_GLOW_MS = const(280)
_POP_MS = const(80)


class Chain:
    """Holds the board and the scores as they are shown, which lag behind the rules."""

    def __init__(self, scene: Scene, rules: Rules, grid: Grid) -> None:
        self.board = bytearray(CELLS)
        self.scores = [0, 0, 0]
        self.waves = 0
        self._scene = scene
        self._rules = rules
        self._grid = grid
        self._count = 0
        self._painted = 0

    def _paint(self, cell: int, look: int) -> bool:
        """Return whether this frame has had its share."""
        self.board[cell] = kind = self._rules.board[cell]
        self._grid[cell] = kind + look
        self._painted += 1
        return self._painted % _CELLS_PER_FRAME == 0

    def show_move(self) -> None:
        cell = self._rules.order[self._count]
        self._paint(cell, 0)
        self._count += 1
        self.waves = 0
        self._scene.play(sounds.PLACE, 5 * self.board[cell])

    def catch_up(self) -> None:
        """Show the rules' position at once."""
        rules = self._rules
        for cell in range(CELLS):
            self._paint(cell, 0)
        for kind in range(3):
            self.scores[kind] = rules.scores[kind]
        self._count, self.waves = rules.count, 0
        self._scene.redraw()

    def show_waves(self, done: Callable[[], object]) -> Iterator[int]:
        rules, runs = self._rules, self._rules.runs
        first = 0
        while first < rules.run_count:
            end = first
            while end < rules.run_count and runs[4 * end] == runs[4 * first]:
                self.scores[rules.board[runs[4 * end + 1]]] += POINTS[runs[4 * end + 3]]
                end += 1
            self._scene.play(sounds.RUN, 2 * min(self.waves, 10))
            self.waves += 1
            for look in _GLOW:
                began, self._painted = self._scene.time_ms, 0
                for run in range(first, end):
                    cell = runs[4 * run + 1]
                    for _ in range(runs[4 * run + 3]):
                        if self._paint(cell, look):
                            yield 0
                        cell = AHEAD[runs[4 * run + 2]][cell]
                yield max(0, began + _GLOW_MS - self._scene.time_ms) if look else 0
            first = end
            start, wave = self._count, self._count + 1
            while self._count < rules.count and rules.wave_of[rules.order[self._count]] == wave:
                self._count += 1
            for look in _POP:
                for index in range(start, self._count):
                    self._paint(rules.order[index], look)
                yield _POP_MS
        done()
