"""Plays what the stand-in `_playback` gives out. With no audio device, it is silent."""

import base64
import os
from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

_RATE = 44100
_CHANNELS = 64
_LOUDNESS = 0.5
_LONGEST_S = 600  # More than a drive holds. A mistaken sample rate must not fill the memory.
_LOOP_S = 0.1  # A shorter loop is repeated up to this, so that rounding leaves its pitch alone.


def _sound(samples: NDArray[Any]) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=samples.astype(np.int16).tobytes())


def _decode(encoded: str) -> NDArray[np.int16]:
    return np.frombuffer(base64.b64decode(encoded), np.int16)


def _sample(rate: int, loops: bool, encoded: str) -> pygame.mixer.Sound:
    samples = _decode(encoded)[: _LONGEST_S * rate]
    if loops:
        samples = np.tile(samples, max(1, round(_LOOP_S * rate / len(samples))))
    places = np.linspace(0, len(samples), max(1, round(len(samples) * _RATE / rate)), False)
    return _sound(np.interp(places, np.arange(len(samples)), samples))


@lru_cache(256)
def _wave(hz: float, encoded: str) -> pygame.mixer.Sound:
    cycle, cycles = _decode(encoded), max(1, round(_LOOP_S * hz))
    count = min(round(cycles * _RATE / hz), 10 * _RATE)
    return _sound(cycle[np.arange(count) * cycles * len(cycle) // count % len(cycle)])


def _open_mixer() -> bool:
    """With no device, ALSA writes a page to standard error, past Python's streams."""
    standard_error = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            pygame.mixer.quit()  # It may be open in another format.
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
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
        self._is_held = False
        self._voices: dict[int, tuple[int, float]] = {}  # The channel and the level of each.

    def toggle_mute(self) -> None:
        """Sounds go on unheard, so that music comes back where it would be."""
        self.muted = not self.muted
        for channel, level in list(self._voices.values()):
            self._set_level(channel, level)

    def hold(self, is_held: bool) -> None:
        """While the frames stand still, a note would drone."""
        if self.works and (is_held or self._is_held):
            (pygame.mixer.pause if is_held else pygame.mixer.unpause)()
        self._is_held = is_held

    def hear(self, kind: str, value: Any) -> None:
        if not self.works:
            return
        if kind == "started":
            pygame.mixer.stop()
            self._voices = {}
        elif kind == "sample":
            _, rate, loops, encoded, voice, level = value
            self._play(_sample(rate, loops, encoded), loops, voice, level)
        elif kind == "wave":
            hz, encoded, voice, level = value
            self._play(_wave(hz, encoded), True, voice, level)
        elif kind == "level" and value[0] in self._voices:
            channel = self._voices[value[0]][0]
            self._voices[value[0]] = channel, value[1]
            self._set_level(channel, value[1])
        elif kind == "quiet" and value in self._voices:
            pygame.mixer.Channel(self._voices.pop(value)[0]).stop()

    def _play(self, sound: pygame.mixer.Sound, loops: bool, voice: int, level: float) -> None:
        self.hear("quiet", voice)
        idle = (n for n in range(_CHANNELS) if not pygame.mixer.Channel(n).get_busy())
        if (channel := next(idle, None)) is None:
            return
        others = {number: use for number, use in self._voices.items() if use[0] != channel}
        self._voices = others | {voice: (channel, level)}
        pygame.mixer.Channel(channel).play(sound, -1 if loops else 0)
        self._set_level(channel, level)

    def _set_level(self, channel: int, level: float) -> None:
        pygame.mixer.Channel(channel).set_volume(0 if self.muted else _LOUDNESS * level)
