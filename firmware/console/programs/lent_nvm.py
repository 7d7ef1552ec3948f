"""`microcontroller` for a program in /programs, with an nvm that cannot harm the saves."""

from __future__ import annotations

import microcontroller

from console import TYPE_CHECKING
from console.saves import image

if TYPE_CHECKING:
    from typing import Any


class LentNvm:
    """The board's nvm backwards, so that a program's first bytes lie furthest from the saves.

    What would fall on the saves is held in memory instead, until the program ends.
    """

    def __init__(self, nvm: Any) -> None:
        header = image.header(nvm)
        taken = header[1] if header else image.HEADER_SIZE
        self._nvm = nvm
        self._size = len(nvm)
        self._free = self._size - taken
        self._rest = bytearray(b"\xff" * taken)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: int | slice) -> Any:
        start, middle, stop = self._span(index)
        found = bytearray(reversed(self._nvm[self._size - middle : self._size - start]))
        if middle < stop:
            found += self._rest[middle - self._free : stop - self._free]
        return found[0] if isinstance(index, int) else found

    def __setitem__(self, index: int | slice, value: Any) -> None:
        start, middle, stop = self._span(index)
        data = bytes((value,) if isinstance(index, int) else value)
        if len(data) != stop - start:
            raise ValueError("Slice and value different lengths.")
        if start < middle:
            lasting = bytes(reversed(data[: middle - start]))
            self._nvm[self._size - middle : self._size - start] = lasting
        if middle < stop:
            self._rest[middle - self._free : stop - self._free] = data[middle - start :]

    def _span(self, index: int | slice) -> tuple[int, int, int]:
        """Where it starts, where its part in nvm ends, and where it ends."""
        if isinstance(index, int):
            start = range(self._size)[index]
            stop = start + 1
        else:
            start, stop, _ = index.indices(self._size)
        stop = max(start, stop)
        return start, max(start, min(stop, self._free)), stop


class Microcontroller:
    def __init__(self) -> None:
        self.nvm = LentNvm(microcontroller.nvm) if microcontroller.nvm else None

    def __getattr__(self, name: str) -> Any:
        return getattr(microcontroller, name)
