"""Starfall: the buttons, and auto-shift."""

from __future__ import annotations

from collections import deque

from console.api import DOWN, LEFT, RIGHT, SELECT, UP, A

from . import sounds
from .falling import TICK_MS, Falling
from .well import MOVED, NO_ROOM


class Game(Falling):
    def setup(self) -> None:
        self._shift_delay = self.number("Shift delay")
        self._shift_rate = self.number("Shift rate")
        self._direction = self._shift_wait = 0
        self._kept: deque[int] = deque((), 16)  # What was pressed while rows were clearing.
        self.every(TICK_MS, self._tick)
        Falling.setup(self)

    def on_press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self._direction = 1 if button == RIGHT else -1
            self._shift_wait = self._shift_delay
        self.soft = self.soft or button == DOWN
        if self.rules.kind >= 0:
            self._act(button)
        elif button != UP and button != DOWN:
            self._kept.append(button)

    def on_release(self, button: int) -> None:
        if button == DOWN:
            self.soft = False
        elif button == (RIGHT if self._direction == 1 else LEFT):
            self._direction = self.held(RIGHT) - self.held(LEFT)
            self._shift_wait = self._shift_delay

    def _act(self, button: int) -> None:
        rules = self.rules
        if button == LEFT or button == RIGHT:
            if rules.shift(1 if button == RIGHT else -1) == MOVED:
                self.play(sounds.SHIFT)
        elif button == DOWN:
            self.fallen = 0
            if rules.fall(True) != MOVED and not rules.is_modern:
                self.lock()
        elif button == UP:
            if not self.stick_is_slanted():
                self.lock()
        elif button == SELECT:
            outcome = rules.hold()
            if outcome == NO_ROOM:
                self.end()
            elif outcome == MOVED:
                self.play(sounds.HOLD)
        elif rules.rotate(1 if button == A else -1) == MOVED:
            self.play(sounds.TURN)

    def _tick(self) -> None:
        self._shift_wait = max(0, self._shift_wait - TICK_MS)  # It charges with no piece too.
        if self.rules.kind >= 0:
            if self._direction and not self._shift_wait:
                self._shift_wait = self._shift_rate
                self.rules.shift(self._direction)
            self.fall()

    def spawn(self) -> None:
        Falling.spawn(self)
        while self._kept and self.rules.kind >= 0:
            self._act(self._kept.popleft())
