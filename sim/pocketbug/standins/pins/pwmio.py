"""`pwmio`. Nothing is wired to the PWM pins, and the PyBadge's speaker pin has no timer."""

from ._pins import Device, Pin


class PWMOut(Device):
    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        if pin.role == "dac":
            raise ValueError("Invalid pin")
        super().__init__(pin)
        self.duty_cycle = duty_cycle
        self.frequency = frequency
