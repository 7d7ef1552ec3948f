"""How a synthesizer's note sounds, from its press until it has died away. Desktop engine only."""

import enum
from array import array
from typing import Any

from ._playback import Voice, encode

LONGEST_WAVEFORM = 16384
_BLOCK = 256  # Samples. A board's envelopes take one step for each.
_SQUARE = array("h", (-32768, 32767))
_HEADROOM = 0.5  # What a board gives to one note.


class EnvelopeState(enum.Enum):
    ATTACK, DECAY, SUSTAIN, RELEASE = range(4)


def check_waveform(waveform: Any) -> None:
    if waveform is not None:
        if memoryview(waveform).format != "h":
            raise ValueError("waveform must be array of type 'h'")
        if not 2 <= len(waveform) <= LONGEST_WAVEFORM:
            raise ValueError(f"waveform length must be 2-{LONGEST_WAVEFORM}")


def check_keyword(owner: object, name: str) -> None:
    if not hasattr(owner, name):
        raise TypeError(f"unexpected keyword argument '{name}'")


def check_envelope(name: str, value: float) -> None:
    if name.endswith("_level") and not 0 <= value <= 1:
        raise ValueError(f"{name} must be 0-1")
    if value < 0:
        raise ValueError(f"{name} must be >= 0")


class Ringing:
    has_run_out = False  # The desktop loops it until it is told to stop.

    def __init__(self, synthesizer: Any, note: Any, waveform: Any) -> None:
        self.level = 0.0
        self.state = EnvelopeState.ATTACK
        self._synthesizer, self._note = synthesizer, note
        self._waveform = _SQUARE if waveform is None else waveform
        self._samples = 0.0
        self._step()

    def press(self) -> None:
        self.state = EnvelopeState.ATTACK

    def release(self) -> None:
        self.state = EnvelopeState.RELEASE
        if not self._envelope:
            self.level = 0

    def advance(self, ms: int) -> None:
        blocks, self._samples = divmod(
            self._samples + ms * self._synthesizer.sample_rate / 1000, _BLOCK
        )
        for _ in range(int(blocks)):
            if self.state is EnvelopeState.SUSTAIN or not self.level:
                break
            self._step()

    @property
    def _envelope(self) -> Any:
        return getattr(self._note, "envelope", None) or self._synthesizer.envelope

    def _step(self) -> None:
        envelope = self._envelope
        if not envelope:
            self.level = 0.0 if self.state is EnvelopeState.RELEASE else 1.0
            self.state = EnvelopeState.SUSTAIN
            return
        peak = envelope.attack_level
        held = peak * envelope.sustain_level
        if self.state is EnvelopeState.ATTACK:
            goal, distance, seconds, then = peak, peak, envelope.attack_time, EnvelopeState.DECAY
        elif self.state is EnvelopeState.DECAY:
            goal, distance, seconds = held, peak - held, envelope.decay_time
            then = EnvelopeState.SUSTAIN
        else:
            goal, distance, seconds, then = 0, held or peak, envelope.release_time, self.state
        step = distance * _BLOCK / (seconds * self._synthesizer.sample_rate) if seconds else 1
        if self.state is EnvelopeState.ATTACK:
            self.level = min(goal, self.level + step)
        else:
            self.level = max(goal, self.level - step)
        if self.level == goal:
            self.state = then

    def _shape(self) -> tuple[float, bytes]:
        note, cycle = self._note, memoryview(self._waveform)
        if isinstance(note, int):
            return 440 * 2 ** ((note - 69) / 12), cycle.tobytes()
        if note.waveform is not None:
            cycle = memoryview(note.waveform)
            start = min(max(0, int(note.waveform_loop_start)), len(cycle) - 1)
            cycle = cycle[start : max(start + 1, int(note.waveform_loop_end))]
        return note.frequency * 2 ** min(12, max(-12, note.bend)), cycle.tobytes()

    def voice(self) -> Voice | None:
        """None once it is silent, and for a pitch that the sample rate cannot carry."""
        shape = self._shape()
        loudness = min(1, abs(getattr(self._note, "amplitude", 1)))
        is_carried = self.level and 0 < shape[0] <= self._synthesizer.sample_rate / 2
        return Voice(self, shape, _HEADROOM * self.level * loudness) if is_carried else None

    def message(self) -> tuple[str, list[object]]:
        hz, cycle = self._shape()
        return "wave", [hz, encode(cycle)]
