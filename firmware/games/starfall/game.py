"""Starfall: the buttons, auto-shift, gravity and locking."""

from __future__ import annotations

from collections import deque

from micropython import const

from console.api import DOWN, LEFT, RIGHT, SELECT, UP, A, BaseGame, colors, music

from . import sounds
from .panel import SPRINT_LINES, ULTRA_MS, show_end
from .pen import Pen
from .rules import Rules
from .view import View
from .well import HIDDEN, LOCKED, MOVED, NO_ROOM

_TICK_MS = const(10)
_DANGER_ROW = const(4)  # A stack that reaches this row from the top gets a warning.


class Game(BaseGame):
    def setup(self) -> None:
        self._shift_delay = self._number("Shift delay")
        self._shift_rate = self._number("Shift rate")
        self._direction = self._shift_wait = 0
        self._fallen = 0  # So many milliseconds have passed towards the next row.
        self._soft = self._is_high = False
        self._kept: deque[int] = deque((), 16)  # Presses wait here while rows are clearing.
        self.every(_TICK_MS, self._tick)
        # Races all start at level 1, so that their results can be compared.
        level = self._number("Start level") if self.mode == "modern" else 1
        self.rules = Rules(self.mode != "classic", self.random, level)
        self.view = View(self, self.rules)
        music(sounds.MUSIC)
        self._pen = Pen(self.rules, self.view)
        self._spawn()

    def _number(self, name: str) -> int:
        """The number in an option's choice."""
        option = self.options[name]
        return int(option.choices()[option.index].split()[0])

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

    def on_pen(self, x: int, y: int) -> None:
        button = self._pen.touch(x, y)
        if button >= 0:
            self._act(button)

    def on_drag(self, x: int, y: int) -> None:
        self._pen.drag(x)

    def _act(self, button: int) -> None:
        rules = self.rules
        if button == LEFT or button == RIGHT:
            if rules.shift(1 if button == RIGHT else -1) == MOVED:
                self.play(sounds.SHIFT)
        elif button == DOWN:
            self._fallen = 0
            if rules.fall(True) != MOVED and not rules.is_modern:
                self._lock()
        elif button == UP:
            if not self.stick_is_slanted():
                self._lock()
        elif button == SELECT:
            outcome = rules.hold()
            if outcome == NO_ROOM:
                self._end()
            elif outcome == MOVED:
                self.play(sounds.HOLD)
        elif rules.rotate(1 if button == A else -1) == MOVED:
            self.play(sounds.TURN)

    def _tick(self) -> None:
        self._shift_wait = max(0, self._shift_wait - _TICK_MS)  # It charges with no piece too.
        if self.mode == "ultra" and self.time_ms >= ULTRA_MS:
            self._end(won=True)
        elif self.rules.kind >= 0:
            if self._direction and not self._shift_wait:
                self._shift_wait = self._shift_rate
                self.rules.shift(self._direction)
            self._fall()

    def _fall(self) -> None:
        rules = self.rules
        room = rules.room_below(1)
        period = rules.scoring.fall_ms
        if self._soft and room:
            period = max(1, period // 20)
        self._fallen = min(self._fallen, period - 1) + _TICK_MS
        if not room and (rules.rest(_TICK_MS) if rules.is_modern else self._fallen >= period):
            self._lock()
            return
        if room and self._fallen >= period:
            rules.fall(self._soft, self._fallen // period)
        self._fallen %= period

    def _lock(self) -> None:
        """Drop the piece as far as it goes, and lock it there."""
        rules, kind, level = self.rules, self.rules.kind, self.rules.scoring.level
        outcome = rules.hard_drop()
        self.view.stamp(kind)
        self.view.callout.announce(rules)
        self._soft = self._soft and rules.is_modern
        if self.mode == "sprint" and rules.scoring.lines >= SPRINT_LINES:
            self._end(won=True)
        elif outcome != LOCKED:
            self._end()
        elif rules.cleared:
            notes = sounds.BIG_CLEAR if rules.cleared == 4 or rules.spin else sounds.CLEAR
            shift = min(12, 2 * max(0, rules.scoring.combo))
            self.play(sounds.LEVEL if rules.scoring.level > level else notes, shift)
            self.start(self.view.clearing.run(self._spawn))
        else:
            self.play(sounds.LOCK)
            self._spawn()

    def _spawn(self) -> None:
        self._fallen = 0
        if self._is_high != any(self.rules.rows[HIDDEN + _DANGER_ROW]):
            self._is_high = not self._is_high
            self.view.warn(self._is_high)
            if self._is_high:
                self.play(sounds.DANGER)
        if self.rules.spawn_next() == NO_ROOM:
            self._end()
        while self._kept and self.rules.kind >= 0:
            self._act(self._kept.popleft())

    def _end(self, won: bool = False) -> None:
        """A round is won by reaching the end of a sprint or an ultra."""
        rules, is_sprint = self.rules, self.mode == "sprint"
        rules.kind = -1
        self.score = self.time_ms * won if is_sprint else rules.scoring.points
        self.view = None  # The well has been painted over for the result.
        span = show_end(self, rules, colors.GREEN if won else colors.RED), self.width
        self.play(sounds.WIN if won else sounds.LOSE)
        title = "Game over" if not won else "Finished!" if is_sprint else "Time is up!"
        lines = rules.scoring.summary(self.time_ms, is_sprint and won)
        self.finish(title, *lines, won=won, span=span)

    def draw(self) -> None:
        if not self.view:
            return
        if self.mode != "sprint":  # A sprint's score is its time, once it is finished.
            self.score = self.rules.scoring.points
        self.view.draw(self.time_ms)
        self.light(
            self.rules.scoring.lines % 10 // 2 + 1, colors.RED if self._is_high else colors.PURPLE
        )

    def state(self) -> dict[str, object]:
        from .report import state

        return state(self.rules, self.time_ms)
