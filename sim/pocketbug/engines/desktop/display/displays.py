"""A program may release the display and build it anew. As on a board, it is the same display."""

from typing import Any

from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config
from pocketbug.standins.pins import _pins, busio


def release_displays() -> None:
    _clock.engine.display.auto_refresh = False
    for entry in config["pins"].split():
        pin = _pins.find(entry.partition("=")[0])
        if pin.role == "display":
            pin.in_use = False


class FourWire(_pins.Device):
    def __init__(
        self,
        spi_bus: busio.SPI,
        *,
        command: _pins.Pin | None = None,
        chip_select: _pins.Pin | None = None,
        reset: _pins.Pin | None = None,
        baudrate: int = 24_000_000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        if not isinstance(spi_bus, busio.SPI):
            raise TypeError(f"spi_bus must be of type SPI, not {type(spi_bus).__name__}")
        super().__init__(*filter(None, (command, chip_select, reset)))

    def reset(self) -> None:
        """The panel needs none."""

    def send(self, command: int, data: bytes, *, toggle_every_byte: bool = False) -> None:
        raise NotImplementedError("sending commands to the panel is not simulated")


class BusDisplay:
    """Drivers subclass it. The init sequence is not read: the panel is taken to be upright."""

    def __init__(
        self,
        display_bus: FourWire,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        rotation: int = 0,
        backlight_pin: _pins.Pin | None = None,
        brightness: float = 1.0,
        auto_refresh: bool = True,
        **panel: object,
    ) -> None:
        size = config["width"], config["height"]
        if not isinstance(display_bus, FourWire) or size not in ((width, height), (height, width)):
            raise NotImplementedError("a display other than the board's own is not simulated")
        if backlight_pin:
            _pins.Device(backlight_pin)
        display = rebuilt(auto_refresh, has_backlight=bool(backlight_pin))
        if (width, height) != size:
            display.rotation = 90
        if backlight_pin:
            display.brightness = brightness

    def __getattr__(self, name: str) -> Any:
        return getattr(_clock.engine.display, name)

    def __setattr__(self, name: str, value: Any) -> None:
        is_displays = name[0] != "_" and hasattr(_clock.engine.display, name)
        object.__setattr__(_clock.engine.display if is_displays else self, name, value)


def rebuilt(auto_refresh: bool, has_backlight: bool) -> Any:
    """The display as a new BusDisplay leaves it: upright, and showing the terminal."""
    display = _clock.engine.display
    display.rotation, display.root_group = 0, display.terminal
    display.auto_refresh, display.has_backlight = auto_refresh, has_backlight
    return display
