"""All that stays from one of the editor's screens to the next, and beside a level under test.

There is room for one screen's code at a time. So a screen says here which is next, and closes.
"""

from __future__ import annotations

CANVAS, MENU, NAMING, COPYING, TESTING, DONE = range(6)


class Draft:
    next = CANVAS
    saved_mark = proof_mark = -1
    cursor = face = row = 0
    message = tested_par = ""
    history = b""  # As History packs it.

    def __init__(self, record: str) -> None:
        self.record = record  # Its key in the saves.
        self.keys: dict[str, str] = {}
        self.cells = bytearray()
        self.brush, self.wants_undo = 1, False  # Here, since a new attribute would be garbage.
        self.proof: dict[str, str] = {}
