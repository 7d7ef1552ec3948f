"""The pipe to the desktop. Marked lines are ours; all else is the serial console."""

from __future__ import annotations

import json
import sys

from . import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any

MARK = "\x1e"


def send(kind: str, value: object = None) -> None:
    print(MARK + kind, json.dumps(value))


def receive() -> Any:
    sys.stdout.flush()
    line = sys.stdin.readline()
    if not line:
        raise SystemExit
    return json.loads(line)


config: dict[str, Any] = receive()
