"""A fade and a shake of the whole screen. The game's time stops for both."""

from __future__ import annotations

import board
from micropython import const

from console import TYPE_CHECKING
from console.engine import loop
from console.hardware.backlight import backlight
from console.kit.standstill import Standstill

if TYPE_CHECKING:
    from typing import Any

_SHADES = const(8)
_LONGEST_FADE_MS = const(10_000)
_WIDEST_SHAKE = const(32)
_JOLT_MS = const(90)  # Sending the whole screen takes a PyBadge about 60 ms.


class Fade(Standstill):
    """It dims the backlight, which sends no pixel, and hides the slow change of the picture."""

    def __init__(self, turn: Any, ms: int) -> None:
        super().__init__(turn)
        self._then, self._half = turn.then, max(2, min(ms, _LONGEST_FADE_MS)) // 2
        self._shade = _SHADES
        # These are made ahead, since on some interpreters every new float is garbage.
        self._levels = [backlight.percent * shade / _SHADES / 100 for shade in range(_SHADES + 1)]
        self._has_turned = False

    def pass_time(self, ms: int) -> None:
        self.time_ms += ms
        if self.time_ms >= self._half and not self._has_turned:
            self._has_turned, self.time_ms = True, self._half
            self._dim(0)
            if self._then:
                self._then()
        # In a demo, or once the round is ending, nothing would be left to bring the light back.
        if self.time_ms >= 2 * self._half or loop.pending or loop.stack[-1] is not self:
            self._dim(_SHADES)
        else:
            self._dim(_SHADES * abs(self.time_ms - self._half) // self._half)
        if self.time_ms >= 2 * self._half or loop.pending:
            self.end()

    def _dim(self, shade: int) -> None:
        if shade != self._shade:
            self._shade = shade
            board.DISPLAY.brightness = self._levels[shade]  # type: ignore[attr-defined]

    def on_covered(self) -> None:
        self._dim(_SHADES)
        super().on_covered()


class Shake(Standstill):
    """Moves the picture left, right and back, which sends the whole screen three times."""

    def __init__(self, turn: Any, pixels: int) -> None:
        super().__init__(turn)
        pixels = min(abs(pixels), _WIDEST_SHAKE)
        self._offsets = [0, pixels, -pixels]

    def pass_time(self, ms: int) -> None:
        self.time_ms -= ms
        if self.time_ms <= 0:
            self.time_ms = _JOLT_MS
            self.layers.x = self._offsets.pop()
            self.redraw()
            if not self._offsets:
                self.end()
