"""`audiocore`: samples in memory and in WAV files. Desktop engine only."""

import struct
from array import array
from functools import lru_cache
from typing import Any

from . import _sources

__all__ = ("RawSample", "WaveFile")

_PCM, _EXTENSIBLE = 1, 0xFFFE
_FORMAT = struct.Struct("<4s4x8sIHH10xH")
_LONGEST_FORMAT = 40


@lru_cache(16)
def _left_channel(data: bytes, kind: str, channels: int) -> bytes:
    middle, gain = {"B": 128, "H": 32768}.get(kind, 0), 256 if kind in "bB" else 1
    return array("h", [(n - middle) * gain for n in array(kind, data)[::channels]]).tobytes()


class RawSample(_sources.Recording):
    def __init__(
        self,
        buffer: "array[int] | bytearray",
        *,
        channel_count: int = 1,
        sample_rate: int = 8000,
        single_buffer: bool = True,
    ) -> None:
        self._buffer = memoryview(buffer)
        if self._buffer.format not in "hHbB":
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b' or 'B'")
        self.bits_per_sample = 8 * self._buffer.itemsize
        self.is_signed = self._buffer.format.islower()
        self.channel_count = channel_count
        self.sample_rate = sample_rate

    @property
    def samples(self) -> bytes:
        """The program may write to its buffer while it plays."""
        return _left_channel(self._buffer.tobytes(), self._buffer.format, self.channel_count)


class WaveFile(_sources.FileRecording):
    def __init__(self, file: Any, buffer: Any = None, /) -> None:
        data = self._read(file)
        if buffer is not None and not 8 <= memoryview(buffer).nbytes <= 1024:
            raise ValueError("buffer length must be 8-1024")
        riff, wave, size, encoding, channels, bits = _FORMAT.unpack_from(data.ljust(_FORMAT.size))
        if riff + wave != b"RIFFWAVEfmt ":
            raise ValueError("Invalid file")
        if size > _LONGEST_FORMAT:
            raise ValueError("Invalid format chunk size")
        expected = _EXTENSIBLE if size == _LONGEST_FORMAT else _PCM
        if encoding != expected or channels > 2 or bits > 16:
            raise ValueError("Format not supported")
        self._decode(data, ("WAV", "WAVEX"), OSError(5, "Input/output error"))
        self.bits_per_sample, self.is_signed = bits, bits > 8
