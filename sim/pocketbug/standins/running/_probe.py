"""Looks at the running program from outside, for tests and `run --json`."""

from __future__ import annotations

import json

from .. import TYPE_CHECKING
from ..files import _files
from ..host import _clock
from ..host._pipe import send

if TYPE_CHECKING:
    from typing import Any


def answer(question: str) -> object:
    if question == "drive":
        return not _files.writable
    if question == "autoreload":
        from ..system.supervisor import runtime

        return runtime.autoreload
    game_id, screen, game, _ = where()
    if question[0] == "[":
        return _reach_into(game, *json.loads(question))
    if question == "state":
        state = game.state() if game else {}
        for key in state:  # One by one, since the heap may be nearly full.
            value = state[key]
            step = 2 if isinstance(value, bytearray) else isinstance(value, list)
            send("item", [key, False, [] if step else value])
            for at in range(0, len(value) if step else 0, step or 1):
                send("item", [key, True, list(value[at : at + 2]) if step == 2 else value[at]])
        return None
    return [game_id, screen]


def _reach_into(owner: Any, verb: str, path: str, values: list[object]) -> object:
    """Set an attribute of the game or call its method, by a path such as "foes.0.life"."""
    if not owner:
        raise RuntimeError("no game is being played")
    for name in path.split("."):
        holder = owner
        owner = holder[int(name)] if name.isdigit() else getattr(holder, name)
    if verb == "call":
        result = owner(*values)
        return result if isinstance(result, (int, bool, float, str)) else None
    if name.isdigit():
        holder[int(name)] = values[0]
    else:
        setattr(holder, name, values[0])
    return None


def where() -> tuple[str | None, str | None, Any, Any]:
    """The game that is visited, the kind of screen, the round, and the scene on top.

    A demo counts as the launcher.
    """
    ask = getattr(_clock.engine.modules.get("console.system.main"), "whereabouts", None)
    game_id, screen, game, scene = ask() if ask else ("", None, None, None)
    if screen == "launcher":
        return None, screen, None, scene
    return game_id or None, screen, game, scene
