"""What samples, decoders and mixers share. Desktop engine only."""

import io
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeVar

from ..files import _files
from ._playback import Playback, Voice

_Self = TypeVar("_Self", bound="Source")


class Source:
    sample_rate: int
    channel_count: int
    bits_per_sample = 16
    is_signed = True
    output: Any = None
    _is_alive = True

    @property
    def frame_count(self) -> int | None:
        """None if it never ends."""
        return None

    def start(self, output: object, loop: bool) -> None:
        self.check_alive()
        self.output = output

    def advance(self, playback: Playback, ms: int) -> None:
        """Time has passed while it played."""

    def voices(self, playback: Playback) -> Iterator[Voice]:
        raise NotImplementedError

    def check_alive(self) -> None:
        if not self._is_alive:
            raise ValueError("Object has been deinitialized and can no longer be used.")

    def deinit(self) -> None:
        self._is_alive = False

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.deinit()


class Recording(Source):
    """Its `samples` are the left channel's, in 16 bits: the speaker is on that one."""

    @property
    def samples(self) -> bytes:
        raise NotImplementedError

    @property
    def frame_count(self) -> int:
        return len(self.samples) // 2

    def voices(self, playback: Playback) -> Iterator[Voice]:
        yield Voice(playback, (playback.loop, self.samples), 1)


class FileRecording(Recording):
    _file: Any
    _samples = b""

    @property
    def samples(self) -> bytes:
        """A board reads as it plays, so closing the file ends the sound."""
        return b"" if self._file.closed else self._samples

    def _read(self, file: Any) -> bytes:
        file = _files.open_file(file, "rb") if isinstance(file, str) else file
        if not hasattr(file, "read") or not isinstance(file.read(0), bytes):
            raise TypeError("file must be a file opened in byte mode")
        self._file = file
        file.seek(0)
        return bytes(file.read())

    def _decode(self, data: bytes, formats: tuple[str, ...], failure: Exception) -> None:
        decoded = _decode(data, formats)
        if not decoded:
            raise failure
        self._samples, self.sample_rate, self.channel_count = decoded


@lru_cache(16)  # A game opens the same effect for every shot.
def _decode(data: bytes, formats: tuple[str, ...]) -> tuple[bytes, int, int] | None:
    import soundfile  # Slow to load, and most programs play no file.

    try:
        with soundfile.SoundFile(io.BytesIO(data)) as sound:
            if sound.format not in formats:
                return None
            frames = sound.read(dtype="int16", always_2d=True)
            return frames[:, 0].tobytes(), sound.samplerate, sound.channels
    except soundfile.SoundFileError:
        return None
