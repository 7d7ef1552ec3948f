"""The two halves of a frame, and the stack of scenes that they run."""

from __future__ import annotations

import gc

from console import TYPE_CHECKING
from console.hardware import display
from console.hardware.backlight import backlight
from console.hardware.clock import clock
from console.hardware.controls import controls
from console.hardware.sound import STARVES, speaker

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.engine.scene import Scene

PLAY = "play"  # The `screen` of a game.
stack: list[Scene] = []
pending: list[Callable[[], object]] = []
frames_a_picture = 1  # 2 for a game with `fps: 30`.
untouched = 0  # Frames since a button or the pen did anything.
undrawn = 0  # Frames since the last picture.


def push(scene: Scene) -> None:
    if stack:
        stack[-1].on_covered()
    stack.append(scene)


def pop() -> None:
    stack.pop()


def leave() -> None:
    """Close every scene, which leads back to where the player came from."""
    while stack:
        stack.pop()


def later(action: Callable[[], object]) -> None:
    """Do something once the current handler has returned, when its scene can be freed."""
    pending[:] = [action]


def behind_card() -> object:
    """The picture that a card covers, or None. The game behind a result is still there to read."""
    return stack[-1].backdrop if stack and stack[-1].screen != "over" else None


def advance() -> None:
    """Wait for the frame, and give the scene on top its events and its time."""
    ms = _yield_to_events()
    stack[-1].deliver_posted()
    while controls.events and stack and not pending:
        controls.deliver(stack[-1])
    speaker.advance(ms, bool(stack) and stack[-1].screen == PLAY)
    if stack and not pending:
        stack[-1].pass_time(ms)


def draw() -> None:
    global undrawn
    scene = stack[-1]
    undrawn += 1
    if undrawn < frames_a_picture and not scene.stale and scene.screen == PLAY:
        return
    undrawn = 0
    if scene.stale:
        if STARVES:
            speaker.hush()  # Sending the whole screen would outlast the audio buffers.
        display.clear()
        if not len(scene.layers):
            scene.build()
        if scene.screen == PLAY:
            gc.collect()  # The pause goes unseen while the screen changes.
        scene.stale = False
        display.show(scene.layers, scene.backdrop)
    scene.draw()
    display.refresh()


def _yield_to_events() -> int:
    """Wait out the frame, then poll the buttons and the pen. Return the next frame's length."""
    global untouched
    ms = clock.wait_for_frame()
    untouched = 0 if controls.poll(ms) else untouched + 1
    if not untouched or stack[-1].screen == PLAY:
        while backlight.dimmed and controls.events:
            controls.events.popleft()  # The press that wakes does nothing else.
        backlight.wake()
    else:
        backlight.idle(ms)
    return ms
