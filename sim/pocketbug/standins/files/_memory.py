"""Bytes outside the heap. They are kept in a file, which outlives the engine's process."""

from __future__ import annotations

from .. import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


class FileBytes:
    def __init__(self, file: Any, size: int) -> None:
        self._file = file
        self._size = size

    def __len__(self) -> int:
        return self._size

    def _span(self, index: int | slice) -> tuple[int, int]:
        if isinstance(index, slice):
            start, stop, _ = index.indices(self._size)
            return start, max(start, stop)
        start = range(self._size)[index]
        return start, start + 1

    def __getitem__(self, index: int | slice) -> int | bytearray:
        start, stop = self._span(index)
        data = bytearray(stop - start)
        self._file.seek(start)
        self._file.readinto(data)
        return data if isinstance(index, slice) else data[0]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        start, stop = self._span(index)
        data = value if isinstance(index, slice) else bytes((value,))
        if len(data) != stop - start:
            raise ValueError("Slice and value different lengths.")
        self._write(start, data)

    def _write(self, offset: int, data: Any) -> None:
        self._file.seek(offset)
        self._file.write(data)
        self._file.flush()
