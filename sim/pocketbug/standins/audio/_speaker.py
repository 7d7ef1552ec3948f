"""What `audioio` and `audiopwmio` share."""

from __future__ import annotations

from .. import DESKTOP, TYPE_CHECKING, desktop_only
from ..host import _clock
from ..host._pipe import config, send_number
from ..pins import _pins

if DESKTOP:
    from ._playback import Playback, Wire
if TYPE_CHECKING:
    from typing import Any

outputs: list[Output] = []


class Output(_pins.Device):
    paused = False

    def __init__(
        self,
        left_channel: _pins.Pin,
        *,
        right_channel: _pins.Pin | None = None,
        quiescent_value: int = 0x8000,
    ) -> None:
        super().__init__(left_channel)
        self._is_wired = left_channel.role in ("dac", "pwm_speaker")
        self._source: Any = None
        outputs.append(self)
        if DESKTOP:
            self._wire = Wire()
            _clock.watchers.append(self._update)

    def is_audible(self) -> bool:
        return self._is_wired and _pins.amplifier_is_on()

    def play(self, sample: Any, *, loop: bool = False) -> None:
        if DESKTOP:
            self.check_alive()
        self.stop()
        send_number("playing", _clock.now)
        if DESKTOP:
            self._wire.playback = Playback(sample, self, loop)
        else:
            sample.start(self, loop)
        self._source = sample

    def stop(self) -> None:
        if self._source:
            self._source.output = None
            send_number("silence", _clock.now)
        self._source = None
        if DESKTOP:
            self._wire.playback, self.paused = None, False

    @property
    def playing(self) -> bool:
        _clock.poll()
        if DESKTOP:
            return bool(self._wire.playback and not self._wire.playback.is_over)
        return self._source is not None

    @desktop_only
    def pause(self) -> None:
        if not self.playing:
            raise RuntimeError("Not playing")
        self.paused = True

    @desktop_only
    def resume(self) -> None:
        self.paused = False

    @desktop_only
    def deinit(self) -> None:
        if self.pins:
            self.stop()
            self._update()
            _clock.watchers.remove(self._update)
        super().deinit()

    @desktop_only
    def _update(self) -> None:
        self._wire.update(not self.paused, config["speaker"] and self.is_audible())
