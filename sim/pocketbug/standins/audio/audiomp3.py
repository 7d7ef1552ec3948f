"""`audiomp3`, decoded by libsndfile. Desktop engine only."""

import math
from array import array
from typing import Any

from . import _playback, _sources

__all__ = ("MP3Decoder",)

_FRAMES_AT_ONCE = 1152


class MP3Decoder(_sources.FileRecording):
    _latest: _playback.Playback | None = None

    def __init__(self, file: Any, buffer: Any = None, /) -> None:
        self.open(file)

    def open(self, filepath: Any, /) -> None:
        self.check_alive()
        self._decode(self._read(filepath), ("MP3",), RuntimeError("Failed to parse MP3 file"))
        self._played = 0
        if self._latest:
            self._latest.frame = 0

    @property
    def file(self) -> Any:
        return self._file

    @file.setter
    def file(self, file: Any) -> None:
        self.open(file)

    @property
    def samples_decoded(self) -> int:
        return self._played * self.channel_count

    @property
    def rms_level(self) -> float:
        """As on a board, the root is taken before the mean."""
        latest = array("h", self._samples[2 * self._played :][: 2 * _FRAMES_AT_ONCE])
        return math.hypot(*latest) / _FRAMES_AT_ONCE / math.sqrt(self.channel_count)

    def advance(self, playback: _playback.Playback, ms: int) -> None:
        self._latest = playback
        self._played = min(int(playback.frame), self.frame_count)
