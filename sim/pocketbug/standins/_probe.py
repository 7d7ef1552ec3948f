"""Looks at the running program from outside, for tests and `run --json`."""

from __future__ import annotations

from . import TYPE_CHECKING, _clock, _files

if TYPE_CHECKING:
    from typing import Any


def answer(question: str) -> object:
    if question == "drive":
        return not _files.writable
    if question == "autoreload":
        from .supervisor import runtime

        return runtime.autoreload
    session, screen = place()
    if question == "state":
        return session.game.state() if session and session.game else {}
    return [session.game_id if session else None, screen]


def place() -> tuple[Any, str | None]:
    """The console's session and the kind of its screen. A demo counts as the launcher."""
    modules = _clock.engine.modules
    stack = getattr(modules.get("console.loop"), "stack", None)
    screen = stack[-1].screen if stack else None
    session = getattr(modules.get("console.main"), "session", None)
    return None if screen == "launcher" else session, screen


def visible(group: Any, x: int = 0, y: int = 0, scale: int = 1) -> Any:
    """Every layer that shows, bottom first, with the origin and the scale that it is under."""
    if group is None or group.hidden:
        return
    # A label's `scale` is that of a group inside it.
    own_scale = 1 if hasattr(group, "bounding_box") else group.scale
    x, y, scale = x + group.x * scale, y + group.y * scale, scale * own_scale
    for index in range(len(group)):
        layer = group[index]
        if not layer.hidden:
            yield layer, x, y, scale
            if hasattr(layer, "append"):
                yield from visible(layer, x, y, scale)
