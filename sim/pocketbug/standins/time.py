"""`time`, on the virtual clock."""

from __future__ import annotations

import time as _real

from . import _clock

_EPOCH = 946_684_800  # A board with no clock set starts at the year 2000.


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _clock.sleep(seconds)


def monotonic() -> float:
    return monotonic_ns() / 1e9


def monotonic_ns() -> int:
    _clock.poll()
    return _clock.now * 1_000_000


def time() -> int:
    return _EPOCH + int(monotonic())


def localtime(seconds: int | None = None) -> object:
    return _real.gmtime(time() if seconds is None else seconds)
