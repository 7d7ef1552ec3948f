"""`traceback`, in CircuitPython's words and with the drive's files only."""

from __future__ import annotations

from .. import desktop_only
from ..host import _clock


def format_exception(error: object, value: object = None, tb: object = None) -> list[str]:
    return [_clock.engine.format_exception(value or error)]


@desktop_only
def print_exception(error: object, value: object = None, tb: object = None) -> None:
    print(format_exception(error, value)[0], end="")
