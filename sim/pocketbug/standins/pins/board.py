"""`board`: the display, the board's id, and its pins by name."""

from __future__ import annotations

from .. import TYPE_CHECKING, desktop_only
from ..host import _clock
from ..host._pipe import config
from . import _pins

if TYPE_CHECKING:
    from typing import Any

board_id: str = config["board_id"]
DISPLAY = _clock.engine.display


def _shared_bus() -> Any:
    from .busio import built_in

    return built_in()


def __getattr__(name: str) -> Any:
    if name in ("SPI", "UART"):
        raise NotImplementedError(f"board.{name} is not simulated")
    if name in ("I2C", "STEMMA_I2C") and " SCL=" in config["pins"]:
        return _shared_bus
    return _pins.find(name)


@desktop_only
def __dir__() -> list[str]:
    pins = [entry.partition("=")[0] for entry in config["pins"].split()]
    return ["DISPLAY", "board_id"] + ["I2C", "STEMMA_I2C"] * ("SCL" in pins) + pins
