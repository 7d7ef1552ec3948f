"""The panel's memory, and the bus that ends in it."""

import struct
from itertools import compress

import numpy as np

from pocketbug.engines.desktop.display import composer
from pocketbug.engines.desktop.display.composer import Area, Stamp
from pocketbug.engines.desktop.display.library import fourwire
from pocketbug.engines.desktop.display.values import Array
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config

_COMMAND = 0
_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C
_MAX_WAITING = 256  # So many refreshes are kept. Their stamps hold on to old bitmaps.


class Panel(fourwire.FourWire):  # type: ignore[misc]
    """A refresh is composed when the memory is read, and not at all if others have covered it."""

    def __init__(self, width: int, height: int) -> None:
        self.pixels: int = config["pixels"]
        self.areas: list[Area] = []
        self._memory = bytearray(2 * width * height)
        self._rows = np.frombuffer(self._memory, ">u2").reshape(height, width)
        self._waiting: list[tuple[list[Area], list[Stamp]]] = []
        self._command = 0
        self._window = {_COLUMNS: (0, 0), _ROWS: (0, 0)}

    @property
    def memory(self) -> bytearray:
        """RGB565, high byte first."""
        self._compose_oldest(0)
        return self._memory

    def show(self, areas: list[Area], stamps: list[Stamp]) -> None:
        self._count(areas)
        self._waiting.append((areas, stamps))
        if len(self._waiting) >= _MAX_WAITING:
            self._compose_oldest(_MAX_WAITING // 2)

    def _count(self, areas: list[Area]) -> None:
        for left, top, right, bottom in areas:
            self.pixels += (right - left) * (bottom - top)
        if _clock.meter:
            self.areas += areas

    def _compose_oldest(self, leave: int) -> None:
        waiting = self._still_showing() if len(self._waiting) > 1 else self._waiting
        count = max(0, len(waiting) - leave)
        for areas, stamps in waiting[:count]:
            left, top, *_ = whole = composer.around(areas)
            pixels = composer.compose(stamps, whole)
            for x1, y1, x2, y2 in areas:
                self._rows[y1:y2, x1:x2] = pixels[y1 - top : y2 - top, x1 - left : x2 - left]
        self._waiting = waiting[count:]

    def _still_showing(self) -> list[tuple[list[Area], list[Stamp]]]:
        """The waiting refreshes that are the last to send at least one pixel."""
        last: Array = np.zeros(self._rows.shape, np.uint16)
        for number, (areas, _) in enumerate(self._waiting, 1):
            for left, top, right, bottom in areas:
                last[top:bottom, left:right] = number
        return list(compress(self._waiting, np.bincount(last.ravel())[1:]))

    def _send(self, data_type: int, chip_select: int, data: bytes) -> None:
        """Blinka's own composer sends its pixels this way."""
        if data_type == _COMMAND:
            self._command = data[0]
        elif self._command in self._window:
            self._window[self._command] = struct.unpack(">HH", data)
        elif self._command == _PIXELS:
            (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
            pixels = np.frombuffer(data, ">u2").reshape(bottom + 1 - top, -1)
            self._rows[top : bottom + 1, left : right + 1] = pixels
            self._count([(left, top, right + 1, bottom + 1)])

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass
