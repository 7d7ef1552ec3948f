"""Board profiles. Each module here is named after a `board.board_id` and has a PROFILE."""

from __future__ import annotations

import board

from console import TYPE_CHECKING, files, loader

if TYPE_CHECKING:
    from collections.abc import Callable

    from analogio import AnalogIn
    from audioio import AudioOut
    from audiopwmio import PWMAudioOut
    from busio import I2C
    from digitalio import DigitalInOut
    from keypad import Keys, ShiftRegisterKeys
    from microcontroller import Pin

_SHORT_NAMES = {"pimoroni_picosystem": "picosystem"}


class Profile:
    """What a board has. `buttons` says which button each key number is."""

    def __init__(
        self,
        keys: Keys | ShiftRegisterKeys,
        buttons: tuple[int, ...],
        *,
        stick: tuple[AnalogIn, AnalogIn] | None = None,
        pen: tuple[AnalogIn, AnalogIn] | None = None,
        audio: AudioOut | PWMAudioOut | None = None,
        speaker_enable: DigitalInOut | None = None,
        neopixels: DigitalInOut | None = None,
        accelerometer: Callable[[], I2C] | None = None,
        light: Pin | None = None,
        nvm_appends: bool = False,
    ) -> None:
        self.keys = keys
        self.buttons = buttons
        self.stick = stick
        self.pen = pen
        self.audio = audio
        self.speaker_enable = speaker_enable
        self.neopixels = neopixels
        self.accelerometer = accelerometer
        self.light: Pin | AnalogIn | None = light
        self.nvm_appends = nvm_appends  # Whether erased bytes of nvm are written without an erase.


def _load() -> Profile:
    name = _SHORT_NAMES.get(board.board_id, board.board_id)
    if not files.has_code("/console/boards/" + name):
        raise RuntimeError(
            "Pocketbug has no profile for this board. To add one, copy /console/boards/palm.py to "
            + name
            + ".py and put in your pins."
        )
    loaded: Profile = loader.load("console.boards." + name, "PROFILE")
    loader.unload("console.boards." + name)
    return loaded


profile = _load()
