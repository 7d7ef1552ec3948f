"""Virtual time. It passes when the program sleeps, or polls and refreshes without sleeping.

When time would pass the point that the desktop asked for, the board halts and
takes commands.
"""

from __future__ import annotations

from .. import DESKTOP, TYPE_CHECKING, desktop_only
from . import _inputs
from ._pipe import config, receive, send

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_FREE_POLLS = 100
_POLLS_PER_MS = 4
_FREE_REFRESHES = 3

engine: Any = None  # What differs between the engines: see engines/desktop and vm/main.py.
meter: Any = None  # If set, it is told when each frame's work starts and stops.
now: int = config["now"]
waits = 0
_until: int = config["until"]
_one_frame: bool = config["one_frame"]
_stall: int = config["stall"]
_polls = 0
_refreshes = 0
if DESKTOP:
    frame_due = 0  # When a program that keeps its own frame rate runs its next frame.
    watchers: list[Callable[[], None]] = []  # They are called before and after time moves.
    _ahead: list[Any] = []  # Commands that came together, the next one last.


def ticks_at(time: int) -> int:
    return int(config["first_tick"] + time) % (1 << 29)


def unfinished() -> dict[str, object]:
    """What the next engine's config needs, to go on where this one stops."""
    return {
        "now": now,
        "until": _until,
        "one_frame": _one_frame,
        "stall": _stall,
        "meter": meter is not None,
        "queue": _inputs.unread(),
        "analog": _inputs.analog,
        "pixels": engine.display.pixels,
        "brightness": engine.display.brightness,
    }


def pause(seconds: float) -> None:
    global _polls, _refreshes, _stall
    if meter:
        meter.stop()
    ms = round(seconds * 1000)
    if ms:
        ms += _stall
        _polls = _refreshes = _stall = 0
        advance(ms)
    else:
        poll()
    if meter:
        meter.start()


def poll() -> None:
    global _polls
    _polls += 1
    if _polls > _FREE_POLLS and _polls % _POLLS_PER_MS == 0:
        advance(1)


def refreshed(ms: int) -> None:
    """The program has drawn a frame, which would take a board this long."""
    global _refreshes, _until, _one_frame
    _refreshes += 1
    if _one_frame:
        _until, _one_frame = now, False
    if _refreshes > _FREE_REFRESHES:
        advance(ms)


def advance(ms: int) -> None:
    global now, waits
    waits += 1
    target = now + ms
    engine.display.auto_draw(False)
    if DESKTOP:
        _tell_watchers()
    while target > _until:
        now = max(now, _until)
        if DESKTOP:
            _tell_watchers()
        _halt()
    now = target
    if DESKTOP:
        _tell_watchers()


@desktop_only
def _tell_watchers() -> None:
    for watcher in watchers:
        watcher()


@desktop_only
def _next_command() -> Any:
    if not _ahead:
        command = receive()
        _ahead.extend(reversed(command[1]) if command[0] == "all" else [command])
    return _ahead.pop()


def _halt() -> None:
    global _until, _one_frame, _stall
    engine.display.auto_draw(True)
    send("halt", [now, engine.display.brightness, engine.display.pixels, _one_frame])
    while True:
        if DESKTOP:  # noqa: SIM108 (the other engine drops the first branch)
            command = _next_command()
        else:
            command = receive()
        if command[0] == "run":
            _, _until, _one_frame = command
            if DESKTOP:
                _until = max(_until, frame_due) if _one_frame else _until
            return
        if command[0] == "input":
            _inputs.add(command[1], command[2], command[3], now)
        elif command[0] == "sense":
            _inputs.sensors.update(command[1])
        elif command[0] == "stall":
            _stall = command[1]
        elif command[0] == "interrupt":
            raise KeyboardInterrupt
        else:
            try:
                send("answer", engine.answer(command[1]))
            except BaseException as error:  # It must not reach the program, which did not ask.
                send("failed", engine.format_exception(error))
