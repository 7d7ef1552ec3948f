"""A fresh VM, which gives back what is never freed: the names of all the code that has run.

A note in sleep memory, which survives that, lets the console carry on where it was.
"""

from __future__ import annotations

import json
from binascii import crc32

from micropython import const

from console.hardware.clock import clock
from console.hardware.controls import controls
from console.hardware.display import backlight

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from console.system.visit import Bookmark

try:
    from alarm import sleep_memory

    _ROOM = min(len(sleep_memory), 256)
except ImportError:
    _ROOM = 0


def _sealed(note: bytes) -> bytes:
    """Sleep memory starts as noise."""
    return bytes((len(note),)) + note + (crc32(note) & 0xFFFFFF).to_bytes(3, "little")


def leave_note(bookmark: Bookmark, row: int) -> bool:
    """For the next VM. False if there is no room for it."""
    waiting = [controls.events.popleft() for _ in range(len(controls.events))]
    for event in waiting:
        controls.events.append(event)
    place = bookmark.random.tell()
    facts = bookmark.selected, bookmark.demo, row, place, clock.phase, backlight.idle_ms, waiting
    note = json.dumps(facts).encode()
    if len(note) + 4 > _ROOM:
        return False
    sleep_memory[0 : len(note) + 4] = _sealed(note)
    return True


def resume(bookmark: Bookmark) -> int | None:
    """After a restart, fill in the bookmark. Return the row of its game's menu, or -1."""
    if not _ROOM:
        return None
    stored = bytes(sleep_memory[0 : min(sleep_memory[0] + 4, _ROOM)])
    note = stored[1:-3]
    if not note or stored != _sealed(note):
        return None
    sleep_memory[0] = 0
    selected, demo, row, place, clock.phase, idle_ms, waiting = json.loads(note.decode("utf-8"))
    bookmark.selected, bookmark.demo = selected, demo
    bookmark.random.seek(place)
    backlight.idle(idle_ms)
    for event in waiting:
        controls.events.append(event)
    return int(row)
