"""What a session needs of CircuitPython's own modules, taken before sandbox.py replaces them."""

from __future__ import annotations

import time

import keypad
import microcontroller

from console import TYPE_CHECKING
from console.remote import wire
from console.remote.printing import port

if TYPE_CHECKING:
    from collections.abc import Callable

_POLL_S = 0.004
_SILENT_POLLS = 1000

real_nvm = microcontroller.nvm
real_event = keypad.Event()


def next_request(may_give_up: Callable[[], bool]) -> wire.Request | None:
    """None once the computer has closed the port, or is silent and need not be waited for."""
    polls = 0
    while port.connected and not (may_give_up() and polls > _SILENT_POLLS):
        if port.in_waiting and (request := wire.read_request()):
            return request
        time.sleep(_POLL_S)
        polls += 1
    return None
