"""Runs in place of code.py while a computer plays the board, for a script or a test."""

from __future__ import annotations

import traceback

import supervisor
from adafruit_ticks import ticks_diff, ticks_ms

from console.remote import sandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def reach_into(game: Any, verb: str, path: str, values: list[object]) -> object:
    """A test's `set` or `call`. It goes by names in strings, which linked code may not do."""
    found = game
    for name in path.split("."):
        owner, found = found, found[int(name)] if name.isdigit() else getattr(found, name)
    if verb == "call":
        return found(*values)
    if name.isdigit():
        owner[int(name)] = values[0]
    else:
        setattr(owner, name, values[0])
    return None


try:
    if session := sandbox.prepare():
        began = ticks_ms()
        from console.system import main

        main.start()
        for _ in session(ticks_diff(ticks_ms(), began), reach_into):
            main.run_frame()
except SystemExit as error:  # It would lead to the REPL, with no word of where it came from.
    print("".join(traceback.format_exception(error)))
finally:
    supervisor.runtime.autoreload = True
