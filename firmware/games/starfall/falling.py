"""What happens with no button pressed: gravity, locking, and the next piece."""

from __future__ import annotations

from console.api import BaseGame, colors

from . import report, sounds
from .rules import Rules
from .view import View
from .well import LOCKED, NO_ROOM

TICK_MS = 10


class Falling(BaseGame):
    def number(self, name: str) -> int:
        """The number in an option's choice."""
        option = self.options[name]
        return int(option.choices()[option.index].split()[0])

    def setup(self) -> None:
        self.fallen = 0  # Milliseconds towards the next row.
        self.soft = False
        self.rules = Rules(self.mode == "modern", self.random, self.number("Start level"))
        self.view = View(self, self.rules)
        self.spawn()

    def fall(self) -> None:
        rules = self.rules
        room = rules.room_below(1)
        period = rules.scoring.fall_ms
        if self.soft and room:
            period = max(1, period // 20)
        self.fallen = min(self.fallen, period - 1) + TICK_MS
        if not room and (rules.rest(TICK_MS) if rules.is_modern else self.fallen >= period):
            self.lock()
            return
        if room and self.fallen >= period:
            rules.fall(self.soft, self.fallen // period)
        self.fallen %= period

    def lock(self) -> None:
        """Drop the piece as far as it goes, and lock it there."""
        rules, kind, level = self.rules, self.rules.kind, self.rules.scoring.level
        outcome = rules.hard_drop()
        self.view.stamp(kind)
        self.view.panel.announce()
        self.soft = self.soft and rules.is_modern
        if outcome != LOCKED:
            self.end()
        elif rules.cleared:
            notes = sounds.BIG_CLEAR if rules.cleared == 4 or rules.spin else sounds.CLEAR
            shift = min(12, 2 * max(0, rules.scoring.combo))
            self.play(sounds.LEVEL if rules.scoring.level > level else notes, shift)
            self.start(self.view.clearing.run(self.spawn))
        else:
            self.play(sounds.LOCK)
            self.spawn()

    def spawn(self) -> None:
        self.fallen = 0
        if self.rules.spawn_next() == NO_ROOM:
            self.end()

    def end(self) -> None:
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
