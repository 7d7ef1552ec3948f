"""The cells that were painted over, for undo. A ring buffer keeps painting from making garbage."""

from __future__ import annotations

from micropython import const

# A change is the cell's two bytes and its old character, in which _FIRST marks a stroke's start.
_SIZE = const(3)
_FIRST = const(0x80)
_CAPACITY = const(400 * _SIZE)


class History:
    def __init__(self, packed: bytes) -> None:
        self._ring = bytearray(_CAPACITY)
        self._ring[: len(packed)] = packed
        self._end, self._length = len(packed) % _CAPACITY, len(packed)
        self.begin_stroke()

    def begin_stroke(self) -> None:
        self._flag = _FIRST

    def note(self, cell: int, old: int) -> None:
        ring, end = self._ring, self._end
        ring[end] = cell >> 8
        ring[end + 1] = cell & 0xFF
        ring[end + 2] = old | self._flag
        self._flag = 0
        self._end = (end + _SIZE) % _CAPACITY
        self._length = min(self._length + _SIZE, _CAPACITY)

    def undo(self, cells: bytearray) -> int:
        """Take back one stroke. Return the cell where it began, or -1 if there is none."""
        ring, cell = self._ring, -1
        while self._length:
            self._length -= _SIZE
            self._end = end = (self._end - _SIZE) % _CAPACITY
            cell = ring[end] << 8 | ring[end + 1]
            cells[cell] = ring[end + 2] & ~_FIRST
            if ring[end + 2] & _FIRST:
                break
        self.begin_stroke()
        return cell

    def packed(self) -> bytes:
        start = self._end - self._length
        return bytes(
            self._ring[start:] + self._ring[: self._end]
            if start < 0
            else self._ring[start : self._end]
        )
