"""The accelerometer and the light sensor. Each is claimed when a game first reads it.

Adafruit's LIS3DH driver makes a tuple at every reading, which is garbage in play.
"""

from __future__ import annotations

from analogio import AnalogIn
from micropython import const

from console import TYPE_CHECKING
from console.boards import profile

if TYPE_CHECKING:
    from busio import I2C

_ADDRESSES = const((0x19, 0x18))  # One of the chip's pins chooses, and boards wire it either way.
# These ask for 100 readings a second, of up to 2 g, with both bytes from the same reading.
_SETUP = (b"\x20\x57", b"\x23\x88")
_READ_X_AND_Y = const(b"\xa8")
_GRAVITY = const(16384)

_reading = bytearray(4)


def _open_accelerometer() -> tuple[I2C | None, int]:
    """Return the accelerometer's bus and its address. The bus is None if there is none."""
    try:
        bus = profile.accelerometer() if profile.accelerometer else None
    except RuntimeError:  # A PyBadge LC has nothing on the bus.
        bus = None
    for address in _ADDRESSES:
        if bus and bus.try_lock():
            try:
                for command in _SETUP:
                    bus.writeto(address, command)
                return bus, address
            except OSError:
                pass
            finally:
                bus.unlock()
    return None, 0


class _Tilt:
    """The board's tilt, from -100 to 100, with right and down positive."""

    _bus: I2C | None = None
    _address = -1  # It is -1 until the accelerometer has been looked for.

    @property
    def x(self) -> int:
        return self._read(0)

    @property
    def y(self) -> int:
        return self._read(1)

    def _read(self, axis: int) -> int:
        if self._address < 0:
            self._bus, self._address = _open_accelerometer()
        if self._bus and self._bus.try_lock():
            try:
                self._bus.writeto_then_readfrom(self._address, _READ_X_AND_Y, _reading)
            finally:
                self._bus.unlock()
        raw = ((_reading[2 * axis] | _reading[2 * axis + 1] << 8) ^ 0x8000) - 0x8000
        return max(-100, min(100, (raw * 100 + _GRAVITY // 2) // _GRAVITY))


tilt = _Tilt()


def brightness() -> int:
    """The light sensor, from 0 to 100."""
    if not profile.light:
        return 50
    if not isinstance(profile.light, AnalogIn):
        profile.light = AnalogIn(profile.light)  # The profile outlives this module and the game.
    return (profile.light.value * 100 + 0x7FFF) // 0xFFFF
