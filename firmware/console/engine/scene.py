"""A screen: it gets the events, owns its tasks, and draws. Only the one on top runs."""

from __future__ import annotations

from collections import deque

from adafruit_ticks import ticks_add
from displayio import Group
from micropython import const

from console import TYPE_CHECKING
from console.buttons import PEN
from console.engine.tasks import Task, Tasks, Timer
from console.engine.tiles import Sheet
from console.engine.tunes import tune
from console.hardware import display
from console.hardware.sound import speaker

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeVar

    from console.engine.tiles import Drawing

    D = TypeVar("D", bound=Drawing)

_MAX_POSTED = const(16)


class Scene:
    screen = "menu"
    repeats = True  # Whether a held direction presses again and again.
    folder = ""
    backdrop: Group | None = None  # Another scene's picture, which this one lies over.
    width = display.WIDTH
    height = display.HEIGHT

    def __init__(self) -> None:
        self.time_ms = 0
        self.layers = Group()
        self.stale = True  # The whole screen must be shown anew.
        self.tasks = Tasks()
        self._held = 0
        self._posted: deque[int] = deque((), _MAX_POSTED)

    def build(self) -> None:
        """Add the drawings. Called each time that the scene comes to the top."""

    def draw(self) -> None:
        """Bring the drawings up to date. Called in every frame."""

    def on_press(self, button: int) -> None:
        pass

    def on_release(self, button: int) -> None:
        pass

    def on_pen(self, x: int, y: int) -> None:
        pass

    def on_drag(self, x: int, y: int) -> None:
        pass

    def on_event(self, event: int) -> None:
        pass

    def add(self, drawing: D) -> D:
        self.layers.append(drawing.layer)
        return drawing

    def remove(self, drawing: Drawing) -> None:
        self.layers.remove(drawing.layer)

    def sheet(self, name: str, width: int = 0, height: int = 0) -> Sheet:
        """Load a sprite sheet from the game's folder."""
        return Sheet(f"{self.folder}/{name}", width, height)

    def redraw(self) -> None:
        """Send the whole screen once, which is cheaper when most of it has changed."""
        self.stale = True

    def clear(self) -> None:
        display.clear()
        self.layers = Group()
        self.redraw()

    def held(self, button: int) -> bool:
        return self._held >> button & 1 == 1

    def start(self, steps: Iterator[int]) -> Task:
        if not hasattr(steps, "__next__"):
            raise TypeError("start needs a generator, as in start(self.work())")
        task = Task(steps)
        self.tasks.add(task)
        return task

    def every(self, period: int, action: Callable[[], object]) -> Timer:
        return Timer(self.tasks, period, action)

    def every_frame(self, action: Callable[[], object]) -> Timer:
        return Timer(self.tasks, 0, action)

    def post(self, event: int) -> None:
        """Have on_event called with this id in the next frame."""
        if not 0 <= event <= 0xFFFF:
            raise ValueError("an event's id must be 0 to 65535")
        if len(self._posted) == _MAX_POSTED:
            raise RuntimeError("too many events in one frame")
        self._posted.append(event)

    def play(self, notes: bytes | str, shift: int = 0) -> None:
        speaker.play(tune(notes) if isinstance(notes, str) else notes, shift)

    # The rest is for the loop.

    def deliver_press(self, button: int) -> None:
        self._held |= 1 << button
        if button != PEN:
            self.on_press(button)

    def deliver_release(self, button: int) -> None:
        if self.held(button):
            self._held ^= 1 << button
            if button != PEN:
                self.on_release(button)

    def deliver_posted(self) -> None:
        for _ in range(len(self._posted)):
            self.on_event(self._posted.popleft())

    def pass_time(self, ms: int) -> None:
        self.time_ms = ticks_add(self.time_ms, ms)
        self.tasks.advance(ms)

    def let_go(self) -> None:
        """Release every button, since the real releases will go to another scene."""
        for button in range(PEN + 1):
            self.deliver_release(button)

    def on_covered(self) -> None:
        """Another scene has come on top: free the picture."""
        self.let_go()
        self.clear()
