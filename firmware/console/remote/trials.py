"""What `pocketbug doctor` tries on the hardware itself."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from console import TYPE_CHECKING
from console.engine.scene import Scene
from console.engine.tunes import tune
from console.hardware.controls import controls
from console.hardware.lights import lights
from console.hardware.sound import speaker
from console.remote.originals import real_nvm

if TYPE_CHECKING:
    from collections.abc import Iterator


class _PressLog(Scene):
    last_press = -1

    def deliver_press(self, button: int) -> None:
        self.last_press = button


def _presses() -> Iterator[int]:
    log = _PressLog()
    controls.poll(0)
    while controls.events:
        log.last_press = -1
        controls.deliver(log)
        if log.last_press >= 0:
            yield log.last_press


def _time_a_save() -> Iterator[int]:
    """Write one byte back unchanged, which takes as long as any save."""
    if real_nvm:
        speaker.hush()
        began = ticks_ms()
        real_nvm[0:1] = real_nvm[0:1]
        yield ticks_diff(ticks_ms(), began)


def attempt(what: str, value: int) -> Iterator[int]:
    if what == "buttons":
        yield from _presses()
    elif what == "save":
        yield from _time_a_save()
    elif what == "sound":  # `value` is the ms since the last call, or 0 to begin.
        if not value:
            speaker.play(tune("C5 E5 G5 C6", 200))
        speaker.advance(value, False)
    elif what == "lights":
        lights.show(5, value)
    else:
        from console.kit.sensors import tilt

        yield tilt.x
        yield tilt.y
