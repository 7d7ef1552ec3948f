"""The speaker: an effect, a note at a time, over any music. Both play in the background."""

from __future__ import annotations

import sys
from array import array

import synthio
from micropython import const

from console import TYPE_CHECKING
from console.boards import profile

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Music(Protocol):
        def advance(self, ms: int) -> None: ...
        def rest(self) -> None: ...


NOTE_SIZE = const(3)  # A tune is bytes. A note is its MIDI number, or 0 to rest, then its ms.
NOISE = const(128)  # Added to the MIDI number of a note of noise.
_AMPLITUDES = const((0, 2500, 6000, 14000, 30000))
_LINGER_MS = const(150)  # The last note has this long to fade before the output stops.
# CircuitPython 9 does not refill the audio buffers while it refreshes the display. At this low
# rate each of the two lasts 32 ms, which outlasts any refresh in play.
STARVES = sys.implementation.version[0] < 10


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self.wants_music = True
        self.music: Music | None = None
        self.noise: Callable[[int], synthio.Note] | None = None  # Set by hardware/noise.py.
        self.amplitude = 0
        self._tune = b""
        self._note: int | synthio.Note = 0
        self._shift = self._next = self._wait = self._linger = 0
        self._wave = array("h", (0, 0))  # A square wave; its height is the volume.
        rate = 8000 if STARVES else 22050
        self.synth = synthio.Synthesizer(sample_rate=rate, waveform=self._wave)
        self.wake()  # The output makes its buffers now, while the heap is whole, and keeps them.
        self.hush()

    def set_volume(self, volume: int) -> None:
        self.amplitude = self._wave[0] = _AMPLITUDES[volume]
        self._wave[1] = -self.amplitude
        if profile.speaker_enable:
            profile.speaker_enable.switch_to_output(volume > 0)

    def play(self, notes: bytes, shift: int = 0) -> None:
        # The notes are read in later frames, where an error could not name the author's line.
        if not isinstance(notes, bytes) or len(notes) % NOTE_SIZE:
            raise TypeError("play needs a tune; a song goes to music()")
        shift = int(shift)
        if self.amplitude and not self.muted:
            self._tune = notes
            self._shift = shift
            self._next = self._wait = 0
            self._next_note()

    def wake(self) -> None:
        """The output runs only while something sounds: an idle one hisses on some boards."""
        if not self._linger and profile.audio:
            profile.audio.play(self.synth)  # type: ignore[arg-type]  # The stubs leave it out.
        self._linger = _LINGER_MS

    def hush(self) -> None:
        """Stop the output before slow work, in which a note would drone or turn into noise."""
        if self._linger and profile.audio:
            profile.audio.stop()
        self._linger = 0

    def stop_music(self) -> None:
        if self.music:
            self.music.rest()
            self.music = None

    def advance(self, ms: int, is_playing: bool) -> None:
        if self.music:
            if is_playing and self.wants_music and self.amplitude:
                self.music.advance(ms)
            else:
                self.music.rest()
        if self._tune:
            self.wake()
            self._wait -= ms
            if self._wait <= 0:
                self._next_note()
        elif self._linger > ms:
            self._linger -= ms
        elif self._linger:
            self.hush()

    def _next_note(self) -> None:
        if self._note:
            self.synth.release(self._note)
            self._note = 0
        tune, at = self._tune, self._next
        if at >= len(tune):
            self._tune = b""
            return
        if tune[at]:
            pitch = max(1, min(127, tune[at] % NOISE + self._shift))
            self._note = self.noise(pitch) if self.noise and tune[at] >= NOISE else pitch
            self.wake()
            self.synth.press(self._note)
        self._wait += tune[at + 1] << 8 | tune[at + 2]
        self._next += NOTE_SIZE


speaker = Speaker()
