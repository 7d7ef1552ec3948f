"""`digitalio`. Buttons on pins, and the PyBadge's shift register, can be read by hand too."""

from __future__ import annotations

from .. import DESKTOP, desktop_only
from ..host import _clock, _inputs
from ..host._pipe import config
from ._pins import Device, Pin


@desktop_only
class Direction:
    INPUT = "input"
    OUTPUT = "output"


@desktop_only
class Pull:
    UP = "up"
    DOWN = "down"


@desktop_only
class DriveMode:
    PUSH_PULL = "push-pull"
    OPEN_DRAIN = "open-drain"


class DigitalInOut(Device):
    _shifts = 0  # How often the shift register has shifted since it was last latched.
    pull: str | None = None
    if DESKTOP:
        drive_mode = DriveMode.PUSH_PULL

    def __init__(self, pin: Pin) -> None:
        super().__init__(pin)
        self._pin = pin
        self.direction = "input"

    def switch_to_output(self, value: bool = False, drive_mode: str = "push-pull") -> None:
        self.direction = "output"
        self.drive_mode = drive_mode
        self._pin.level = bool(value)

    @desktop_only
    def switch_to_input(self, pull: str | None = None) -> None:
        self.direction = Direction.INPUT
        self.pull = pull

    @desktop_only
    def _sense(self) -> bool:
        self.check_alive()
        _clock.poll()
        role = self._pin.role
        if self.direction == Direction.OUTPUT:
            return self._pin.level
        if role == "data":
            names = config["register"].split()[DigitalInOut._shifts :]
            return bool(names) and _inputs.is_down(names[0], _clock.now)
        return self.pull == Pull.UP and not _inputs.is_down(role, _clock.now)

    @desktop_only
    def _drive(self, value: bool) -> None:
        self.check_alive()
        if self.direction != Direction.OUTPUT:
            raise AttributeError("Cannot set value when direction is input.")
        if self._pin.role == "latch" and not value:
            DigitalInOut._shifts = 0
        elif self._pin.role == "clock" and value and not self._pin.level:
            DigitalInOut._shifts += 1
        self._pin.level = bool(value)

    if DESKTOP:
        value = property(_sense, _drive)
