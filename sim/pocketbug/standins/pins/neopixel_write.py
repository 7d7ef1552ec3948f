"""`neopixel_write`."""

from ..host import _clock
from ..host._pipe import send_number
from .digitalio import DigitalInOut


def neopixel_write(pin: DigitalInOut, data: bytearray) -> None:
    if pin.direction == "output" and pin.pins[0].role == "neopixel":
        for light in range(min(5, len(data) // 3)):
            green, red, blue = data[3 * light], data[3 * light + 1], data[3 * light + 2]
            send_number("light", light << 24 | red << 16 | green << 8 | blue)
    _clock.poll()
