"""The accelerometer and the light sensor. They are loaded, and claimed, when a game first asks.

Adafruit's LIS3DH driver makes a tuple at every reading, which is garbage in play.
"""

from __future__ import annotations

from analogio import AnalogIn
from micropython import const

from console.boards import profile

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from busio import I2C

_ADDRESS = const(0x19)
_SETUP = (b"\x20\x57", b"\x23\x88")  # 100 readings a second; both bytes of one, of up to 2 g.
_READ_X_AND_Y = const(b"\xa8")
_GRAVITY = const(16384)

_reading = bytearray(4)


def _open_accelerometer() -> I2C | None:
    try:
        bus = profile.accelerometer() if profile.accelerometer else None
    except RuntimeError:  # A PyBadge LC has nothing on the bus.
        return None
    if bus and bus.try_lock():
        try:
            for command in _SETUP:
                bus.writeto(_ADDRESS, command)
            return bus
        except OSError:
            pass
        finally:
            bus.unlock()
    return None


_bus = _open_accelerometer()


def tilt(axis: int) -> int:
    """-100 to 100, to the right for axis 0 and downwards for axis 1."""
    if _bus and _bus.try_lock():
        try:
            _bus.writeto_then_readfrom(_ADDRESS, _READ_X_AND_Y, _reading)
        finally:
            _bus.unlock()
    raw = ((_reading[2 * axis] | _reading[2 * axis + 1] << 8) ^ 0x8000) - 0x8000
    return max(-100, min(100, (raw * 100 + _GRAVITY // 2) // _GRAVITY))


def brightness() -> int:
    if not profile.light:
        return 50
    if not isinstance(profile.light, AnalogIn):
        profile.light = AnalogIn(profile.light)  # The profile outlives this module and the game.
    return (profile.light.value * 100 + 0x7FFF) // 0xFFFF
