"""The pipe to the desktop. Marked lines are ours; all else is the serial console."""

from __future__ import annotations

import json
import sys

from . import DESKTOP, TYPE_CHECKING, desktop_only

if TYPE_CHECKING:
    from typing import Any

MARK = "\x1e"


def send(kind: str, value: object = None) -> None:
    if DESKTOP:
        print(MARK + kind, _encode(value))
    else:
        print(MARK + kind, json.dumps(value))


@desktop_only
def _encode(value: object) -> str:
    """As on MicroPython, what JSON cannot hold goes as its repr, for the desktop to report."""
    try:
        return json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return repr(value)


def receive() -> Any:
    sys.stdout.flush()
    line = sys.stdin.readline()
    if not line:
        raise SystemExit
    return json.loads(line)


config: dict[str, Any] = receive()
