"""Plays what the board plays. With no audio device, it stays silent."""

import base64
import io
import os
import wave
from array import array
from functools import cache
from typing import Any

import pygame

_RATE = 44100
_LOUDNESS = 0.5


def _sound(samples: bytes, rate: int) -> pygame.mixer.Sound:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, rate, 0, "NONE", ""))
        wav.writeframes(samples)
    file.seek(0)
    return pygame.mixer.Sound(file=file)


@cache
def _square_wave(midi: int) -> pygame.mixer.Sound:
    pitch = 440 * 2 ** ((midi - 69) / 12)
    cycles = max(1, round(pitch / 10))  # Whole cycles, so that it loops without a click.
    count = round(cycles * _RATE / pitch)
    samples = array("h", [20000 if 2 * cycles * n // count % 2 else -20000 for n in range(count)])
    return _sound(samples.tobytes(), _RATE)


def _open_mixer() -> bool:
    """With no device, ALSA writes a page to standard error, past Python's streams."""
    standard_error = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            pygame.mixer.init(_RATE, buffer=512)
    except (pygame.error, NotImplementedError):
        return False
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)
    return True


class Speaker:
    def __init__(self) -> None:
        self.muted = False
        self.works = _open_mixer()

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        self.hear("silence", None)

    def hear(self, kind: str, value: Any) -> None:
        if not self.works:
            return
        if kind in ("silence", "started"):
            pygame.mixer.stop()
        elif kind == "note" and not self.muted:
            sound, level = _square_wave(value >> 8 & 0xFF), value & 0xFF
            sound.stop()
            if level:
                sound.set_volume(_LOUDNESS * level / 255)
                sound.play(loops=-1)
        elif kind == "sample" and not self.muted:
            _, rate, loops, encoded = value
            samples = base64.b64decode(encoded)
            if samples:
                repeats = max(1, rate // 2 // len(samples)) if loops else 1
                sound = _sound(samples * repeats, rate)
                sound.set_volume(_LOUDNESS)
                sound.play(loops=-1 if loops else 0)
