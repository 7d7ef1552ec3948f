"""Looks at the running program from outside, for tests and `run --json`."""

from __future__ import annotations

from .. import TYPE_CHECKING
from ..files import _files
from . import _clock
from ._pipe import send

if TYPE_CHECKING:
    from typing import Any


def answer(question: str) -> object:
    if question == "drive":
        return not _files.writable
    if question == "autoreload":
        from ..system.supervisor import runtime

        return runtime.autoreload
    session, screen = place()
    if question == "state":
        state = session.game.state() if session and session.game else {}
        for key in state:  # One by one, since the heap may be nearly full.
            value = state[key]
            step = 2 if isinstance(value, bytearray) else isinstance(value, list)
            send("item", [key, False, [] if step else value])
            for at in range(0, len(value) if step else 0, step or 1):
                send("item", [key, True, list(value[at : at + 2]) if step == 2 else value[at]])
        return None
    return [session.game_id if session else None, screen]


def place() -> tuple[Any, str | None]:
    """The console's session and the kind of its screen. A demo counts as the launcher."""
    modules = _clock.engine.modules
    stack = getattr(modules.get("console.engine.loop"), "stack", None)
    screen = stack[-1].screen if stack else None
    session = getattr(modules.get("console.system.main"), "session", None)
    return None if screen == "launcher" else session, screen
