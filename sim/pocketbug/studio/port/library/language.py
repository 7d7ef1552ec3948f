"""The built-in names and methods that MicroPython lacks. Each lowered module imports them all.

This file is not lowered itself.
"""

from collections import OrderedDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = (  # noqa: F822
    "RecursionError TabError UnicodeDecodeError vars _OrderedDict _chained _decode"
    " _encode _expandtabs _isascii _is_integer _removeprefix _removesuffix _union"
).split()

RecursionError = RuntimeError
_OrderedDict = OrderedDict


class TabError(SyntaxError):
    """The page's parser never raises it."""


class UnicodeDecodeError(UnicodeError):
    def __init__(self, data: bytes, start: int) -> None:
        super().__init__("not UTF-8")
        self.object, self.start = data, start


class _Absent:
    """Anything of a module that the page has not got. It can be named, but not called."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> "_Absent":
        return _Absent(self._name + "." + name)

    def __getitem__(self, key: object) -> "_Absent":
        return self

    def __call__(self, *arguments: object, **keywords: object) -> None:
        raise NotImplementedError("the studio has no " + self._name)


def _absent(name: str) -> _Absent:
    if name.startswith("__"):
        raise AttributeError(name)
    return _Absent(name)


def vars(owner: object) -> dict[str, object]:
    return dict(owner.__dict__)


def _chained(*runs: "Any") -> list[object]:
    return [item for run in runs for item in run]


def _union(first: "Any", *others: "Any") -> object:
    """Of types it is a tuple, which `isinstance` takes."""
    if isinstance(first, (type, tuple)):
        runs = [kind if isinstance(kind, tuple) else (kind,) for kind in (first,) + others]
        return tuple(_chained(*runs))
    for other in others:
        first = first | other
    return first


def _removeprefix(text: "Any", start: "Any") -> object:
    return text[len(start) :] if text.startswith(start) else text


def _removesuffix(text: "Any", end: "Any") -> object:
    return text[: len(text) - len(end)] if text.endswith(end) else text


def _is_integer(number: float) -> bool:
    return number % 1 == 0


def _isascii(text: str) -> bool:
    return len(text.encode()) == len(text)


def _expandtabs(text: bytes, size: int) -> bytes:
    done = b""
    for piece in text.split(b"\t")[:-1]:
        done += piece + b" " * (size - len(done + piece) % size)
    return done + text.split(b"\t")[-1]


def _encode(text: str, encoding: str = "", errors: str = "") -> bytes:
    return text.encode()


def _decode(data: bytes, encoding: str = "", errors: str = "") -> str:
    """A fault's place is known only to its line."""
    data = data[3:] if encoding == "utf-8-sig" and data[:3] == b"\xef\xbb\xbf" else data
    try:
        return data.decode()
    except UnicodeError:
        if errors:
            return bytes([byte if byte < 128 else 63 for byte in data]).decode()
    start = 0
    for line in data.split(b"\n"):
        try:
            line.decode()
        except UnicodeError:
            break
        start += len(line) + 1
    raise UnicodeDecodeError(data, start)
