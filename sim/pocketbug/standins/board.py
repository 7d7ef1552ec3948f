"""`board`: the display, the board's id, and its pins by name."""

from __future__ import annotations

from . import TYPE_CHECKING, _clock, _pins, desktop_only
from ._link import config

if TYPE_CHECKING:
    from . import busio

board_id: str = config["board_id"]
DISPLAY = _clock.engine.display


@desktop_only
def I2C() -> busio.I2C:
    from . import busio

    return busio.built_in()


@desktop_only
def STEMMA_I2C() -> busio.I2C:
    return I2C()


def __getattr__(name: str) -> _pins.Pin:
    if name in ("SPI", "UART"):
        raise NotImplementedError(f"board.{name} is not simulated")
    return _pins.find(name)


@desktop_only
def __dir__() -> list[str]:
    pins = [entry.partition("=")[0] for entry in config["pins"].split()]
    return ["DISPLAY", "I2C", "STEMMA_I2C", "board_id"] + pins
