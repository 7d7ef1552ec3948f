"""Buttons, stick and pen. One queue holds them all, so a script's presses keep their order."""

from __future__ import annotations

from . import TYPE_CHECKING, desktop_only
from ._link import config

if TYPE_CHECKING:
    from .keypad import EventQueue

_CENTER = 32768
_AXES = {"LEFT": "stick_x", "RIGHT": "stick_x", "UP": "stick_y", "DOWN": "stick_y"}
_TAP_MS = 40  # How long a tap lasts for a program that reads levels, not events.

# Each entry: the key queue or the axis that it is for, a key number or a reading, down, time.
queue: list[tuple[EventQueue | str, int, bool, int]] = []
scanners: list[EventQueue] = []
held: list[str] = config["held"]
analog = {"stick_x": _CENTER, "stick_y": _CENTER, "pen_x": 0, "pen_y": 0}
_pressed_at: dict[str, int] = {}


def add(name: str, down: bool, readings: list[int] | None, now: int) -> None:
    if readings:
        queue.append(("pen_x", readings[0], down, now))
        queue.append(("pen_y", readings[1], down, now))
    if name in _AXES and "stick_x" in config["wiring"].values():
        lean = 65535 if name in ("RIGHT", "DOWN") else 0
        queue.append((_AXES[name], lean if down else _CENTER, down, now))
    if down == (name in held):
        return
    if down:
        held.append(name)
        _pressed_at[name] = now
    else:
        held.remove(name)
    for scanner in scanners:
        # The pen touches before it is read, so its key goes ahead of its position.
        scanner.add(name, down, now, len(queue) - (2 if readings else 0))


@desktop_only
def is_down(name: str, now: int) -> bool:
    return name in held or now - _pressed_at.get(name, -_TAP_MS) < _TAP_MS


def read(axis: str, now: int) -> int:
    """Take the axis's next change, if that is what happened next."""
    settle(now)
    before = analog[axis]
    while queue and queue[0][0] == axis and analog[axis] == before:
        analog[axis] = queue.pop(0)[1]
    return analog[axis]


def settle(now: int) -> None:
    """Analog changes that nobody reads must not hold up the queue."""
    index = 0
    while index < len(queue) and now - queue[index][3] >= _TAP_MS:
        axis = queue[index][0]
        if isinstance(axis, str):
            analog[axis] = queue.pop(index)[1]
        else:
            index += 1
