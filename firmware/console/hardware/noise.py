"""Noise, which is a random wave played slowly. Importing this module lets the speaker play it."""

from __future__ import annotations

from array import array

import synthio
from micropython import const

from console.hardware.sound import NOISE, speaker

__all__ = ("NOISE", "drum")

_SAMPLES = const(256)
_FOUR_OCTAVES = const(48)  # This much lower, the wave repeats too seldom to be heard as a pitch.

_wave = array("h", bytes(2 * _SAMPLES))
_height = 0  # The volume that the wave was last made for.


class Noise:
    def __init__(self, loudness: float, envelope: synthio.Envelope | None = None) -> None:
        self._note = synthio.Note(
            frequency=1, waveform=_wave, amplitude=loudness, envelope=envelope
        )

    def at(self, pitch: int) -> synthio.Note:
        """Its note, tuned to a MIDI number and ready to be pressed."""
        _fit_volume()
        self._note.frequency = synthio.midi_to_hz(max(0, pitch - _FOUR_OCTAVES))
        return self._note


def drum() -> Noise:
    """The noise of a song's drums, which is softer than an effect and dies away quickly."""
    envelope = synthio.Envelope(
        attack_time=0, decay_time=0.08, sustain_level=0.1, release_time=0.02
    )
    return Noise(0.2, envelope)


def _fit_volume() -> None:
    global _height
    if _height != speaker.amplitude:
        _height, seed = speaker.amplitude, 1
        for index in range(_SAMPLES):
            seed = seed * 157 % 32363
            _wave[index] = _height if seed & 64 else -_height


_fit_volume()
speaker.noise = Noise(0.8).at
