"""`usb_cdc`. Only under `pocketbug plug` is there a computer at the console's other end."""

from __future__ import annotations

from binascii import hexlify, unhexlify

from .. import DESKTOP, TYPE_CHECKING, desktop_only
from ..host._pipe import config, receive, send

if TYPE_CHECKING:
    from typing import Any


def _ask_port(name: str, value: object = None) -> Any:
    """The desktop holds the port's buffers, since they outlast a VM."""
    if not config.get("has_port"):
        return 0
    send("port", [name, value])
    return receive()


class Serial:
    """Reading never waits."""

    timeout = write_timeout = None

    @property
    def connected(self) -> bool:
        return bool(_ask_port("connected"))

    @property
    def in_waiting(self) -> int:
        return int(_ask_port("in_waiting"))

    @property
    def out_waiting(self) -> int:
        return int(_ask_port("out_waiting"))

    def readline(self, size: int = -1) -> bytes:
        return unhexlify(_ask_port("readline", size) or "")

    def write(self, buf: bytes) -> int:
        return int(_ask_port("write", [hexlify(buf).decode(), self.write_timeout]))

    def reset_input_buffer(self) -> None:
        _ask_port("reset_input_buffer")

    @desktop_only
    def __getattr__(self, name: str) -> object:
        raise AttributeError(f"usb_cdc.Serial.{name} is not simulated")


console = Serial()
if DESKTOP:
    data = None  # As on a board whose boot.py has not asked for a second port.
