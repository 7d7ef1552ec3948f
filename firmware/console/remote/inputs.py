"""Buttons, stick, pen and sensors that the computer controls. One queue keeps changes in order.

A change is a channel and a value. Channels below STICK_X are the buttons, by their numbers.
"""

from __future__ import annotations

import struct

from micropython import const

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_PEN_KEY = const(8)  # Importing `console.buttons` for it would load the console too soon.
STICK_X = const(9)  # As with the pen and the tilt, y is the next channel.
PEN_X = const(11)
TILT_X = const(13)
LIGHT = const(15)
_MIDDLE = const(32768)

_changes: list[list[int]] = []
_readings = [0 if TILT_X <= channel < LIGHT else _MIDDLE for channel in range(LIGHT + 1)]


def add_changes(changes: list[list[int]]) -> None:
    for change in changes:
        if change[0] < TILT_X:
            _changes.append(change)
        else:
            _readings[change[0]] = change[1]


class ScriptedKeys:
    """It serves as a `keypad.Keys`, as its queue of events, and as an event."""

    key_number = 0
    pressed = overflowed = False

    def __init__(self) -> None:
        self.events = self

    def get_into(self, event: ScriptedKeys) -> bool:
        """Give the next key's change, unless a change of the stick comes before it.

        It may overtake the pen's changes, since the pen is read only once a frame.
        """
        at = 0
        while at < len(_changes) and _changes[at][0] >= PEN_X:
            at += 1
        if at == len(_changes) or _changes[at][0] >= STICK_X:
            return False
        event.key_number, down = _changes.pop(at)
        event.pressed = bool(down)
        # These pen readings are left from the last touch.
        for _ in range(at if event.key_number == _PEN_KEY else 0):
            channel, reading = _changes.pop(0)
            _readings[channel] = reading
        return True


class ScriptedAnalog:
    """An `analogio.AnalogIn`."""

    channel = LIGHT

    def __init__(self, pin: object) -> None:
        pass

    @property
    def value(self) -> int:
        """Each reading takes one change at most, so that a tap of the stick is seen."""
        before = _readings[self.channel]
        while _changes and _changes[0][0] == self.channel and _readings[self.channel] == before:
            _readings[self.channel] = _changes.pop(0)[1]
        return _readings[self.channel]


class _ScriptedBus:
    """A `busio.I2C` with an accelerometer on it."""

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, command: bytes) -> None:
        pass

    def writeto_then_readfrom(self, address: int, command: bytes, reading: bytearray) -> None:
        struct.pack_into("<hh", reading, 0, _readings[TILT_X], _readings[TILT_X + 1])


def take_over(profile: Any) -> None:
    profile.keys, profile.buttons = ScriptedKeys(), tuple(range(STICK_X))
    profile.accelerometer = profile.accelerometer and _ScriptedBus
    for axes, channel in ((profile.stick, STICK_X), (profile.pen, PEN_X)):
        if axes:
            axes[0].channel, axes[1].channel = channel, channel + 1
