"""What the speaker gives out. Desktop engine only.

Sources make a tree under an output: a mixer's voices play samples, synthesizers or other mixers.
Whenever time moves, the tree is asked what sounds now, and the desktop is told what has changed:

    sample [now, rate, loops, 16-bit samples, voice, level]
    wave   [hz, one cycle of 16-bit samples, voice, level]
    level  [voice, level]
    quiet  voice
"""

import base64
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

from ..host import _clock
from ..host._pipe import send

_numbers = itertools.count()


class Sounding(Protocol):
    has_run_out: bool

    def message(self) -> tuple[str, list[object]]:
        """How to play it from here on."""


class Voice(NamedTuple):
    what: Sounding
    shape: object  # When this changes, the desktop needs the sound anew.
    level: float


def encode(samples: bytes) -> str:
    return base64.b64encode(samples).decode()


class Playback:
    """One playing of a source. That of a recording is also its voice."""

    def __init__(self, source: Any, output: object, loop: bool) -> None:
        if not hasattr(source, "voices"):
            raise TypeError(f"'{type(source).__name__}' object does not support 'audiosample'")
        self.source, self.loop = source, loop
        self.frame = 0.0
        self.has_run_out = False
        self._rate: int = max(1, source.sample_rate)
        source.start(output, loop)

    @property
    def is_over(self) -> bool:
        return self.has_run_out or self.source.frame_count == 0

    def advance(self, ms: int) -> None:
        if self.is_over:
            return
        self.frame += ms * self._rate / 1000
        if length := self.source.frame_count:
            self.frame = self.frame % length if self.loop else self.frame
            self.has_run_out = self.frame >= length
        self.source.advance(self, ms)

    def voices(self, level: float) -> Iterator[Voice]:
        if not self.is_over:
            for voice in self.source.voices(self):
                yield voice._replace(level=voice.level * level)

    def message(self) -> tuple[str, list[object]]:
        samples, at = self.source.samples, 2 * int(self.frame)
        rest = samples[at:] + (samples[:at] if self.loop else b"")
        return "sample", [_clock.now, self._rate, self.loop, encode(rest)]


class Wire:
    """From one output to the desktop."""

    def __init__(self) -> None:
        self.playback: Playback | None = None
        self._time = _clock.now
        self._heard: dict[Sounding, tuple[int, Voice]] = {}

    def update(self, is_running: bool, is_audible: bool) -> None:
        elapsed, self._time = _clock.now - self._time, _clock.now
        playback = self.playback if is_running else None
        if playback and elapsed:
            playback.advance(elapsed)
        if not is_audible and not self._heard:
            return
        before, self._heard = self._heard, {}
        for voice in playback.voices(1) if playback and is_audible else ():
            number, old = before.pop(voice.what, None) or (next(_numbers), None)
            self._heard[voice.what] = number, voice
            if not old or old.shape != voice.shape:
                kind, sound = voice.what.message()
                send(kind, [*sound, number, voice.level])
            elif old.level != voice.level:
                send("level", [number, voice.level])
        for what, (number, _) in before.items():
            if not what.has_run_out:  # The desktop lags a little, and must not lose the end.
                send("quiet", number)
