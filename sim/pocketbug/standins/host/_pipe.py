"""The pipe to the desktop. Marked lines are ours; all else is the serial console."""

from __future__ import annotations

import json
import sys

from .. import DESKTOP, TYPE_CHECKING, desktop_only

if TYPE_CHECKING:
    from typing import Any

_MARK = "\x1e"
_print = print  # On MicroPython the program shares our builtins, and may replace it.
if DESKTOP:
    _STRICT = json.JSONEncoder(allow_nan=False)


def send(kind: str, value: object = None) -> None:
    if DESKTOP:
        _print(f"{_MARK}{kind} {_encode(value)}\n", end="")
    else:
        _print(_MARK + kind + " " + json.dumps(value) + "\n", end="")  # Each part is a write.


def send_number(kind: str, number: int) -> None:
    """It makes no garbage, nor does `send_numbers`."""
    _print(_MARK, kind, " ", number, sep="")


def send_numbers(kind: str, first: float, second: float, third: float, fourth: float) -> None:
    _print(_MARK, kind, " [", first, ",", second, ",", third, ",", fourth, "]", sep="")


@desktop_only
def _encode(value: object) -> str:
    """As on MicroPython, what JSON cannot hold goes as its repr, for the desktop to report."""
    try:
        return _STRICT.encode(value)
    except (TypeError, ValueError):
        return repr(value)


def receive() -> Any:
    sys.stdout.flush()
    line = sys.stdin.readline()
    if not line:
        raise SystemExit
    return json.loads(line)


config: dict[str, Any] = receive()
