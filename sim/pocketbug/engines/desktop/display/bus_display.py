"""The display: Blinka's BusDisplay, on a bus that ends in a virtual panel."""

from typing import Any

from pocketbug.circuitpython import removed
from pocketbug.circuitpython.estimate import refresh_ms
from pocketbug.engines.desktop.display import composer, cut_text, dirty
from pocketbug.engines.desktop.display.blinka import Group, refuse_removed
from pocketbug.engines.desktop.display.library import busdisplay
from pocketbug.engines.desktop.display.panel import Panel
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config

_FRAME_MS = 16


class BusDisplay(busdisplay.BusDisplay):  # type: ignore[misc]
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

    def _set_brightness(self, value: float) -> None:
        if not self.has_backlight:
            raise RuntimeError("Brightness not adjustable")
        busdisplay.BusDisplay.brightness.fset(self, value)

    brightness = busdisplay.BusDisplay.brightness.setter(_set_brightness)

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
        areas = []
        for area in asked:
            left, top = area.x1 if area.x1 > 0 else 0, area.y1 if area.y1 > 0 else 0
            right, bottom = min(area.x2, width), min(area.y2, height)
            if left < right and top < bottom:
                areas.append((left, top, right, bottom))
        if areas:
            self.panel.show(areas, composer.stamps(self._core.current_group, areas))

    def fill_row(self, y: int, buffer: bytearray) -> bytearray:
        """Blinka's leaves the buffer that it is given as it was."""
        area = 0, y, self.width, y + 1
        pixels = composer.compose(composer.stamps(self._core.current_group, [area]), area)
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


refuse_removed(BusDisplay, "display")
