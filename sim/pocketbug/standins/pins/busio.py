"""`busio`: an I2C bus with the board's LIS3DH accelerometer on it."""

from __future__ import annotations

from .. import desktop_only
from ..host import _clock, _inputs
from . import _pins

_ADDRESS = 0x19
_WHO_AM_I = 0x0F
_RANGE = 0x23
_X = 0x28
_ONE_G = (16380, 8190, 4096, 1365)  # The reading in each range.


class I2C(_pins.Device):
    def __init__(
        self, scl: _pins.Pin, sda: _pins.Pin, *, frequency: int = 100000, timeout: int = 255
    ) -> None:
        super().__init__(scl, sda)
        self._locked = False
        self._registers = bytearray(128)
        self._registers[_WHO_AM_I] = 0x33
        self._next = 0
        self._is_wired = (scl.role, sda.role) == ("scl", "sda")

    def try_lock(self) -> bool:
        _clock.poll()
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def scan(self) -> list[int]:
        return [_ADDRESS] * self._is_wired

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None
    ) -> None:
        """The first byte chooses a register, and the rest are written from there."""
        if address != _ADDRESS or not self._is_wired:
            raise OSError(19, "No such device")
        for index in range(start, len(buffer) if end is None else min(end, len(buffer))):
            if index == start:
                self._next = buffer[index] & 0x7F
            else:
                self._registers[self._next + index - start - 1] = buffer[index]

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        self.writeto(address, b"")
        one_g = _ONE_G[self._registers[_RANGE] >> 4 & 3]
        for axis in range(3):
            hundredths = _inputs.sensors["xyz"[axis]]
            # Away from zero, so that a program gets its hundredths back even if it truncates.
            reading = (abs(hundredths) * one_g + 99) // 100 * (-1 if hundredths < 0 else 1)
            self._registers[_X + 2 * axis] = reading & 0xFF
            self._registers[_X + 2 * axis + 1] = reading >> 8 & 0xFF
        for index in range(start, len(buffer) if end is None else min(end, len(buffer))):
            buffer[index] = self._registers[self._next + index - start]

    def writeto_then_readfrom(
        self,
        address: int,
        out_buffer: bytes,
        in_buffer: bytearray,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        self.writeto(address, out_buffer, start=out_start, end=out_end)
        self.readfrom_into(address, in_buffer, start=in_start, end=in_end)


@desktop_only
class SPI(_pins.Device):
    """Only the display's, for a program that builds the display anew."""

    def __init__(
        self,
        clock: _pins.Pin,
        MOSI: _pins.Pin | None = None,
        MISO: _pins.Pin | None = None,
        half_duplex: bool = False,
    ) -> None:
        if getattr(clock, "role", "") != "display":
            raise NotImplementedError("busio.SPI is not simulated, except for the display")
        super().__init__(*filter(None, (clock, MOSI, MISO)))

    def try_lock(self) -> bool:
        return True

    def configure(self, **settings: int) -> None:
        """The panel takes any."""

    def unlock(self) -> None:
        """Nothing else is on the bus."""


@desktop_only
class UART:
    def __init__(self, *pins: object, **options: object) -> None:
        raise NotImplementedError("busio.UART is not simulated")


_built_in: list[I2C] = []


def built_in() -> I2C:
    if not _built_in or not _built_in[0].pins:
        _built_in[:] = [I2C(_pins.find("SCL"), _pins.find("SDA"))]
    return _built_in[0]
