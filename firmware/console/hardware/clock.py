"""Paces the frames by the board's tick counter, which wraps at 2**29 ms."""

import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from micropython import const

_MAX_CATCH_UP_MS = const(50)
_TICKS = const((17, 17, 16))
# These are made once, since on some interpreters every new float is garbage.
_SECONDS = [ms / 1000 for ms in range(18)]


class Clock:
    def __init__(self) -> None:
        self.phase = 0  # Which of the three lengths the next frame has.
        self._deadline = ticks_ms()

    def wait_for_frame(self) -> int:
        """Sleep until the next frame is due, and return that frame's fixed length."""
        tick = _TICKS[self.phase]
        self.phase = (self.phase + 1) % len(_TICKS)
        self._deadline = ticks_add(self._deadline, tick)
        now = ticks_ms()
        early = ticks_diff(self._deadline, now)
        if 0 < early <= tick:
            time.sleep(_SECONDS[early])
        elif not -_MAX_CATCH_UP_MS <= early <= 0:
            self._deadline = now  # Catching up after a long stall would make the game race.
        return tick


clock = Clock()
