"""The frame loop, and the stack of scenes that it runs."""

import gc

from console import display
from console.backlight import backlight
from console.clock import Clock
from console.controls import controls
from console.scene import Scene
from console.sound import speaker

stack: list[Scene] = []
_clock = Clock()


def push(scene: Scene) -> None:
    if stack:
        stack[-1].cover()
    stack.append(scene)


def pop() -> None:
    stack.pop()


def run() -> None:
    """Run frames until the last scene has left."""
    while stack:
        _draw(stack[-1])
        # After the drawing, so that a press acts on the picture that the player saw.
        ms = _yield_to_events()
        _deliver_events()
        speaker.advance(ms)
        if stack:
            stack[-1].advance(ms)


def _deliver_events() -> None:
    stack[-1].deliver_posted()
    while controls.events and stack:
        controls.deliver(stack[-1])


def _draw(scene: Scene) -> None:
    if scene.stale:
        display.clear()
        gc.collect()  # Here it goes unseen, and play makes no garbage after it.
        if not len(scene.layers):
            scene.build()
        scene.stale = False
        display.show(scene.layers)
    scene.draw()
    display.refresh()


def _yield_to_events() -> int:
    """Wait out the frame, then poll the buttons and the pen. Return the next frame's length."""
    ms = _clock.wait_for_frame()
    if controls.poll(ms) or stack[-1].screen == "play":
        while backlight.dimmed and controls.events:
            controls.events.popleft()  # The press that wakes does nothing else.
        backlight.wake()
    else:
        backlight.idle(ms)
    return ms
