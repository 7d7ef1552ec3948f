"""A program's own nvm, as large as the board's. What it writes becomes records of the saves."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.backup import drive
from console.saves import committing, image, spans
from console.saves.store import store

if TYPE_CHECKING:
    from typing import Any

DISPLACED = "before-pocketbug"  # The id of the program that was on the drive first.
_BLOCK = const(256)
_LEFT_TO_GAMES = const(1024)  # Bytes of the saves that no program may take.
_LOST = "A program wrote more to nvm than fits beside the saves. The rest lasts only until it ends."


def lend(program_id: str) -> Any:
    if program_id == DISPLACED and store.problem and not image.stated_length(store.nvm):
        return store.nvm  # boot.py has not run yet, so this is still the program's own.
    return LentNvm(program_id)


class LentNvm:
    def __init__(self, program_id: str) -> None:
        self.prefix = f"programs/nvm/{program_id}/"
        self._size = len(store.nvm)
        self._unkept: dict[int, bytes] = {}  # The blocks that did not fit in the saves.
        firsts = [drive.EARLIER_NVM] * (program_id == DISPLACED) + [drive.SHARED_NVM]
        self._firsts = [path for path in firsts if drive.size_of(path) >= 0]

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: int | slice) -> Any:
        start, stop = self._span(index)
        found = bytearray()
        for at in range(start - start % _BLOCK, stop, _BLOCK):
            found += self._block(at // _BLOCK)[max(0, start - at) : stop - at]
        return found[0] if isinstance(index, int) else found

    def __setitem__(self, index: int | slice, value: Any) -> None:
        start, stop = self._span(index)
        data = bytes((value,) if isinstance(index, int) else value)
        if len(data) != stop - start:
            raise ValueError("Slice and value different lengths.")
        for at in range(start - start % _BLOCK, stop, _BLOCK):
            old, new = self._block(at // _BLOCK), data[max(0, at - start) : at + _BLOCK - start]
            self._keep(at // _BLOCK, old[: max(0, start - at)] + new + old[stop - at :])
        committing.commit(store)

    def _span(self, index: int | slice) -> tuple[int, int]:
        if isinstance(index, int):
            start = range(self._size)[index]
            return start, start + 1
        start, stop, _ = index.indices(self._size)
        return start, max(start, stop)

    def _block(self, number: int) -> bytes:
        if number in self._unkept:
            return self._unkept[number]
        value = store.get(self.prefix + str(number))
        return value + value[-1:] * (_BLOCK - len(value)) if value else self._first_block(number)

    def _first_block(self, number: int) -> bytes:
        """What a block holds until the program first writes to it."""
        block = b""
        if self._firsts:
            with drive.Contents(self._firsts[0]) as first:
                block = bytes(first[number * _BLOCK : (number + 1) * _BLOCK])
        return block + b"\xff" * (_BLOCK - len(block))

    def _keep(self, number: int, block: bytes) -> None:
        key, last = self.prefix + str(number), block[-1:]
        value = b"" if block == self._first_block(number) else block.rstrip(last) + last
        old = spans.size(store.find(key))
        growth = len(value) - old + (0 if old else len(image.record_head(key, 0)))
        has_room = len(value) <= old or store.size + growth <= self._size - _LEFT_TO_GAMES
        if has_room and not store.problem:
            self._unkept.pop(number, None)
            store.put(key, value)
            return
        if not self._unkept:
            print(store.problem or _LOST)
            store.put(image.NOTICE, _LOST.encode())  # The launcher shows it.
        self._unkept[number] = block
