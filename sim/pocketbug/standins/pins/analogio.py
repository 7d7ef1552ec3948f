"""`analogio`. The stick, the pen and the light change; any other input reads half way."""

from ..host import _clock, _inputs
from ._pins import Device, Pin


class AnalogIn(Device):
    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        super().__init__(pin)
        self._role = pin.role

    @property
    def value(self) -> int:
        if not _inputs.queue or _inputs.queue[-1][3] < _clock.now - 17:
            _clock.poll()  # A burst of presses takes no time to read.
        if self._role == "light":
            return (_inputs.sensors["light"] * 65535 + 99) // 100
        return _inputs.read(self._role, _clock.now) if self._role in _inputs.analog else 32768
