"""`time`, on the virtual clock."""

from __future__ import annotations

import time as _time

from .. import DESKTOP, desktop_only
from ..host import _clock

_EPOCH = 946_684_800  # A board with no clock set starts at the year 2000.
if DESKTOP:
    struct_time = _time.struct_time


def sleep(seconds: float) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _clock.pause(seconds)


@desktop_only
def monotonic() -> float:
    return monotonic_ns() / 1e9


@desktop_only
def monotonic_ns() -> int:
    _clock.poll()
    return _clock.now * 1_000_000


@desktop_only
def time() -> int:
    return _EPOCH + int(monotonic())


@desktop_only
def localtime(seconds: int | None = None) -> object:
    return _time.gmtime(time() if seconds is None else seconds)


@desktop_only
def mktime(moment: tuple[int, ...]) -> int:
    import calendar

    return calendar.timegm(moment)
