"""Starfall: buttons, auto-shift, gravity and the lock delay."""

from __future__ import annotations

from collections import deque

from console.api import DOWN, LEFT, RIGHT, SELECT, UP, A, BaseGame, colors, tune

from .pieces import KINDS
from .rules import Rules
from .view import View
from .well import HIDDEN, LOCKED, MOVED, NO_ROOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_TICK_MS = 10
_SHIFT = tune("C5", 10)
_TURN = tune("G5", 20)
_HOLD = tune("E5 B4", 30)
_LOCK = tune("G3 C3", 20)
_CLEAR = tune("C5 E5 G5", 40)
_BIG_CLEAR = tune("C5 G5 C6 E6 G6:2", 50)
_LEVEL = tune("G5 - G5 A5 B5 D6:3", 50)
_OVER = tune("C5 G4 E4 - D#4:2 C4:4", 90)


class Game(BaseGame):
    def setup(self) -> None:
        level, self._shift_delay, self._shift_rate = (
            int(option.choices()[option.index].split()[0])
            for option in map(self.options.__getitem__, ("Start level", "Shift delay", "Shift rate"))
        )
        self.rules = Rules(self.mode == "modern", self.random, level)
        self.view = View(self, self.rules)
        self._kept: deque[int] = deque((), 16)  # What was pressed while rows were clearing.
        self._direction = self._shift_wait = self._fallen = 0
        self._soft = False
        self._level = self.rules.scoring.level
        self.every(_TICK_MS, self._tick)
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
                self.play(_SHIFT)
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
                self.play(_HOLD)
        elif rules.rotate(1 if button == A else -1) == MOVED:
            self.play(_TURN)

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
        period = max(1, rules.scoring.fall_ms // 20) if self._soft and room else rules.scoring.fall_ms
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
            notes = _LEVEL if rules.scoring.level > self._level else _BIG_CLEAR if big else _CLEAR
            self.play(notes, min(12, 2 * max(0, rules.scoring.combo)))
            self._level = rules.scoring.level
            self.start(self._clear_rows())
        else:
            self.play(_LOCK)
            self._spawn()

    def _clear_rows(self) -> Iterator[int]:
        yield from self.view.clear_rows()
        self._spawn()

    def _spawn(self) -> None:
        self._fallen = 0
        if self.rules.spawn_next() == NO_ROOM:
            self._end()
        while self._kept and self.rules.kind >= 0:
            self._act(self._kept.popleft())

    def _end(self) -> None:
        self.score = self.rules.scoring.points
        self.play(_OVER)
        ms = self.time_ms
        time = f"{ms // 60_000}:{ms // 1000 % 60:02}:{ms % 1000:03}"
        self.finish("Game over", f"{self.score} points", f"{self.rules.scoring.lines} lines in {time}")

    def draw(self) -> None:
        self.score = self.rules.scoring.points
        self.view.draw()
        self.view.panel.draw(self.time_ms)
        self.light(self.rules.scoring.lines % 10 // 2 + 1, colors.PURPLE)

    def state(self) -> dict[str, object]:
        rules = self.rules
        piece = None
        if rules.kind >= 0:
            cells = [[rules.column_of(part), rules.row_of(part)] for part in range(4)]
            piece = {"kind": KINDS[rules.kind], "cells": cells}
        names = "." + KINDS
        return {
            "well": ["".join([names[cell] for cell in row]) for row in rules.rows[HIDDEN:]],
            "piece": piece,
            "next": [KINDS[kind] for kind in rules.next],
            "hold": KINDS[rules.held] if rules.held >= 0 else None,
            "score": rules.scoring.points,
            "lines": rules.scoring.lines,
            "level": rules.scoring.level,
            "play_ms": self.time_ms,
        }
