"""Buttons, stick and pen. One queue holds them all, so a script's presses keep their order."""

from __future__ import annotations

from .. import TYPE_CHECKING, desktop_only
from ._pipe import config

if TYPE_CHECKING:
    from typing import Any

_CENTER = 32768
_AXES = {"LEFT": "stick_x", "RIGHT": "stick_x", "UP": "stick_y", "DOWN": "stick_y"}
_TAP_MS = 40  # How long a tap lasts for a program that reads levels, not events.

# An entry has the keypad.EventQueue or the axis that it is for, a key number or a reading, whether
# it is down, and the time. After a restart, a button's name stands in for its EventQueue until
# there is one.
queue: list[tuple[Any, int, bool, int]] = config["queue"]
scanners: list[Any] = []
held: list[str] = config["held"]
analog: dict[str, int] = config["analog"]
sensors: dict[str, int] = config["sensors"]  # "light" from 0 to 100; "x", "y" and "z" in 1/100 g.
_pressed_at: dict[str, int] = {}


def add(name: str, down: bool, readings: list[int] | None, now: int) -> None:
    if readings:
        queue.append(("pen_x", readings[0], down, now))
        queue.append(("pen_y", readings[1], down, now))
    if name in _AXES and "=stick_x" in config["wiring"]:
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


def unread() -> list[object]:
    """The queue, as the engine that follows a restart takes it."""
    return [
        [owner if isinstance(owner, str) else owner.name_of(value), value, down, time]
        for owner, value, down, time in queue
    ]


def settle(now: int) -> None:
    """Analog changes that nobody reads must not hold up the queue."""
    index = 0
    while index < len(queue) and now - queue[index][3] >= _TAP_MS:
        axis = queue[index][0]
        if isinstance(axis, str):
            analog[axis] = queue.pop(index)[1]
        else:
            index += 1
