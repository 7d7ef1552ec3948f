"""`audiocore`: samples go to the desktop whole. Desktop engine only."""

import base64
import wave
from array import array
from typing import IO

from . import _clock, _files
from ._link import send
from ._speaker import Output


class RawSample:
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
        self.channel_count = channel_count
        self.sample_rate = sample_rate
        self.output: Output | None = None

    def start(self, output: Output, loop: bool) -> int | None:
        """Return how long it plays, or None for ever."""
        kind = self._buffer.format
        middle = {"B": 128, "H": 32768}.get(kind, 0)
        gain = 256 if kind in "bB" else 1
        mono = self._buffer[:: self.channel_count]
        if output.is_audible():
            data = array("h", [(value - middle) * gain for value in mono]).tobytes()
            send("sample", [_clock.now, self.sample_rate, loop, base64.b64encode(data).decode()])
        return None if loop else len(mono) * 1000 // self.sample_rate

    def deinit(self) -> None:
        self._buffer = memoryview(b"")

    def __enter__(self) -> "RawSample":
        return self

    def __exit__(self, *error: object) -> None:
        self.deinit()


class WaveFile(RawSample):
    def __init__(self, file: str | IO[bytes], buffer: object = None) -> None:
        try:
            with wave.open(_files.open_file(file, "rb") if isinstance(file, str) else file) as wav:
                channels, width, rate, frames = wav.getparams()[:4]
                data = wav.readframes(frames)
        except (wave.Error, EOFError):
            raise ValueError("Invalid file") from None
        if width > 2:
            raise ValueError("Format not supported")
        samples = array("B" if width == 1 else "h", data)
        super().__init__(samples, channel_count=channels, sample_rate=rate)
