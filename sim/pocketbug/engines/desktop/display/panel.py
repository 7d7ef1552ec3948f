"""The display: Blinka's BusDisplay, on a bus that ends in a virtual panel."""

import importlib
import struct
from typing import Any

from pocketbug.circuitpython import removed
from pocketbug.circuitpython.estimate import board_ms
from pocketbug.engines.desktop import game_checks
from pocketbug.engines.desktop.display.blinka import Group
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config

_FourWire: Any = importlib.import_module("fourwire").FourWire
_BusDisplay: Any = importlib.import_module("busdisplay").BusDisplay

_COMMAND = 0
_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C
_FRAME_MS = 16

Area = tuple[int, int, int, int]  # left, top, right, bottom; the last two lie outside


class Panel(_FourWire):  # type: ignore[misc]
    """Decodes the window and pixel commands into RGB565 memory, high byte first."""

    def __init__(self, width: int, height: int) -> None:
        self.memory = bytearray(2 * width * height)
        self.pixels: int = config["pixels"]
        self.areas: list[Area] = []
        self._width = width
        self._command = 0
        self._window = {_COLUMNS: (0, 0), _ROWS: (0, 0)}

    def _send(self, data_type: int, chip_select: int, data: bytes) -> None:
        if data_type == _COMMAND:
            self._command = data[0]
        elif self._command in self._window:
            self._window[self._command] = struct.unpack(">HH", data)
        elif self._command == _PIXELS:
            (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
            size = 2 * (right + 1 - left)
            for row in range(bottom + 1 - top):
                start = 2 * ((top + row) * self._width + left)
                self.memory[start : start + size] = data[row * size : (row + 1) * size]
            self.pixels += len(data) // 2
            if _clock.meter:
                self.areas.append((left, top, right + 1, bottom + 1))

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass


class Display(_BusDisplay):  # type: ignore[misc]
    """Blinka's, with the virtual clock in place of the real one."""

    _first_manual_refresh: bool
    has_backlight = True

    def __init__(self, width: int, height: int) -> None:
        self.panel = Panel(width, height)
        self.screens = 0
        self._drawn_at = self._asked_at = -_FRAME_MS
        super().__init__(self.panel, b"", width=width, height=height)
        self.root_group = self.terminal = Group()

    def __getattr__(self, name: str) -> Any:
        advice = removed.advice("display." + name)
        raise AttributeError(f"'BusDisplay' object has no attribute '{name}'{advice}")

    def __setattr__(self, name: str, value: Any) -> None:
        if advice := removed.advice("display." + name):
            raise AttributeError(f"can't set attribute '{name}'{advice}")
        if name == "brightness" and not self.has_backlight:
            raise RuntimeError("Brightness not adjustable")
        super().__setattr__(name, value)

    def show(self, group: object) -> None:
        raise AttributeError(".show(x) removed" + removed.advice("display.show"))

    @property
    def pixels(self) -> int:
        return self.panel.pixels

    def draw(self) -> None:
        if self._core.full_refresh:
            self.screens += 1
            if self.root_group is not None:
                # Unlike a board, Blinka would keep these areas and send them again next time.
                self.root_group._get_refresh_areas([])
        self._drawn_at = _clock.now
        self._refresh_display()

    def auto_draw(self, halting: bool) -> None:
        if self.auto_refresh and (halting or _clock.now - self._drawn_at >= _FRAME_MS):
            self.draw()

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if target_frames_per_second and not self.auto_refresh and not self._first_manual_refresh:
            period = max(1, 1000 // target_frames_per_second)
            since_drawn, since_asked = _clock.now - self._drawn_at, _clock.now - self._asked_at
            if minimum_frames_per_second and since_drawn > 1000 // minimum_frames_per_second:
                raise RuntimeError("Below minimum frame rate")
            self._asked_at = _clock.now
            if since_asked > period:
                return False
            _clock.pause((period - since_drawn % period) / 1000)
        self._first_manual_refresh = False
        before = self.pixels
        self.draw()
        game_checks.check_screen(self)
        _clock.refreshed(max(1, round(board_ms(0, self.pixels - before))))
        return True
