"""`traceback`, in CircuitPython's words and with the drive's files only."""

from __future__ import annotations

from . import _clock


def format_exception(error: object, value: object = None, tb: object = None) -> list[str]:
    return [_clock.engine.format_exception(value or error)]


def print_exception(error: object, value: object = None, tb: object = None) -> None:
    print(format_exception(error, value)[0], end="")
