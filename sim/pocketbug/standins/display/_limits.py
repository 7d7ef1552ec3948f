"""What a board's displayio refuses and Blinka's lets through."""

from __future__ import annotations

from .. import TYPE_CHECKING, desktop_only

if TYPE_CHECKING:
    from typing import Any


def integer(value: Any, name: str) -> int:
    if not isinstance(value, int) and not isinstance(value, bool):  # MicroPython's is no int.
        raise TypeError(f"{name} must be of type int, not {type(value).__name__}")
    return value


@desktop_only
def position(value: Any, name: str) -> int:
    """A board keeps 16 bits, and wraps."""
    return (integer(value, name) + 0x8000 & 0xFFFF) - 0x8000


def offset(index: Any, width: int, height: int, what: str) -> int:
    """The place of `[i]` or `[x, y]` in a grid."""
    if isinstance(index, int):
        if 0 <= index < width * height:
            return index
    elif isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    elif 0 <= integer(index[0], "x") < width and 0 <= integer(index[1], "y") < height:
        return int(index[1] * width + index[0])
    raise IndexError(what + " index out of bounds")


def in_range(number: Any, count: int, what: str) -> int:
    if not 0 <= integer(number, what) < count:
        raise ValueError(f"{what} must be 0-{count - 1}")
    return int(number)


def tile(number: Any, tiles_in_sheet: int) -> int:
    return in_range(number, min(tiles_in_sheet, 256), "tile")  # CircuitPython 9 keeps one byte.


def scale(value: Any) -> None:
    if not 1 <= integer(value, "scale") <= 32767:
        raise ValueError("scale must be 1-32767")


def layer_index(index: Any) -> int:
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    return integer(index, "index")


def no_attribute(owner: object, name: str) -> AttributeError:
    return AttributeError(f"can't set attribute '{name}' on a {type(owner).__name__}")
