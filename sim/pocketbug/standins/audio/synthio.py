"""`synthio`. Both engines report its notes; on the desktop they also sound (see _ringing.py)."""

from __future__ import annotations

from .. import DESKTOP, TYPE_CHECKING, desktop_only
from ..host import _clock
from ..host._pipe import config, send_number, send_numbers

if DESKTOP:
    from . import _ringing

    EnvelopeState = _ringing.EnvelopeState
    waveform_max_length = _ringing.LONGEST_WAVEFORM
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ._playback import Playback, Voice
    from ._speaker import Output

_LONG_WAVE = 256  # In the console, only the wave of noise has this many samples.
# The frequencies of the octave from MIDI note 120.
_TOP_HZ = (8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804)


def midi_to_hz(note: float) -> float:
    # A board's floats take no heap. MicroPython's do, so there this is a whole number.
    if DESKTOP:
        note = float(note)
    if isinstance(note, int) and 0 <= note < 132:
        return (2 * _TOP_HZ[note % 12] >> 10 - note // 12) + 1 >> 1
    return float(440 * 2 ** ((note - 69) / 12))


class Envelope:
    attack_time, decay_time, release_time = 0.1, 0.05, 0.2
    attack_level, sustain_level = 1.0, 0.8

    def __init__(self, **times_and_levels: float) -> None:
        for name, value in times_and_levels.items():
            if DESKTOP:
                _ringing.check_keyword(Envelope, name)
                _ringing.check_envelope(name, value)
            setattr(self, name, value)


class Note:
    bend = panning = 0
    filter = None
    if DESKTOP:
        ring_waveform = None
        ring_frequency = ring_bend = ring_waveform_loop_start = waveform_loop_start = 0
        ring_waveform_loop_end = waveform_loop_end = waveform_max_length
    player: Synthesizer | None = None  # The one that it is pressed on.

    def __init__(self, frequency: float, **shape: object) -> None:
        # All are set now, since a new attribute would be garbage.
        self.player = None
        self.frequency = frequency
        self.amplitude: Any = 1.0
        self.waveform: Any = None
        self.envelope: Envelope | None = None
        for name, value in shape.items():
            if DESKTOP:
                _ringing.check_keyword(self, name)
            setattr(self, name, value)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "frequency" and not 0 <= value <= 32767:
            raise ValueError("frequency must be 0-32767")
        if DESKTOP:
            _ringing.check_waveform(value if name == "waveform" else None)
        object.__setattr__(self, name, value)
        if self.player and name in ("frequency", "amplitude", "waveform"):
            self.player.report(self, True)


class Synthesizer:
    def __init__(
        self,
        *,
        sample_rate: int = 11025,
        channel_count: int = 1,
        waveform: Any = None,
        envelope: Envelope | None = None,
    ) -> None:
        self.sample_rate = sample_rate
        self.envelope = envelope
        self.output: Output | None = None
        self._waveform = waveform
        self._unheard: list[int | Note] = []
        self._voices: list[int | Note | None] = [None] * config["voices"]
        self._buffers = bytearray(2048)  # As on a board.
        if DESKTOP:
            _ringing.check_waveform(waveform)
            self.channel_count = channel_count
            self.blocks: list[object] = []
            self._ringing: dict[int | Note, _ringing.Ringing] = {}

    if DESKTOP:
        bits_per_sample, is_signed, frame_count = 16, True, None
        max_polyphony: int = config["voices"]

        def advance(self, playback: Playback, ms: int) -> None:
            for note, ringing in list(self._ringing.items()):
                ringing.advance(ms)
                if not ringing.level:  # It has died away, perhaps while still pressed.
                    self.release(note)
                    del self._ringing[note]

        def voices(self, playback: Playback) -> Iterator[Voice]:
            return filter(None, (ringing.voice() for ringing in self._ringing.values()))

        def note_info(self, note: int | Note) -> tuple[_ringing.EnvelopeState | None, float]:
            _clock.poll()
            ringing = self._ringing.get(note)
            return (ringing.state, ringing.level) if ringing else (None, 0.0)

        def _strike(self, note: int | Note) -> None:
            if note in self._ringing and self._ringing[note].level:
                self._ringing[note].press()
            elif note in self._voices:
                self._ringing[note] = _ringing.Ringing(self, note, self._waveform)

        @property
        def pressed(self) -> tuple[int | Note, ...]:
            return tuple(note for note in self._voices if note is not None)

    def start(self, output: Output, loop: bool) -> None:
        self.output = output
        while self._unheard:  # A note that only carries on after a stop is no new one.
            note = self._unheard.pop(0)
            self.report(note, note in self._voices)

    def press(self, note: Any = ()) -> None:
        if isinstance(note, int) and not 0 <= note <= 127:
            raise ValueError("note must be 0-127")
        if not isinstance(note, int) and not isinstance(note, Note):
            for each in note:
                self.press(each)
            return
        if note not in self._voices and None in self._voices:  # With no voice, it is dropped.
            self._voices[self._voices.index(None)] = note
            self._set(note, True)
        if DESKTOP:
            self._strike(note)

    def release(self, note: Any = ()) -> None:
        if not isinstance(note, int) and not isinstance(note, Note):
            for each in note:
                self.release(each)
        elif note in self._voices:
            self._voices[self._voices.index(note)] = None
            self._set(note, False)
            if DESKTOP:
                self._ringing[note].release()

    def release_all(self) -> None:
        for note in self._voices:
            if note is not None:
                self.release(note)

    def release_all_then_press(self, notes: Any = ()) -> None:
        self.release_all()
        self.press(notes)

    def change(self, release: Any = (), press: Any = ()) -> None:
        self.release(release)
        self.press(press)

    if DESKTOP:
        release_then_press = change

        def deinit(self) -> None:
            self.release_all()
            self._ringing.clear()

        def __enter__(self) -> Synthesizer:
            return self

        def __exit__(self, *error: object) -> None:
            self.deinit()

    @desktop_only
    def __getattr__(self, name: str) -> object:
        raise AttributeError(f"synthio.Synthesizer.{name} is not simulated")

    def _set(self, note: int | Note, is_pressed: bool) -> None:
        if isinstance(note, Note):
            note.player = self if is_pressed else None
        if is_pressed and not self.output and note not in self._unheard:
            self._unheard.append(note)
        self.report(note, is_pressed)

    def report(self, note: int | Note, is_pressed: bool) -> None:
        """Tell the desktop how a note sounds now. A level is 0 to 255."""
        if not self.output or (is_pressed and not self.output.is_audible()):
            return
        wave = self._waveform if isinstance(note, int) or note.waveform is None else note.waveform
        level = (255 if wave is None else max(0, max(wave)) >> 7) if is_pressed else 0
        if isinstance(note, int):
            send_number("note", _clock.now << 16 | note << 8 | int(level))
        else:
            kind = "tone" if wave is None or len(wave) < _LONG_WAVE else "long_tone"
            send_numbers(kind, id(note), note.frequency, note.amplitude, int(level))
