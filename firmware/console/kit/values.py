"""The values that a game keeps with `save` and `load`. This module is freed with the game."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.engine import host
from console.kit.value_record import MAX_NAME, QUOTA, counted_size, pack_value, unpack_value
from console.saves.keeper import keeper
from console.saves.store import store

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Value = TypeVar("Value")
    Saved = int | bool | str | bytes | None

_SMALL = const(1_000_000_000)


class Values:
    def __init__(self, game_id: str) -> None:
        self._prefix = game_id + "/value/"
        # A deleted value is None, and a function stays here until it is called for its value.
        self.by_name: dict[str, Any] = {}
        for key in store.keys(self._prefix):
            value = unpack_value(store.get(key))
            if value is not None:
                self.by_name[key[len(self._prefix) :]] = value

    def checked(self, name: str, value: object) -> object:
        """The value as it will be loaded, if the game may save it."""
        if not isinstance(name, str) or not 0 < len(name.encode()) <= MAX_NAME:
            raise ValueError(f"a saved value's name must be a str of 1 to {MAX_NAME} bytes")
        if value is None or callable(value):
            return value
        packed = pack_value(value)
        total = counted_size(name, packed)
        for other, kept in self.by_name.items():
            if other != name and kept is not None and not callable(kept):
                total += counted_size(other, pack_value(kept))
        if total > QUOTA:
            raise ValueError(f'saving "{name}" makes {total} bytes; a game may save {QUOTA}')
        return unpack_value(packed)

    def settled(self, name: str) -> Any:
        value = self.by_name.get(name)
        if callable(value):
            value = self.by_name[name] = self.checked(name, value())
        return value

    def flush(self) -> None:
        """The functions come last, since a game's code may fail."""
        for name in sorted(self.by_name, key=lambda name: callable(self.by_name[name])):
            value = self.settled(name)
            store.put(self._prefix + name, b"" if value is None else pack_value(value))


def _is_small(value: object) -> bool:
    return value is True or value is False or (isinstance(value, int) and -_SMALL < value < _SMALL)


_values = Values(host.game_id)


def load(name: str, default: Value) -> Value:
    value: Value | None = _values.settled(name)
    return default if value is None else value


def save(name: str, value: Saved | Callable[[], Saved], now: bool = False) -> None:
    """Saving None deletes. A small int, a bool or a function over an old value makes no garbage."""
    held = _values.by_name
    old = held.get(name)
    if old is None and value is None:
        return
    fits = name in held if callable(value) else old is not None and _is_small(value)
    held[name] = value if fits else _values.checked(name, value)
    if held[name] != old or type(value) is not type(old):
        store.put_later(_values)
    if keeper.is_instant:
        keeper.write()  # The game may never finish this frame.
    elif now:
        keeper.hurry(False)
