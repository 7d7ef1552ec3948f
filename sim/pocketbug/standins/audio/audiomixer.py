"""`audiomixer`. The desktop does the mixing, in mono. Desktop engine only."""

from collections.abc import Iterator
from typing import Any

from ..host import _clock
from . import _playback, _sources

__all__ = ("Mixer", "MixerVoice")


class MixerVoice:
    def __init__(self) -> None:
        self.loop = False
        self.panning = 0.0
        self._level = 1.0
        self._mixer: Mixer | None = None
        self._playback: _playback.Playback | None = None

    @property
    def level(self) -> float:
        return self._level

    @level.setter
    def level(self, level: float) -> None:
        if not isinstance(level, int | float):
            raise TypeError(f"level must be of type BlockInput, not {type(level).__name__}")
        self._level = float(level)

    @property
    def playing(self) -> bool:
        _clock.poll()
        return bool(self._playback and not self._playback.is_over)

    def play(self, sample: Any, *, loop: bool = False) -> None:
        if self._mixer and hasattr(sample, "voices"):
            self._mixer._check_match(sample)
        self.stop()
        self._playback, self.loop = _playback.Playback(sample, self, loop), loop

    def stop(self, voice: int = 0) -> None:
        if self._playback:
            self._playback.source.output = None
        self._playback = None

    def end(self) -> None:
        self.loop = False

    def is_audible(self) -> bool:
        return bool(self._mixer and self._mixer.output and self._mixer.output.is_audible())


class Mixer(_sources.Source):
    def __init__(
        self,
        *,
        voice_count: int = 2,
        buffer_size: int = 1024,
        channel_count: int = 2,
        bits_per_sample: int = 16,
        samples_signed: bool = True,
        sample_rate: int = 8000,
    ) -> None:
        if not 1 <= voice_count <= 255:
            raise ValueError("voice_count must be 1-255")
        if channel_count not in (1, 2):
            raise ValueError("channel_count must be 1-2")
        if sample_rate < 1:
            raise ValueError("sample_rate must be >= 1")
        if bits_per_sample not in (8, 16):
            raise ValueError("bits_per_sample must be 8 or 16")
        self.sample_rate, self.channel_count = sample_rate, channel_count
        self.bits_per_sample, self.is_signed = bits_per_sample, bool(samples_signed)
        self.voice = tuple(MixerVoice() for _ in range(voice_count))
        for voice in self.voice:
            voice._mixer = self

    @property
    def playing(self) -> bool:
        self.check_alive()
        return any(voice.playing for voice in self.voice)

    def play(self, sample: Any, *, voice: int = 0, loop: bool = False) -> None:
        self._voice(voice).play(sample, loop=loop)

    def stop_voice(self, voice: int = 0) -> None:
        self._voice(voice).stop()

    def deinit(self) -> None:
        for voice in self.voice:
            voice.stop()
        super().deinit()

    def advance(self, playback: _playback.Playback, ms: int) -> None:
        for _, playing in self._busy():
            playing.advance(ms)

    def voices(self, playback: _playback.Playback) -> Iterator[_playback.Voice]:
        for voice, playing in self._busy():
            yield from playing.voices(min(1, max(0, voice.level)))

    def _busy(self) -> Iterator[tuple[MixerVoice, _playback.Playback]]:
        for voice in self.voice:
            if voice._playback and not voice._playback.is_over:
                voice._playback.loop = bool(voice.loop)
                yield voice, voice._playback

    def _voice(self, number: int) -> MixerVoice:
        self.check_alive()
        if not 0 <= number < len(self.voice):
            raise ValueError("Invalid voice")
        return self.voice[number]

    def _check_match(self, sample: Any) -> None:
        """A mixer converts nothing, except mono to stereo."""
        faults = {
            "sample_rate": sample.sample_rate != self.sample_rate,
            "channel_count": sample.channel_count > self.channel_count,
            "bits_per_sample": sample.bits_per_sample != self.bits_per_sample,
            "signedness": sample.is_signed != self.is_signed,
        }
        for name, is_wrong in faults.items():
            if is_wrong:
                raise ValueError(f"The sample's {name} does not match")
