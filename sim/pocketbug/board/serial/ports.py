"""Finds and opens a board's serial port. No port is opened to see what it is."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import serial
from adafruit_board_toolkit import circuitpython_serial

from pocketbug.errors import UserError, in_file

AUTO = "auto"  # As a port's name, this means that the port is to be found.
_BAUD = 115200  # USB ignores it, but closing a port at 1200 would start the bootloader.
_WRITE_S = 1
_BUSY = "another program has this port open, such as Mu, Thonny or pocketbug monitor; close it"


def _boards() -> list[Any]:
    """The ports whose USB description says that they are CircuitPython's console."""
    return sorted(circuitpython_serial.repl_comports(), key=lambda port: port.device)


def find(named: str | None = None, uid: str = "") -> str:
    """With a `uid`, which a board also gives as its serial number, only that board will do."""
    if named and named != AUTO:
        return named
    found = _boards()
    found = [p for p in found if not uid or (p.serial_number or uid).upper() == uid.upper()]
    if not found:
        advice = "plug it in with a cable that carries data, switch it on, or name its --port"
        raise UserError(f"no CircuitPython board was found: {advice}")
    if len(found) > 1:
        names = ", ".join(f"{port.device} ({port.product or 'no name'})" for port in found)
        raise UserError(f"there are several boards; name one's port: {names}")
    return str(found[0].device)


def uid_of(name: str) -> str | None:
    """The UID of the board on this port, or None if it is not a board on USB."""
    for port in _boards():
        if os.path.realpath(port.device) == os.path.realpath(name):
            return port.serial_number or ""
    return None


def open_port(name: str) -> serial.Serial:
    try:
        return serial.Serial(name, _BAUD, timeout=0, write_timeout=_WRITE_S, exclusive=True)
    except OSError as error:  # pyserial's own exception is one too.
        raise in_file(name, 0, _cause(name, error)) from None


def _cause(name: str, error: OSError) -> str:
    # On Windows pyserial gives no number, and a port that is in use is "denied".
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return _BUSY
    if error.errno == errno.EACCES:
        return "you may not open this port" + _group_advice(name)
    if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
        return "there is no such port; is the board plugged in and switched on?"
    return f"this is no serial port that can be used ({error.strerror or error})"


def _group_advice(name: str) -> str:
    with suppress(OSError, KeyError, NotImplementedError):
        group = Path(name).group()
        command = f"sudo usermod -aG {group} $USER"
        return f"; join the group {group} with `{command}`, then log out and in again"
    return ""
