"""`microcontroller`. Its nvm is a file, since on a board it takes no heap."""

from __future__ import annotations

from .. import DESKTOP, TYPE_CHECKING, desktop_only
from ..host import _clock
from ..host._pipe import config
from ..pins import _pins
from ..pins._pins import Pin
from . import _files
from ._memory import FileBytes

if TYPE_CHECKING:
    from typing import Any

_PAGE = 512
_RP2040_PAGE = 256


class ByteArray(FileBytes):
    """A write erases the whole block, then programs it page by page.

    A PicoSystem does without the erase if the bytes are erased already.
    """

    def _write(self, offset: int, data: Any) -> None:
        if DESKTOP:
            self._write_in_steps(offset, bytes(data))
        else:  # A board holds the block on its stack meanwhile, not on its heap.
            self._step(offset, data, "nvm erase")

    @desktop_only
    def _write_in_steps(self, offset: int, data: bytes) -> None:
        self._file.seek(0)
        block, end = bytearray(self._file.read(self._size)), offset + len(data)
        appends = "picosystem" in config["board_id"] and not block[offset:end].strip(b"\xff")
        block[offset:end] = data
        if appends:
            for page in range(offset - offset % _RP2040_PAGE, end, _RP2040_PAGE):
                if config["cut_after"] > 0:
                    half = (max(page, offset) + min(end, page + _RP2040_PAGE)) // 2
                    self._step(page, block[page:half], "nvm half page")
                self._step(page, block[page : page + _RP2040_PAGE], "nvm page")
            return
        # Unless a cut is asked for, the file is never seen erased: a window may close at any time.
        self._step(0, b"\xff" * self._size if config["cut_after"] > 0 else block, "nvm erase")
        for page in range(0, self._size, _PAGE):
            self._step(page, block[page : page + _PAGE], "nvm page")

    def _step(self, offset: int, data: Any, stage: str) -> None:
        super()._write(offset, data)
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
