"""Starfall: buttons, auto-shift, gravity and the lock delay."""

from __future__ import annotations

from collections import deque

from console.api import DOWN, LEFT, RIGHT, SELECT, UP, A, BaseGame, colors

from . import report, sounds
from .rules import Rules
from .view import View
from .well import LOCKED, MOVED, NO_ROOM

_TICK_MS = 10


class Game(BaseGame):
    def setup(self) -> None:
        level, self._shift_delay, self._shift_rate = (
            int(option.choices()[option.index].split()[0])
            for option in map(
                self.options.__getitem__, ("Start level", "Shift delay", "Shift rate")
            )
        )
        self.rules = Rules(self.mode == "modern", self.random, level)
        self._kept: deque[int] = deque((), 16)  # What was pressed while rows were clearing.
        self._direction = self._shift_wait = self._fallen = 0
        self._soft = False
        self._level = self.rules.scoring.level
        self.every(_TICK_MS, self._tick)
        self.view = View(self, self.rules)
        self._spawn()

    def on_press(self, button: int) -> None:
        if button == LEFT or button == RIGHT:
            self._direction = 1 if button == RIGHT else -1
            self._shift_wait = self._shift_delay
        self._soft = self._soft or button == DOWN
        if self.rules.kind >= 0:
            self._act(button)
        elif button != UP and button != DOWN:
            self._kept.append(button)

    def on_release(self, button: int) -> None:
        if button == DOWN:
            self._soft = False
        elif button == (RIGHT if self._direction == 1 else LEFT):
            self._direction = self.held(RIGHT) - self.held(LEFT)
            self._shift_wait = self._shift_delay

    def _act(self, button: int) -> None:
        rules, kind = self.rules, self.rules.kind
        if button == LEFT or button == RIGHT:
            if rules.shift(1 if button == RIGHT else -1) == MOVED:
                self.play(sounds.SHIFT)
        elif button == DOWN:
            self._fallen = 0
            if rules.fall(True) != MOVED and not rules.is_modern:
                self._locked(kind, rules.lock())
        elif button == UP:
            if not self.stick_is_slanted():
                self._locked(kind, rules.hard_drop())
        elif button == SELECT:
            outcome = rules.hold()
            if outcome == NO_ROOM:
                self._end()
            elif outcome == MOVED:
                self.play(sounds.HOLD)
        elif rules.rotate(1 if button == A else -1) == MOVED:
            self.play(sounds.TURN)

    def _tick(self) -> None:
        rules = self.rules
        self._shift_wait = max(0, self._shift_wait - _TICK_MS)  # It charges with no piece too.
        if rules.kind < 0:
            return
        if self._direction and not self._shift_wait:
            self._shift_wait = self._shift_rate
            rules.shift(self._direction)
        room = rules.room_below()
        if rules.is_modern and not room:
            self._fallen = 0
            if rules.rest(_TICK_MS):
                self._locked(rules.kind, rules.lock())
            return
        period = (
            max(1, rules.scoring.fall_ms // 20) if self._soft and room else rules.scoring.fall_ms
        )
        self._fallen = min(self._fallen, period - 1) + _TICK_MS
        if self._fallen >= period and not room:
            self._locked(rules.kind, rules.lock())
            return
        for _ in range(min(room, self._fallen // period)):
            rules.fall(self._soft)
        self._fallen %= period

    def _locked(self, kind: int, outcome: int) -> None:
        rules = self.rules
        self.view.stamp(kind)
        self.view.panel.announce()
        self._soft = self._soft and rules.is_modern
        if outcome != LOCKED:
            self._end()
        elif rules.cleared:
            big = rules.cleared == 4 or rules.spin
            notes = (
                sounds.LEVEL
                if rules.scoring.level > self._level
                else sounds.BIG_CLEAR
                if big
                else sounds.CLEAR
            )
            self.play(notes, min(12, 2 * max(0, rules.scoring.combo)))
            self._level = rules.scoring.level
            self.start(self.view.clearing.run(self._spawn))
        else:
            self.play(sounds.LOCK)
            self._spawn()

    def _spawn(self) -> None:
        self._fallen = 0
        if self.rules.spawn_next() == NO_ROOM:
            self._end()
        while self._kept and self.rules.kind >= 0:
            self._act(self._kept.popleft())

    def _end(self) -> None:
        self.score = self.rules.scoring.points
        self.play(sounds.OVER)
        self.clear()  # The card would cover the well anyway, and this picture is the largest.
        self.finish("Game over", *report.summary(self.rules, self.time_ms))

    def draw(self) -> None:
        self.score = self.rules.scoring.points
        self.view.draw()
        self.view.panel.draw(self.time_ms)
        self.light(self.rules.scoring.lines % 10 // 2 + 1, colors.PURPLE)

    def state(self) -> dict[str, object]:
        return report.state(self.rules, self.time_ms)
