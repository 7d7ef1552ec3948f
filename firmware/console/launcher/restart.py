"""Restarts the VM, which is the only way to free the names of all the code that has run.

A note in sleep memory, which survives that, lets the console carry on where it was.
"""

from __future__ import annotations

import json
from binascii import crc32

import supervisor

from console.cartridge.bookmark import bookmark
from console.hardware.backlight import backlight
from console.hardware.clock import clock
from console.hardware.controls import controls
from console.saves.keeper import keeper
from console.saves.store import store

try:
    from alarm import sleep_memory

    _CAPACITY = min(len(sleep_memory), 256)
except ImportError:
    _CAPACITY = 0

NO_NOTE, TO_LAUNCHER, TO_GAME, TO_DEMO = range(4)


def restart(errand: int = TO_LAUNCHER) -> None:
    """Restart the VM. This returns only if a restart would lose something."""
    keeper.write()
    if not (store.unsaid or store.unwritten) and leave_note(errand):
        backlight.switch_off()  # A board shows its terminal while it reloads.
        supervisor.reload()


def _sealed(note: bytes) -> bytes:
    """Sleep memory starts as noise, so a note needs a checksum."""
    return bytes((len(note),)) + note + (crc32(note) & 0xFFFFFF).to_bytes(3, "little")


def leave_note(errand: int = TO_LAUNCHER) -> bool:
    """Write the note for the next VM, and return whether it fitted."""
    waiting = [controls.events.popleft() for _ in range(len(controls.events))]
    for event in waiting:
        controls.events.append(event)
    random = bookmark.random.tell()
    facts = bookmark.selected, bookmark.demo, random, clock.phase, backlight.idle_ms, waiting
    note = json.dumps((errand, facts, keeper.debt, keeper.backup_wait)).encode()
    if len(note) + 4 > _CAPACITY:
        return False
    sleep_memory[0 : len(note) + 4] = _sealed(note)
    return True


def resume() -> int:
    """Carry on from a note, and return its errand."""
    if not _CAPACITY:
        return NO_NOTE
    stored = bytes(sleep_memory[0 : min(sleep_memory[0] + 4, _CAPACITY)])
    note = stored[1:-3]
    if not note or stored != _sealed(note):
        return NO_NOTE
    sleep_memory[0] = 0
    errand, facts, keeper.debt, keeper.backup_wait = json.loads(note.decode("utf-8"))
    selected, demo, random, clock.phase, idle_ms, waiting = facts
    bookmark.selected, bookmark.demo = selected, demo
    bookmark.random.seek(random)
    backlight.idle(idle_ms)
    for event in waiting:
        controls.events.append(event)
    return int(errand)
