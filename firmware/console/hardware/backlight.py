"""The backlight. It dims when the console is left alone outside play."""

import board
from micropython import const

_IDLE_MS = const(180_000)
_DIM_PERCENT = const(5)


class Backlight:
    def __init__(self) -> None:
        self.dimmed = False
        self.idle_ms = 0
        self.percent = 0  # The settings give it a level, once there is a picture.

    def set_level(self, percent: int) -> None:
        self.percent = percent
        board.DISPLAY.brightness = (min(percent, _DIM_PERCENT) if self.dimmed else percent) / 100

    def switch_off(self) -> None:
        self.set_level(0)

    def wake(self) -> None:
        self.idle_ms = 0
        if self.dimmed:
            self.dimmed = False
            self.set_level(self.percent)

    def idle(self, ms: int) -> None:
        if not self.dimmed:
            self.idle_ms += ms
            if self.idle_ms >= _IDLE_MS:
                self.dimmed = True
                self.set_level(self.percent)


backlight = Backlight()
