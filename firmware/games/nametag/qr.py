"""Works out a QR code a little in each frame, since the whole takes a board most of a second.

adafruit_miniqr does it all in one call, and misplaces a code's last bits. This makes versions 1 to
5, with the lowest error correction and mask 0, which all keep their data in a single block.
"""

from __future__ import annotations

from binascii import hexlify, unhexlify

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# By version: the bytes of text that it holds, and the check bytes that follow them.
_CAPACITIES = const((17, 32, 53, 78, 106))
_CHECK_BYTES = const((7, 10, 15, 20, 26))
_FORMAT = const(0b111011111000100)  # It names the error correction and the mask.
_FIELD_POLYNOMIAL = const(0x11D)
_TIMING = const(6)  # The row and the column of alternating modules.
_FORMAT_LINE = const(8)
_DATA = const(-1)


class Code:
    """Once `steps` has run out, `packed` has the modules along a side, then a bit for each."""

    def __init__(self, text: bytes) -> None:
        version = sum([len(text) > most for most in _CAPACITIES])
        self._side = side = 21 + 4 * version
        self._checks = _CHECK_BYTES[version]
        # Half a byte says that the text is bytes. Its length comes next, and half a byte ends it.
        data = unhexlify(b"4" + hexlify(bytes((len(text),)) + text) + b"0")
        padding = (b"\xec\x11" * 8 * (version + 2))[: _CAPACITIES[version] - len(text)]
        self._data = data + padding
        self._words = bytearray(self._data + bytes(self._checks))
        self._powers, self._logs = bytearray(255), bytearray(256)
        self._divisor = bytearray(1 + self._checks)
        self.packed = bytearray(2 + side * side // 8)
        self.packed[0] = side
        # They are made now, so that running them makes no garbage.
        self._jobs = self._make_tables(), self._make_divisor(), self._divide(), self._lay_out()

    def steps(self) -> Iterator[int]:
        for job in self._jobs:
            yield from job

    def _make_tables(self) -> Iterator[int]:
        """Bytes are multiplied by adding their logarithms."""
        power = 1
        for log in range(255):
            self._powers[log], self._logs[power] = power, log
            power = power << 1 ^ (power >> 7) * _FIELD_POLYNOMIAL
            if log % 64 == 0:
                yield 0

    def _times(self, value: int, log: int) -> int:
        return self._powers[(self._logs[value] + log) % 255] if value else 0

    def _make_divisor(self) -> Iterator[int]:
        """Reed and Solomon's: the product of x - 2 ** n for each check byte, highest term first."""
        divisor = self._divisor
        divisor[0] = 1
        for log in range(self._checks):
            for term in range(log + 1, 0, -1):
                divisor[term] ^= self._times(divisor[term - 1], log)
            if log % 8 == 7:
                yield 0

    def _divide(self) -> Iterator[int]:
        """A long division in place, whose remainder is the check bytes."""
        words = self._words
        for at in range(len(self._data)):
            for term in range(1, len(self._divisor) if words[at] else 0):
                words[at + term] ^= self._times(self._divisor[term], self._logs[words[at]])
            words[at] = self._data[at]
            if at % 10 == 9 or at == len(self._data) - 1:
                yield 0

    def _lay_out(self) -> Iterator[int]:
        """The bits zigzag up and down pairs of columns, from the right, around the patterns."""
        side, words, bit = self._side, self._words, 0
        right, goes_up = side - 1, True
        while right > 0:
            for step in range(2 * side):
                x, y = right - step % 2, side - 1 - step // 2 if goes_up else step // 2
                module = self._pattern_at(x, y)
                if module == _DATA:
                    is_set = bit < 8 * len(words) and words[bit >> 3] << (bit & 7) & 0x80 > 0
                    module, bit = is_set != ((x + y) % 2 == 0), bit + 1
                self._put(x, y, module)
            right, goes_up = right - (3 if right == _TIMING + 2 else 2), not goes_up
            yield 0
        for y in range(side):
            self._put(_TIMING, y, self._pattern_at(_TIMING, y))

    def _put(self, x: int, y: int, module: int) -> None:
        at = y * self._side + x
        self.packed[1 + (at >> 3)] |= module << (at & 7)

    def _pattern_at(self, x: int, y: int) -> int:
        """1 for a dark module of a pattern, 0 for a light one, and _DATA outside them."""
        last = self._side - 1
        ring = max(abs(min(x, last - x) - 3), abs(min(y, last - y) - 3))
        if ring <= 4 and min(x, y) < _FORMAT_LINE:  # The squares in three corners.
            return ring != 2 and ring != 4
        ring = max(abs(last - 6 - x), abs(last - 6 - y))
        if ring <= 2 and last > 20:  # The small square, which version 1 lacks.
            return ring != 1
        if x == _TIMING or y == _TIMING:
            return (x + y) % 2 == 0
        if x == _FORMAT_LINE and y <= _FORMAT_LINE:
            return _FORMAT >> y - (y > _TIMING) & 1
        if x == _FORMAT_LINE and y > last - 8:
            return y == last - 7 or _FORMAT >> 14 - last + y & 1
        if y == _FORMAT_LINE and x < _FORMAT_LINE:
            return _FORMAT >> 14 - x + (x > _TIMING) & 1
        if y == _FORMAT_LINE and x > last - 8:
            return _FORMAT >> last - x & 1
        return _DATA
