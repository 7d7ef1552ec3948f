"""Reads records straight from nvm, and keeps changes until they are committed."""

from __future__ import annotations

import microcontroller
from micropython import const

from console import TYPE_CHECKING
from console.saves import image, spans, writer

if TYPE_CHECKING:
    from typing import Any

    from console.saves.spans import Span

FULL = "Save memory is full"
NEWER = "Saves are a newer version"
ABSENT = "This board cannot save"
INTERRUPTED = "Press reset to mend saves"

_ROOM_TO_GROW = const(512)
_MAX_BUFFER = const(2048)


class Store:
    def __init__(self) -> None:
        self.sandboxed = False  # For demos: nothing is read, and nothing kept.
        self.problem = ""
        self.hook: Any = None  # The running game's own values, once it has used any.
        self._nvm = microcontroller.nvm or bytearray()
        self._length = 0
        self._unsaid = ""
        self._pending: dict[str, list[Span]] = {}
        version, length, _ = image.header(self._nvm) or (image.VERSION, 0, 0)
        if not self._nvm:
            self.problem = ABSENT
        elif version > image.VERSION:
            self.problem = NEWER
        elif image.stated_length(self._nvm) and not length:
            self.problem = INTERRUPTED  # By a reload in mid-save, after which no boot.py runs.
        else:
            self._length = length
        # Made while the heap is whole: beside a game there may be no gap that holds it.
        self._buffer = bytearray(min(self._length + _ROOM_TO_GROW, _MAX_BUFFER))

    def find(self, key: str) -> list[Span]:
        """Where a record's value is, until the next commit. It may be too long to `get`."""
        if self.sandboxed:
            return []
        return self._pending[key] if key in self._pending else self._stored(key)

    def _stored(self, key: str) -> list[Span]:
        for name, start, end in image.records(self._nvm, self._length, len(key.encode())):
            if name == key:
                return [(self._nvm, start, end)]
        return []

    def get(self, key: str) -> bytes:
        """A record's value, which is empty if there is none."""
        return b"".join(map(bytes, spans.pieces(self.find(key))))

    def keys(self, prefix: str) -> list[str]:
        """The keys that begin with a prefix, sorted."""
        found = [key for key, value in self._pending.items() if value and key.startswith(prefix)]
        for key, _, _ in image.records(self._nvm, self._length):
            if key.startswith(prefix) and key not in self._pending:
                found.append(key)
        return sorted(found)

    def put(self, key: str, value: bytes) -> None:
        """Change a record at the next commit. An empty value deletes it."""
        if not self.sandboxed and value != self.get(key):
            image.record_head(key, 0)  # It refuses a bad key now, and not at every commit.
            self._pending[key] = spans.of(value)

    def put_at(self, key: str, start: int, data: bytes) -> None:
        """Overwrite part of a value, or add to its end, with no copy of the rest."""
        if not self.sandboxed:
            old = self.find(key)
            rest = spans.cut(old, start + len(data), spans.size(old))
            self._pending[key] = spans.cut(old, 0, start) + spans.of(data) + rest

    def notice(self) -> str:
        """What boot.py found that the player must be told. It is given once."""
        text = self.get(image.NOTICE).decode("utf-8")
        if text:
            self.put(image.NOTICE, b"")
            self.commit(quietly=True)
        return text

    def commit(self, quietly: bool = False) -> str:
        """Write what changed. Return why that failed, or leave it to the next commit to say."""
        if self.hook:
            self.hook.flush()
        problem = self._write() or self._unsaid
        self._unsaid = problem if quietly else ""
        return problem

    def unhook(self) -> None:
        """When a game is left: save its values, and let go of them and their code."""
        if self.hook:
            self.commit(quietly=True)
        self.hook = None

    def _write(self) -> str:
        if not self._pending:
            return ""
        if self.problem:
            return self.problem  # The changes last until the power goes.
        problem = ""
        length = max(self._length, image.HEADER_SIZE)
        for growth, key in sorted([(self._growth(key), key) for key in self._pending]):
            if length + growth <= len(self._nvm):
                length += growth
            else:
                del self._pending[key]
                problem = FULL
        if self._pending:
            new = writer.changed_image(self._nvm, self._length, self._pending)
            writer.write(self._nvm, new, self._buffer)
            self._length = length
            self._pending.clear()  # A new one might be freed in error: see docs/architecture.md.
        return problem

    def _growth(self, key: str) -> int:
        old, new = self._stored(key), self._pending[key]
        heads = (bool(new) - bool(old)) * len(image.record_head(key, 0))
        return heads + spans.size(new) - spans.size(old)


store = Store()
