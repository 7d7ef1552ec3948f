"""Writing to the computer without ever waiting long for it.

CircuitPython's own `print` waits for good if the port is open and nobody reads it.
"""

from __future__ import annotations

import builtins
from io import StringIO

import usb_cdc

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

_PATIENCE_S = 0.25

port: Any = usb_cdc.console
_own_print = print
_was_cut_short = False


def transmit(data: bytes) -> bool:
    """Return whether all of it went. The rest is dropped."""
    global _was_cut_short
    port.write_timeout = 0 if _was_cut_short and port.out_waiting else _PATIENCE_S
    _was_cut_short = port.write(data) != len(data)
    port.write_timeout = None  # It would outlast a restart, and reach other programs.
    return not _was_cut_short


def _print(*values: object, **options: Any) -> None:
    if "file" in options or not port.connected:
        _own_print(*values, **options)
    else:
        text = StringIO()
        _own_print(*values, file=text, **options)
        transmit(text.getvalue().replace("\n", "\r\n").encode())


def replace_print() -> None:
    builtins.print = _print
