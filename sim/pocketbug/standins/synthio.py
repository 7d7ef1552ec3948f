"""`synthio`: pitch and loudness. Envelopes, waveforms and filters do not shape the sound."""

from __future__ import annotations

from . import DESKTOP, TYPE_CHECKING, _clock, desktop_only
from ._link import MARK

if TYPE_CHECKING:
    from typing import Any

    from ._speaker import Output

_NOTE = MARK + "note"


@desktop_only
def midi_to_hz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


@desktop_only
class Envelope:
    attack_time, decay_time, release_time = 0.1, 0.05, 0.2
    attack_level, sustain_level = 1.0, 0.8

    def __init__(self, **times_and_levels: float) -> None:
        for name, value in times_and_levels.items():
            setattr(self, name, value)


@desktop_only
class Note:
    amplitude, bend, panning = 1.0, 0.0, 0.0
    envelope = filter = waveform = None
    player: Synthesizer | None = None

    def __init__(self, frequency: float, **shape: object) -> None:
        self._frequency = frequency
        for name, value in shape.items():
            setattr(self, name, value)

    @property
    def frequency(self) -> float:
        return self._frequency

    @frequency.setter
    def frequency(self, value: float) -> None:
        player = self.player if self.player and self in self.player.pressed else None
        if player:
            player.release(self)
        self._frequency = value
        if player:
            player.press(self)

    def midi(self) -> int:
        import math

        return max(0, round(69 + 12 * math.log2(max(1, self.frequency) / 440)))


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
        self._notes: list[int | Note] = []
        self._buffers = bytearray(1024)  # As on a board.

    if DESKTOP:

        @property
        def pressed(self) -> tuple[int | Note, ...]:
            return tuple(self._notes)

    def start(self, output: Output, loop: bool) -> None:
        self.output = output
        if DESKTOP:
            pressed_early, self._notes = self._notes, []
            self.press(pressed_early)

    def press(self, note: Any = ()) -> None:
        if DESKTOP:
            if not isinstance(note, int | Note):
                for each in note:
                    self.press(each)
                return
            if isinstance(note, int) and not 0 <= note <= 127:
                raise ValueError("note must be 0-127")
            if isinstance(note, Note):
                note.player = self
        if note not in self._notes:
            self._notes.append(note)
            self._report(note, 255 if self._waveform is None else max(self._waveform) >> 7)

    def release_all(self) -> None:
        while self._notes:
            self._report(self._notes.pop(), 0)

    @desktop_only
    def release(self, notes: Any = ()) -> None:
        for note in [notes] if isinstance(notes, int | Note) else list(notes):
            if note in self._notes:
                self._notes.remove(note)
                self._report(note, 0)

    @desktop_only
    def release_all_then_press(self, notes: Any = ()) -> None:
        self.release_all()
        self.press(notes)

    @desktop_only
    def change(self, release: Any = (), press: Any = ()) -> None:
        self.release(release)
        self.press(press)

    if DESKTOP:
        release_then_press = change
        deinit = release_all

        def __enter__(self) -> Synthesizer:
            return self

        def __exit__(self, *error: object) -> None:
            self.deinit()

        def __getattr__(self, name: str) -> object:
            raise AttributeError(f"synthio.Synthesizer.{name} is not simulated")

    def _report(self, note: int | Note, level: int) -> None:
        if self.output and (not level or self.output.is_audible()):
            note = note if isinstance(note, int) else note.midi()
            # Printing a lone small integer makes no garbage.
            print(_NOTE, _clock.now << 16 | note << 8 | int(level))
