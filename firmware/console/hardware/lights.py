"""The five NeoPixels, as a dim gauge."""

from micropython import const
from neopixel_write import neopixel_write

from console.boards import profile

_COUNT = const(5)
# Colours are shifted by this many bits, since full power dazzles and drains the battery.
_DIMMING = const(5)


class Lights:
    def __init__(self) -> None:
        self._bytes = bytearray(b"\0\0\0" * _COUNT)
        self._count = -1
        self._color = 0
        if profile.neopixels:
            profile.neopixels.switch_to_output()
        self.show(0, 0)

    def show(self, count: int, color: int) -> None:
        if not profile.neopixels or (count == self._count and color == self._color):
            return
        self._count = count
        self._color = color
        for light in range(_COUNT):
            lit = color if light < count else 0
            self._bytes[3 * light] = (lit >> 8 & 0xFF) >> _DIMMING
            self._bytes[3 * light + 1] = (lit >> 16 & 0xFF) >> _DIMMING
            self._bytes[3 * light + 2] = (lit & 0xFF) >> _DIMMING
        neopixel_write(profile.neopixels, self._bytes)


lights = Lights()
