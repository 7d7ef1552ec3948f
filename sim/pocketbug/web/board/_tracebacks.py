"""Gives a traceback through the linked drive its real files, lines and functions."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_open = open  # Before the stand-ins replace it.
_shared = __import__("_standins").Engine.format_exception


def format_exception(engine: "Any", error: BaseException) -> str:
    restore = engine.piece("_link_tracebacks").restore  # It is drive/link/tracebacks.py.
    with _open("/.sim/link.json") as file:
        text: str = restore(_shared(engine, error), json.loads(file.read()))
    return text
