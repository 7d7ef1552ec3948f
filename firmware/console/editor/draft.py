"""A level while it is edited. This alone stays on the heap while the level is tested."""

from __future__ import annotations


class Draft:
    saved_mark = proof_mark = -1
    cursor = face = 0
    message = tested_par = ""
    was_saved = was_tapped = False  # The menu tells the canvas what has just happened.
    history = b""  # It is kept packed while the canvas is closed.

    def __init__(self, record: str) -> None:
        self.record = record  # This is its key in the saves.
        self.keys: dict[str, str] = {}
        self.cells = bytearray()
        self.brush, self.wants_undo = 1, False  # An attribute added later would allocate.
        self.proof: dict[str, str] = {}
