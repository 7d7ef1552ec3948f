"""The values that a game keeps with `save` and `load`. They wait in a dict until a commit.

A value's record has a letter for its type, then the data.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from typing import Any

    from console.saves.store import Store

    Value = int | bool | str | bytes

QUOTA = const(512)
_MAX_NAME = const(64)
# Every value counts at least this, so a score cannot grow past the quota in the middle of play.
_LEAST_SIZE = const(12)
_SMALL = const(1_000_000_000)


def pack_value(value: object) -> bytes:
    if isinstance(value, bool):
        return b"b1" if value else b"b0"
    if isinstance(value, int):
        return b"i" + str(value).encode()
    if isinstance(value, str):
        return b"s" + value.encode()
    if isinstance(value, (bytes, bytearray)):
        return b"y" + bytes(value)
    raise TypeError(f"save takes an int, a bool, a str or bytes, not {type(value).__name__}")


def unpack_value(packed: bytes) -> Value | None:
    """None for a type that this version does not know."""
    kind, data = packed[:1], packed[1:]
    if kind == b"b":
        return data == b"1"
    if kind == b"i":
        return int(data.decode("utf-8"))
    if kind == b"s":
        return data.decode("utf-8")
    return data if kind == b"y" else None


class Values:
    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self.game_id = game_id
        self.is_sandboxed = store.sandboxed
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
        if self.has_changed and not self.is_sandboxed:
            for name, value in self.by_name.items():
                self._store.put(self.prefix + name, pack_value(value))
            self.has_changed = False


def _size(name: str, packed: bytes) -> int:
    return len(name.encode()) + max(len(packed) - 1, _LEAST_SIZE)


def _is_small(value: object) -> bool:
    return value is True or value is False or (isinstance(value, int) and -_SMALL < value < _SMALL)


def _values_of(store: Store, game_id: str) -> Values:
    held: Values | None = store.hook
    if not held or held.game_id != game_id or held.is_sandboxed != store.sandboxed:
        store.unhook()
        held = store.hook = Values(store, game_id)
    return held


def load(store: Store, game_id: str, name: str, default: Any) -> Any:
    return _values_of(store, game_id).by_name.get(name, default)


def save(store: Store, game_id: str, name: str, value: object) -> None:
    """None deletes. An int or a bool in place of an earlier value makes no garbage."""
    held = _values_of(store, game_id)
    if value is not None:
        fits = name in held.by_name and _is_small(value)
        held.by_name[name] = value if fits else held.checked(name, value)
        held.has_changed = True
    elif name in held.by_name:
        del held.by_name[name]
        store.put(held.prefix + name, b"")
