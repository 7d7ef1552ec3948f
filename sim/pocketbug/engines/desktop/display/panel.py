"""The display: Blinka's BusDisplay, on a bus that ends in a virtual panel."""

import struct
from typing import Any

import numpy as np

from pocketbug.circuitpython import removed
from pocketbug.circuitpython.estimate import refresh_ms
from pocketbug.engines.desktop.display import composer, cut_text, dirty
from pocketbug.engines.desktop.display.blinka import Group
from pocketbug.engines.desktop.display.composer import Area
from pocketbug.engines.desktop.display.library import busdisplay, fourwire
from pocketbug.engines.desktop.display.values import Array
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config

_COMMAND = 0
_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C
_FRAME_MS = 16


class Panel(fourwire.FourWire):  # type: ignore[misc]
    """Decodes the window and pixel commands into RGB565 memory, high byte first."""

    def __init__(self, width: int, height: int) -> None:
        self.memory = bytearray(2 * width * height)
        self.pixels: int = config["pixels"]
        self.areas: list[Area] = []
        self._rows = np.frombuffer(self.memory, ">u2").reshape(height, width)
        self._command = 0
        self._window = {_COLUMNS: (0, 0), _ROWS: (0, 0)}

    def _send(self, data_type: int, chip_select: int, data: bytes) -> None:
        if data_type == _COMMAND:
            self._command = data[0]
        elif self._command in self._window:
            self._window[self._command] = struct.unpack(">HH", data)
        elif self._command == _PIXELS:
            (left, right), (top, bottom) = self._window[_COLUMNS], self._window[_ROWS]
            pixels = np.frombuffer(data, ">u2").reshape(bottom + 1 - top, -1)
            self.write((left, top, right + 1, bottom + 1), pixels)

    def write(self, area: Area, pixels: Array) -> None:
        left, top, right, bottom = area
        self._rows[top:bottom, left:right] = pixels
        self.pixels += (right - left) * (bottom - top)
        if _clock.meter:
            self.areas.append(area)

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        pass


class Display(busdisplay.BusDisplay):  # type: ignore[misc]
    """Blinka's, with the virtual clock in place of the real one, and a quicker composer."""

    _first_manual_refresh: bool
    has_backlight = True

    def __init__(self, width: int, height: int) -> None:
        self.panel = Panel(width, height)
        self.screens = 0
        self._tracker = dirty.Tracker()
        self._drawn_at = self._asked_at = -_FRAME_MS
        super().__init__(self.panel, b"", width=width, height=height)
        self.root_group = self.terminal = Group()

    def __getattr__(self, name: str) -> Any:
        advice = removed.advice("display." + name)
        raise AttributeError(f"'BusDisplay' object has no attribute '{name}'{advice}")

    def __setattr__(self, name: str, value: Any) -> None:
        if name[0] != "_" and (advice := removed.advice("display." + name)):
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
            self._tracker.start_anew(self.root_group)
            if self.root_group is not None:
                # Unlike a board, Blinka would keep these areas and send them again next time.
                self.root_group._get_refresh_areas([])
        self._drawn_at = _clock.now
        self._refresh_display()

    def _refresh_display(self) -> None:
        core = self._core
        if config["plain_blinka"] or core.full_refresh or core.current_group is None:
            super()._refresh_display()
        else:
            if areas := self._tracker.areas():
                self._send_areas(areas)
            self._tracker.finish()

    def _refresh_area(self, area: Any) -> None:
        if config["plain_blinka"]:
            super()._refresh_area(area)
        else:
            self._send_areas([area])

    def _send_areas(self, asked: list[Any]) -> None:
        width, height = self._core.area.x2, self._core.area.y2
        clipped = ((max(a.x1, 0), max(a.y1, 0), min(a.x2, width), min(a.y2, height)) for a in asked)
        areas = [area for area in clipped if area[0] < area[2] and area[1] < area[3]]
        if not areas:
            return
        lefts, tops, rights, bottoms = zip(*areas, strict=True)
        left, top, *_ = around = min(lefts), min(tops), max(rights), max(bottoms)
        layers = composer.layers(self._core.current_group, around)
        if len(areas) > 1:
            layers = composer.touching(layers, areas)
        pixels = composer.compose(layers, around)
        for x1, y1, x2, y2 in areas:
            self.panel.write((x1, y1, x2, y2), pixels[y1 - top : y2 - top, x1 - left : x2 - left])

    def fill_row(self, y: int, buffer: bytearray) -> bytearray:
        """Blinka's leaves the buffer that it is given as it was."""
        area = 0, y, self.width, y + 1
        pixels = composer.compose(composer.layers(self._core.current_group, area), area)
        row = pixels.astype(">u2").tobytes()
        if len(buffer) < len(row):
            raise ValueError("Buffer too small")
        buffer[: len(row)] = row
        return buffer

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
        cut_text.check_screen(self)
        _clock.refreshed(max(1, round(refresh_ms(self.pixels - before))))
        return True
