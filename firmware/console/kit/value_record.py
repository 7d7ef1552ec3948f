"""The record of a value that a game has saved: a letter for its type, then the data."""

from __future__ import annotations

from micropython import const

QUOTA = const(512)
MAX_NAME = const(64)
# Every value counts at least this, so a score cannot grow past the quota in the middle of play.
_LEAST_SIZE = const(12)


def counted_size(name: str, packed: bytes) -> int:
    """How much of the quota a value takes."""
    return len(name.encode()) + max(len(packed) - 1, _LEAST_SIZE)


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


def unpack_value(packed: bytes) -> int | bool | str | bytes | None:
    """The value, or None if this version does not know its type."""
    kind, data = packed[:1], packed[1:]
    if kind == b"b":
        return data == b"1"
    if kind == b"i":
        return int(data.decode("utf-8"))
    if kind == b"s":
        return data.decode("utf-8")
    return data if kind == b"y" else None
