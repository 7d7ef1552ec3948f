"""Reads records straight from nvm, and holds changes until keeper.py has them written."""

from __future__ import annotations

import microcontroller
from micropython import const

from console import TYPE_CHECKING, files
from console.saves import image, spans

if TYPE_CHECKING:
    from typing import Protocol

    from console.saves.spans import Span

    class Source(Protocol):
        def flush(self) -> None:
            """Put what has changed in the store."""


FULL = "Save memory is full"
NEWER = "Saves are a newer version"
ABSENT = "This board cannot save"
UNSOUND = "Press reset to mend saves"

_ROOM_TO_GROW = const(512)
_MAX_BUFFER = const(2048)


class Store:
    def __init__(self) -> None:
        self.sandboxed = False  # In a demo, no record is read and none is kept.
        self.problem = ""  # Why nothing can be written. Changes then last until the power goes.
        self.was_touched = False  # Whether anything has changed since the last frame.
        self.unwritten: set[str] = set()  # The keys of the changes that are not in nvm yet.
        self.nvm = nvm = microcontroller.nvm or bytearray()
        self.changes: dict[str, list[Span]] = {}  # All that differs from the image in nvm.
        self.rewrites = 0  # A rewrite moves records, so what `find` gave before is then wrong.
        self._sources: list[Source] = []
        self.unsaid = ""  # A complaint that the player has not been shown yet.
        version, self.length, _ = image.header(nvm) or (image.VERSION, 0, 0)
        if not nvm:
            self.problem = ABSENT
        elif version > image.VERSION:
            self.problem, self.length = NEWER, 0
        elif not self.length and (files.exists("/saves") or not spans.is_erased(nvm, 0, len(nvm))):
            self.problem = UNSOUND  # Fresh saves would bury a backup, or another program's data.
        self.end = self.length  # Where the image and its journal end.
        self.size = self.length or image.HEADER_SIZE  # The image's size with all changes.
        if self.length and nvm[self.end : self.end + len(image.MAGIC)] == image.MAGIC:
            from console.saves import journal

            self.end = journal.replay(nvm, self.length, self.put)
            self.unwritten.clear()
        # It is made at power-on, since beside a game there may be no gap that holds it.
        self.buffer = bytearray(min(self.length + _ROOM_TO_GROW, _MAX_BUFFER))

    def find(self, key: str) -> list[Span]:
        """Where a record's value is. It may be too long to `get`."""
        if self.sandboxed:
            return []
        if key in self.changes:
            return self.changes[key]
        for name, start, end in image.records(self.nvm, self.length, len(key.encode())):
            if name == key:
                return [(self.nvm, start, end)]
        return []

    def get(self, key: str) -> bytes:
        """A record's value, which is empty if there is none."""
        return spans.joined(self.find(key))

    def keys(self, prefix: str) -> list[str]:
        """The keys that begin with a prefix, sorted."""
        found = [key for key, value in self.changes.items() if value and key.startswith(prefix)]
        for key, _, _ in image.records(self.nvm, self.length):
            if key.startswith(prefix) and key not in self.changes:
                found.append(key)
        return sorted(found)

    def put(self, key: str, value: bytes) -> None:
        """Change a record, if there is room. An empty value deletes it."""
        if value != self.get(key):
            self.put_spans(key, spans.of(value))

    def put_spans(self, key: str, value: list[Span]) -> None:
        """The value may be made of parts of the old one, which are then never copied."""
        if self.sandboxed:
            return
        old, head = self.find(key), len(image.record_head(key, 0))
        size = self.size + (bool(value) - bool(old)) * head + spans.size(value) - spans.size(old)
        if size > len(self.nvm) and not self.problem:
            self.unsaid = FULL
        else:
            self.changes[key], self.size = value, size
            self.unsaid = self.problem or self.unsaid
            self.unwritten.add(key)
            self.was_touched = True

    def put_later(self, source: Source) -> None:
        """Have `source.flush` called before the next write. In play, `put` would make garbage."""
        if not self.sandboxed:
            self.was_touched = True
            if source not in self._sources:
                self._sources.append(source)

    def gather(self) -> None:
        """Take in what `put_later` has announced, and let go of its sources."""
        while self._sources:
            self._sources.pop().flush()

    def complaint(self) -> str:
        """Why a change could not be kept, if one could not. It is given once."""
        self.gather()
        unsaid, self.unsaid = self.unsaid, ""
        return unsaid


store = Store()
