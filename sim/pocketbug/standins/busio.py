"""`busio`: an I2C bus with the board's LIS3DH accelerometer on it, lying flat and still."""

from __future__ import annotations

from . import _clock, _pins

_ADDRESS = 0x19
_WHO_AM_I = 0x0F
_RANGE = 0x23
_Z = 0x2C


class I2C(_pins.Device):
    def __init__(
        self, scl: _pins.Pin, sda: _pins.Pin, *, frequency: int = 100000, timeout: int = 255
    ) -> None:
        super().__init__(scl, sda)
        self._locked = False
        self._registers = bytearray(128)
        self._registers[_WHO_AM_I] = 0x33
        self._next = 0

    def try_lock(self) -> bool:
        _clock.poll()
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def scan(self) -> list[int]:
        return [_ADDRESS]

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None
    ) -> None:
        data = buffer[start:end]
        if address != _ADDRESS:
            raise OSError(19, "No such device")
        if data:
            self._next = data[0] & 0x7F
            self._registers[self._next : self._next + len(data) - 1] = data[1:]

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        self.writeto(address, b"")
        one_g = (16380, 8190, 4096, 1365)[self._registers[_RANGE] >> 4 & 3]
        self._registers[_Z : _Z + 2] = one_g.to_bytes(2, "little")
        for offset, index in enumerate(range(start, len(buffer) if end is None else end)):
            buffer[index] = self._registers[self._next + offset]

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


class SPI:
    def __init__(self, *pins: object, **options: object) -> None:
        raise NotImplementedError(f"busio.{type(self).__name__} is not simulated")


class UART(SPI):
    pass


_built_in: list[I2C] = []


def built_in() -> I2C:
    if not _built_in:
        _built_in.append(I2C(_pins.find("SCL"), _pins.find("SDA")))
    return _built_in[0]
