"""Reads records straight from nvm, and writes the changed image back in one go."""

from __future__ import annotations

import microcontroller

from console import TYPE_CHECKING
from console.saves import image

if TYPE_CHECKING:
    from collections.abc import Iterator

FULL = "Save memory is full"
NEWER = "Saves are a newer version"
ABSENT = "This board cannot save"


def _room_for(length: int) -> list[bytearray]:
    """One piece, unless the heap has no gap so large. Then each piece takes a write of its own."""
    size = length
    while True:
        try:
            return [bytearray(min(size, length - start)) for start in range(0, length, size)]
        except MemoryError:
            size = size // 2 + 1
            if size < 256:
                raise


class Store:
    def __init__(self) -> None:
        self.sandboxed = False  # For demos: nothing is read, and nothing kept.
        self.problem = ""
        self._nvm = microcontroller.nvm or bytearray()
        self._length = 0
        self._unsaid = ""
        self._pending: dict[str, bytes] = {}
        if not self._nvm:
            self.problem = ABSENT
        version, length, _ = image.header(self._nvm) or (image.VERSION, 0, 0)
        if version > image.VERSION:
            self.problem = NEWER
        else:
            self._length = length

    def get(self, key: str) -> bytes:
        """A record's value, which is empty if there is none."""
        if self.sandboxed:
            return b""
        if key in self._pending:
            return self._pending[key]
        for name, start, end in image.records(self._nvm, self._length):
            if name == key:
                return bytes(self._nvm[start:end])
        return b""

    def keys(self, prefix: str) -> list[str]:
        """The keys that begin with a prefix, sorted."""
        found = [key for key, value in self._pending.items() if value]
        for key, _, _ in image.records(self._nvm, self._length):
            if key not in self._pending:
                found.append(key)
        return sorted([key for key in found if key.startswith(prefix)])

    def put(self, key: str, value: bytes) -> None:
        """Change a record at the next commit. An empty value deletes it."""
        if not self.sandboxed and value != self.get(key):
            self._pending[key] = value

    def commit(self, quietly: bool = False) -> str:
        """Write what changed. Return why that failed, or leave it to the next commit to say."""
        problem = self._write() or self._unsaid
        self._unsaid = problem if quietly else ""
        return problem

    def _write(self) -> str:
        if not self._pending:
            return ""
        if self.problem:
            return self.problem  # The changes last until the power goes.
        pending, self._pending = self._pending, {}
        # Sized first and made once: the image may be the largest thing on the heap.
        length = image.HEADER_SIZE + sum(map(len, self._records(pending)))
        if length > len(self._nvm):
            return FULL
        pieces = _room_for(length)
        size, end = len(pieces[0]), image.HEADER_SIZE
        for record in self._records(pending):
            while record:
                start = end % size
                count = min(len(record), size - start)
                pieces[end // size][start : start + count] = record[:count]
                record, end = record[count:], end + count
        image.seal(pieces[0], rest=pieces[1:])
        if pieces[0][: image.HEADER_SIZE] != self._nvm[0 : image.HEADER_SIZE]:
            for start in range(0, length, size):
                self._nvm[start : min(start + size, length)] = pieces[start // size]
            self._length = length
        return ""

    def _records(self, changes: dict[str, bytes]) -> Iterator[bytes]:
        """The records in their old order, then the new ones."""
        new_keys = sorted(changes)
        for key, start, end in image.records(self._nvm, self._length):
            if key in new_keys:
                new_keys.remove(key)
            value = changes[key] if key in changes else bytes(self._nvm[start:end])
            if value:
                yield image.record(key, value)
        for key in new_keys:
            if changes[key]:
                yield image.record(key, changes[key])


store = Store()
