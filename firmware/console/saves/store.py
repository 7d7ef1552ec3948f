"""Reads records straight from nvm, and writes the changed image back in one go."""

from __future__ import annotations

import microcontroller

from console.saves import image

FULL = "Save memory is full"
NEWER = "Saves are a newer version"
ABSENT = "This board cannot save"


class Store:
    def __init__(self) -> None:
        self.sandboxed = False  # For demos: nothing is read, and nothing kept.
        self.problem = ""
        self._nvm = microcontroller.nvm
        self._length = 0
        self._pending: dict[str, bytes] = {}
        if self._nvm is None:
            self.problem = ABSENT
            return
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
        if self._nvm is not None:
            for name, start, end in image.records(self._nvm, self._length):
                if name == key:
                    return bytes(self._nvm[start:end])
        return b""

    def keys(self, prefix: str) -> list[str]:
        """The keys that begin with a prefix, sorted."""
        found = [key for key, value in self._pending.items() if value]
        if self._nvm is not None:
            for key, _, _ in image.records(self._nvm, self._length):
                if key not in self._pending:
                    found.append(key)
        return sorted([key for key in found if key.startswith(prefix)])

    def put(self, key: str, value: bytes) -> None:
        """Change a record at the next commit. An empty value deletes it."""
        if not self.sandboxed:
            self._pending[key] = value

    def commit(self) -> str:
        """Write what changed. Return why that failed, or an empty string."""
        if not self._pending:
            return ""
        if self.problem or self._nvm is None:
            return self.problem  # The changes last until the power goes.
        pending, self._pending = self._pending, {}
        old = self._nvm[0 : self._length]
        new = bytearray(image.HEADER_SIZE)
        for key, start, end in image.records(old, self._length):
            value = pending.pop(key) if key in pending else bytes(old[start:end])
            if value:
                new.extend(image.record(key, value))
        for key in sorted(pending):
            if pending[key]:
                new.extend(image.record(key, pending[key]))
        if len(new) > len(self._nvm):
            return FULL
        image.seal(new)
        if new != old and (old or len(new) > image.HEADER_SIZE):
            self._nvm[0 : len(new)] = new
            self._length = len(new)
        return ""


store = Store()
