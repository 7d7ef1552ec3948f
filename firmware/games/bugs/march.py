"""The course of a march: its pace and its sounds, going step by step, and rewinding."""

from __future__ import annotations

from micropython import const

from console.api import A, BaseGame

from . import messages, rules
from .sounds import GO, REWIND, SOUNDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .view import View

_STEP_MS = const((400, 200, 100, 50))
_HOLD_MS = const(250)


class March:
    """In free play there is one, which never ends."""

    def __init__(
        self,
        game: BaseGame,
        field: rules.Rules,
        view: View,
        messages: messages.Messages,
        on_win: Callable[[], None],
    ) -> None:
        self._game = game
        self._rules = field
        self._view = view
        self._messages = messages
        self._on_win = on_win
        self.speed = game.options["Speed"]
        self.is_on = False
        self._halt_at = -1  # At this time, Ⓐ will have been held for long enough to halt.
        self._timer = game.every(_STEP_MS[self.speed.index], self._tick)
        if field.is_puzzle:
            self._timer.stop()

    def is_halted(self) -> bool:
        return self.is_on and not self._timer.running and self._rules.ending is None

    def change_speed(self) -> None:
        self.speed.index = (self.speed.index + 1) % len(_STEP_MS)
        self._timer.period = _STEP_MS[self.speed.index]
        self._game.play(GO, 2 * self.speed.index)

    def run(self) -> None:
        if not self.is_on:
            self.is_on = True
            self._view.begin_march()
        self._halt_at = -1
        self._timer.restart()
        self._game.play(GO)
        self._messages.say("", messages.MARCHING)

    def halt(self) -> None:
        if self._rules.ending is not None:
            self.rewind()
        self.run()
        self._timer.stop()
        self._messages.say(messages.HALTED, messages.HALTED)

    def on_a(self) -> None:
        if self.is_halted():
            self._step()
        else:
            self._halt_at = self._game.time_ms + _HOLD_MS

    def rewind(self) -> None:
        if self.is_on:
            self.is_on = False
            self._timer.stop()
            self._rules.rewind()
            self._game.play(REWIND)
            self._view.show_all()
            self._messages.say("", messages.PLANNING)
            self._game.redraw()

    def _tick(self) -> None:
        if 0 <= self._halt_at <= self._game.time_ms and self._game.held(A):
            self.halt()
        else:
            self._step()

    def _step(self) -> None:
        outcome = self._rules.step()
        self._view.show_step(outcome > rules.TURNED)
        if outcome != rules.WALKED:
            self._game.play(SOUNDS[outcome])
        if outcome == rules.WON:
            self._messages.say("", "")
            self._on_win()
        elif outcome in messages.LOSSES:
            self._timer.stop()
            self._messages.say(messages.LOSSES[outcome], messages.LOSSES[outcome])
            self._view.show_all()
            self._game.redraw()
            self._game.start(self._view.mark_failure(self._rules.failed_cell()))
