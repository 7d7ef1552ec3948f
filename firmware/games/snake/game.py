"""Snake: buttons, the step timer, lives and levels."""

from __future__ import annotations

from micropython import const

from console.api import UP, A, BaseGame, colors, music

from . import sounds
from .rules import ATE, CRASHED, TOOK_GOLD, TOOK_KEY, UNLOCKED, WON, Rules
from .status import Status
from .surface import AREA, has_things
from .twists import TwistedRules
from .view import SHEET, View

_PERCENT = const((150, 100, 70))
_LIVES = const(5)
_POINTS = const(10)
_GOLD_POINTS = const(50)
_DEAF_MS = const(600)  # After a crash or a win, a turn that came too late must not start a life.
_FASTEST_MS = const(50)


class Game(BaseGame):
    def setup(self) -> None:
        self.every_frame(self._catch_up)  # It runs before the step, so it shows the last frame's.
        self._timer = self.every(100, self._step)
        self._deaf_timer = self.every(_DEAF_MS, self._listen)
        keys = self.level.keys
        goal = 0 if self.mode == "endless" else int(keys["goal"])
        self.rules = self._make_rules(goal)
        self.lives = _LIVES
        self._step_ms = max(1, int(keys["speed"]) * _PERCENT[self.options["Speed"].index] // 100)
        self._timer.stop()
        self._first_score = self.score
        self.view = View(self, self.rules, SHEET)
        self.status = Status(self, self.rules, SHEET)
        music(sounds.MUSIC)
        self._show_start()
        if self.score and not self.level.is_restart:  # It has come from the level before.
            self.play(sounds.LEVEL)
        else:
            self._deaf_timer.stop()

    def _make_rules(self, goal: int) -> Rules:
        cells, keys = self.level.cells, self.level.keys
        if keys["food"] == "both" and keys["bonus"] == "0" and not has_things(cells):
            return Rules(cells, keys["edges"], goal, self.random)
        return TwistedRules(cells, keys, goal, self.random)

    def _listen(self) -> None:
        self._deaf_timer.stop()
        if self._shows_crash:
            self._show_start()

    def _show_start(self) -> None:
        self._shows_crash = False
        self._show_face(is_new_life=True)
        self.status.show_banner(True)

    def _show_face(self, is_new_life: bool = False) -> None:
        self.view.show_face(is_new_life)
        self.status.show_face(self.view.face)
        self.redraw()

    def on_press(self, button: int) -> None:
        if self._deaf_timer.running:
            if button != A:
                return
            self._listen()
        if button <= UP:
            self.rules.turn(button)
        if button <= A and not self._timer.running:
            self._timer.period = self._step_ms
            self._timer.restart()
            self.status.show_banner(False)
            self.play(sounds.START)

    def on_pen(self, x: int, y: int) -> None:
        if self._timer.running:
            self.on_press(self.view.heading_towards(x, y))
        elif not self._deaf_timer.running:
            self.on_press(A)

    def _catch_up(self) -> None:
        self.view.catch_up()

    def _step(self) -> None:
        self._catch_up()  # A very fast level takes several steps in one frame.
        rules = self.rules
        outcome = rules.step()
        if outcome == CRASHED:
            self._crash()
            return
        if rules.head // AREA == self.view.face:
            self.view.show_step()
            if rules.surface.beside(rules.neck, rules.heading) != rules.head:
                self.play(sounds.WARP)
        else:
            self._show_face()
            self.play(sounds.FLIP)
        if outcome == ATE:
            self._eat()
        elif outcome == WON:
            self.score += _POINTS
            self._catch_up()
            self._win()
        elif outcome == TOOK_GOLD:
            self.score += _GOLD_POINTS
            self.play(sounds.GOLD)
        elif outcome == TOOK_KEY:
            self.play(sounds.KEY)
        elif outcome == UNLOCKED:
            self.play(sounds.UNLOCK)
            self.view.show_all(rules.plan, b"D")

    def _eat(self) -> None:
        self.score += _POINTS
        self.play(sounds.EAT, (self.rules.length - 4) % 12)
        if self.mode == "endless":
            faster = self._step_ms * 100 // (97 + self.rules.length)
            self._timer.period = max(faster, min(self._step_ms, _FASTEST_MS))

    def _crash(self) -> None:
        self._timer.stop()
        self.lives -= 1
        self._shows_crash = True
        cell = self.view.show_crash()
        if self.lives:
            if self.mode == "levels":
                self.score = self._first_score  # The apples come again, so their points go.
            self.play(sounds.CRASH)
            self.status.burst(self.view.field, cell)
            self.rules.reset()
            self.redraw()
            self._deaf_timer.restart()
        else:
            self.play(sounds.LOSE)
            where = self.status.level_label or self.level.keys["name"]
            self.finish("Game over", f"{self.score} points", where, span=self.view.span)

    def _win(self) -> None:
        if self.mode == "levels":
            self.mark_solved(perfect=self.lives == _LIVES)
            if self.level.has_next:
                self.next_level()
                return
        self.play(sounds.WIN)
        self.finish("You win!", f"{self.score} points", won=True, span=self.view.span)

    def draw(self) -> None:
        self.status.draw(self.score, self.lives)
        is_hurt = self._shows_crash or self.lives == 1
        self.light(self.lives, colors.RED if is_hurt else colors.GREEN)

    def state(self) -> dict[str, object]:
        from .report import state

        return state(self)
