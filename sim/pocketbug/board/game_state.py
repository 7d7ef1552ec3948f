"""A game's state(), put together from the pieces that the engine sends."""

import re
from collections.abc import Callable
from typing import Any

from pocketbug.board.machine import Machine, Unanswered
from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode
from pocketbug.engines.pipe import NotJson
from pocketbug.errors import UserError, in_file

_PLAIN = "use numbers, strings, booleans, None, lists, and dicts with strings for keys"


class State(dict[str, Any]):
    """After a crash the keys are gone, and the crash is what a failing test should show."""

    fault = ""

    def __missing__(self, key: str) -> Any:
        raise KeyError(f"{key} (the game has crashed: {self.fault})" if self.fault else key)


def read(machine: Machine) -> dict[str, Any]:
    try:
        items = machine.ask_for_items("state")
    except Unanswered as error:
        if error.has_place:
            raise
        raise _in_state(machine, f"state() gave no dict that could be read: {error}") from None
    return assemble(items, lambda cause: _in_state(machine, cause))


def assemble(items: list[Any], complaint: Callable[[str], UserError]) -> dict[str, Any]:
    state: dict[str, Any] = {}
    for item in items:
        if isinstance(item, NotJson):
            key = item[1:].partition(", ")[0].strip("'\"")
            raise complaint(f'"{key}" in state() is not JSON: {_PLAIN}')
        key, is_entry, value = item
        if isinstance(key, list):
            raise complaint(f"a key of state() is not JSON: {_PLAIN}")
        state[key] = [*state[key], value] if is_entry else value
    return state


def _in_state(machine: Machine, cause: str) -> UserError:
    """The method has returned by now, so no traceback leads to it."""
    name = f"games/{machine.ask('place')[0]}/game.py"
    lines = bytecode.as_source(layout.read_folder(machine.drive)).get(name, b"").splitlines()
    found = (n for n, line in enumerate(lines, 1) if re.match(rb"\s+def state\(", line))
    return in_file(name, next(found, 0), cause)
