"""The values that a game keeps with `save` and `load`. They wait in a dict until a commit."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.engine import host
from console.kit.value_record import pack_value, unpack_value
from console.saves.store import store

if TYPE_CHECKING:
    from typing import Any, TypeVar

    Value = TypeVar("Value")

QUOTA = const(512)
_MAX_NAME = const(64)
# Every value counts at least this, so a score cannot grow past the quota in the middle of play.
_LEAST_SIZE = const(12)
_SMALL = const(1_000_000_000)


class Values:
    def __init__(self, game_id: str) -> None:
        self.has_changed = False
        self.prefix = game_id + "/value/"
        self.by_name: dict[str, Any] = {}
        for key in store.keys(self.prefix):
            value = unpack_value(store.get(key))
            if value is not None:
                self.by_name[key[len(self.prefix) :]] = value

    def checked(self, name: str, value: object) -> object:
        """The value as it will be loaded, if the game may save it."""
        packed = pack_value(value)
        if not isinstance(name, str) or not 0 < len(name.encode()) <= _MAX_NAME:
            raise ValueError(f"a saved value's name must be a str of 1 to {_MAX_NAME} bytes")
        total = _size(name, packed)
        for other, kept in self.by_name.items():
            total += _size(other, pack_value(kept)) if other != name else 0
        if total > QUOTA:
            raise ValueError(f'saving "{name}" makes {total} bytes; a game may save {QUOTA}')
        return unpack_value(packed)

    def flush(self) -> None:
        """Hand what changed to the store, which asks before each commit."""
        if self.has_changed:
            for name, value in self.by_name.items():
                store.put(self.prefix + name, pack_value(value))
            self.has_changed = False


def _size(name: str, packed: bytes) -> int:
    return len(name.encode()) + max(len(packed) - 1, _LEAST_SIZE)


def _is_small(value: object) -> bool:
    return value is True or value is False or (isinstance(value, int) and -_SMALL < value < _SMALL)


def _values() -> Values:
    """The store keeps them until the game is left."""
    if not store.hook:
        store.hook = Values(host.game_id)
    values: Values = store.hook
    return values


def load(name: str, default: Value) -> Value:
    value: Value = _values().by_name.get(name, default)
    return value


def save(name: str, value: int | bool | str | bytes | None, now: bool = False) -> None:
    """None deletes. An int or a bool in place of an earlier value makes no garbage."""
    held = _values()
    if value is not None:
        fits = name in held.by_name and _is_small(value)
        held.by_name[name] = value if fits else held.checked(name, value)
        held.has_changed = True
    elif name in held.by_name:
        del held.by_name[name]
        store.put(held.prefix + name, b"")
    if now:
        store.commit(quietly=True)
