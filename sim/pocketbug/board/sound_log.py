"""What has been heard of a board, from its engine's messages."""

import math
from typing import Any

_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_DRUM_GAIN = 0.5


def _name(midi: int) -> str:
    return f"{_NAMES[midi % 12]}{midi // 12 - 1}"


class SoundLog:
    """The console plays its effects by number, and its music on `synthio.Note` objects."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self.music: list[str] = []
        self.is_running = False
        self._sounding: dict[int, int] = {}  # The pitch of each Note that can be heard.

    def hear(self, kind: str, value: Any, is_console: bool) -> None:
        if kind == "note" and value & 0xFF:
            self.notes.append(_name(value >> 8 & 0xFF))
        elif kind == "long_tone" and is_console:
            self._hear_noise(*value)
        elif kind in ("tone", "long_tone"):
            self._hear_tone(self.music if is_console else self.notes, *value)
        elif kind in ("playing", "silence", "started"):
            self.is_running = kind == "playing"
            self._sounding.clear()

    def _hear_noise(self, voice: int, hz: float, gain: float, peak: int) -> None:
        """A song's drums are softer than an effect. A slide of noise counts once."""
        log = self.music if gain < _DRUM_GAIN else self.notes
        if peak and log[-1:] != ["noise"]:
            log.append("noise")

    def _hear_tone(self, log: list[str], voice: int, hz: float, gain: float, peak: int) -> None:
        before = self._sounding.pop(voice, None)
        if hz and gain and peak:
            midi = self._sounding[voice] = max(0, round(69 + 12 * math.log2(hz / 440)))
            if midi != before:
                log.append(_name(midi))
