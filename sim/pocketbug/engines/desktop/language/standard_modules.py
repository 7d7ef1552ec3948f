"""Where a board's `array`, `collections`, `json`, `random` and `struct` differ from CPython's."""

import array as _array
import collections
import json
import random
import re
import struct
from collections.abc import Callable
from typing import Any

from pocketbug.engines.desktop import notices

_LONGS = str.maketrans("lL", "iI")  # On a board they have 32 bits.
_STRING_OR_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*")|,(?=\s*[]}])')


class array(_array.array):  # type: ignore[type-arg]
    def __new__(cls, typecode: str, *values: Any) -> "array":
        return super().__new__(cls, typecode.translate(_LONGS), *values)


class deque(collections.deque[Any]):
    def __init__(self, iterable: Any = (), maxlen: int | None = None, flags: int = 0) -> None:
        super().__init__(iterable, maxlen)
        if flags & 1:
            vars(self).update(
                append=self._guarded("append"), appendleft=self._guarded("appendleft")
            )

    def _guarded(self, name: str) -> Callable[[Any], None]:
        def add(item: Any) -> None:
            if len(self) == self.maxlen:
                raise IndexError("full")
            getattr(collections.deque, name)(self, item)

        return add


def _dumps(value: Any, **options: Any) -> str:
    """What JSON cannot hold is written as its repr, with no quotes and no complaint."""
    reprs: list[str] = []

    def mark(other: Any) -> str:
        if isinstance(other, bytes):
            return other.decode()
        reprs.append(repr(other))
        return f"\0{len(reprs) - 1}"

    options.setdefault("ensure_ascii", False)
    options.setdefault("default", mark)
    text = json.dumps(value, **options)
    return re.sub(r'"\\u0000(\d+)"', lambda found: reprs[int(found[1])], text) if reprs else text


def _loads(text: Any) -> Any:
    """A comma may follow the last item."""
    text = text if isinstance(text, str) else bytes(text).decode()
    try:
        return json.loads(_STRING_OR_LAST_COMMA.sub(lambda found: found[1] or "", text))
    except ValueError:
        raise ValueError("syntax error in JSON") from None


def _packing(name: str) -> Callable[..., Any]:
    function = getattr(struct, name)

    def call(form: str | bytes, *values: Any, **named: Any) -> Any:
        form = form if isinstance(form, str) else form.decode()
        values = tuple(each.encode() if isinstance(each, str) else each for each in values)
        try:
            return function(form.translate(_LONGS), *values, **named)
        except struct.error as error:
            cause = str(error)
        if "buffer" in cause:
            raise RuntimeError(cause)
        raise (OverflowError if "<=" in cause or "range" in cause else ValueError)(cause)

    return call


def _of_whole_numbers(name: str) -> Callable[..., int]:
    def call(*limits: Any) -> int:
        if any(isinstance(limit, float) for limit in limits):
            notices.warn_caller(f"CircuitPython's {name} takes no float, not even a whole one")
            limits = tuple(int(each) if each == int(each) else each for each in limits)
        return int(getattr(random, name)(*limits))

    return call


CHANGED: dict[str, dict[str, Any]] = {
    "array": {"array": array},
    "collections": {"deque": deque},
    "json": {
        "dump": lambda value, stream, **options: stream.write(_dumps(value, **options)) and None,
        "dumps": _dumps,
        "load": lambda stream: _loads(stream.read()),
        "loads": _loads,
    },
    "random": {name: _of_whole_numbers(name) for name in ("randint", "randrange")},
    "struct": {
        name: _packing(name) for name in "calcsize pack pack_into unpack unpack_from".split()
    },
}
