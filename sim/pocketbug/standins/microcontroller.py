"""`microcontroller`. Its nvm is a file, since on a board it takes no heap."""

from __future__ import annotations

from . import DESKTOP, TYPE_CHECKING, _clock, _files, _pins, desktop_only
from ._link import config
from ._pins import Pin

if TYPE_CHECKING:
    from typing import Any

_PAGE = 512


class ByteArray:
    """Any write erases the whole block, then programs it page by page."""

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
            raise RuntimeError("Slice and value different lengths.")
        if DESKTOP:
            self._file.seek(0)
            block = bytearray(self._file.read(self._size))
            block[start:stop] = data
            self._write(0, b"\xff" * self._size, "nvm erase")
            for page in range(0, self._size, _PAGE):
                self._write(page, block[page : page + _PAGE], "nvm page")
        else:  # A board holds the block on its stack meanwhile, not on its heap.
            self._write(start, data, "nvm erase")

    def _write(self, offset: int, data: Any, stage: str) -> None:
        self._file.seek(offset)
        self._file.write(data)
        self._file.flush()
        _files.stage(stage)


@desktop_only
class _ChipPins:
    def __getattr__(self, name: str) -> Pin:
        return _pins.find(name, on_chip=True)


nvm = ByteArray(_clock.engine.nvm_file, config["nvm_size"])
if DESKTOP:
    pin = _ChipPins()


@desktop_only
def delay_us(delay: int) -> None:
    _clock.pause(delay / 1e6)


@desktop_only
def disable_interrupts() -> None:
    """Nothing here interrupts a program."""


if DESKTOP:
    enable_interrupts = disable_interrupts
