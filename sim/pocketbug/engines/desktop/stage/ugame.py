"""`ugame`: the display, the buttons and the speaker. Importing it claims their pins."""

from typing import Any

from pocketbug.engines.desktop import notices
from pocketbug.engines.desktop.display import displays
from pocketbug.standins.audio import _speaker, audiocore
from pocketbug.standins.host import _clock, _inputs
from pocketbug.standins.host._pipe import config
from pocketbug.standins.pins import _pins, digitalio, keypad
from pocketbug.standins.pins.analogio import AnalogIn
from pocketbug.standins.system import supervisor

# The K_ constants from the lowest bit, which are also the order of the keys. O and X differ.
_NAMES = {
    "pybadge": "O X START SELECT RIGHT DOWN UP LEFT",
    "pygamer": "X O START SELECT DOWN LEFT RIGHT UP",
    "pimoroni_picosystem": "O X SELECT START DOWN LEFT RIGHT UP",
    "palm": "O X START SELECT RIGHT DOWN UP LEFT",
}
_KEY_PINS = {
    "pimoroni_picosystem": [f"SW_{name}" for name in "A B X Y DOWN LEFT RIGHT UP".split()],
    "palm": [f"BUTTON_{name}" for name in "B A START SELECT RIGHT DOWN UP LEFT".split()],
}
_BITS = {name: 1 << n for n, name in enumerate(_NAMES[config["board_id"]].split())}
_STICK_MIDDLE, _STICK_SLACK = 32767, 15000
_LEANS = {
    ("stick_x", 0): "LEFT",
    ("stick_x", 65535): "RIGHT",
    ("stick_y", 0): "UP",
    ("stick_y", 65535): "DOWN",
}
_RESTART_MS = 2000
_DARK_MS = 500


def _has_pin(name: str) -> bool:
    return f" {name}=" in " " + config["pins"]


def _scanner() -> Any:
    if config["register"]:
        clock, data, latch = (_pins.find("BUTTON_" + name) for name in ("CLOCK", "OUT", "LATCH"))
        count = len(config["register"].split())
        return keypad.ShiftRegisterKeys(
            clock=clock, data=data, latch=latch, key_count=count, value_when_pressed=True
        )
    pins = tuple(map(_pins.find, _KEY_PINS[config["board_id"]]))
    return keypad.Keys(pins, value_when_pressed=False)


class Buttons:
    def __init__(self) -> None:
        self.keys = _scanner()
        self.last_state = 0
        self._start_seen_at: int | None = None
        self._claimed_at, self._pixels_then = _clock.now, _clock.engine.display.pixels
        self._axes: list[tuple[AnalogIn, str, str]] = []
        if _has_pin("JOYSTICK_X"):
            self.joy_x, self.joy_y = (AnalogIn(_pins.find("JOYSTICK_" + axis)) for axis in "XY")
            self._axes = [(self.joy_x, "LEFT", "RIGHT"), (self.joy_y, "UP", "DOWN")]

    def get_pressed(self) -> int:
        """The buttons that have been down at any time since the last call."""
        seen = self.last_state | self._flicks()
        for event in iter(self.keys.events.get, None):
            others = self.last_state & ~(1 << event.key_number)
            self.last_state = others | event.pressed << event.key_number
            seen |= self.last_state
        self._restart_if_held(bool(seen & _BITS["START"]))
        self._warn_if_dark()
        for axis, low, high in self._axes:
            lean = axis.value - _STICK_MIDDLE
            if abs(lean) > _STICK_SLACK:
                seen |= _BITS[low if lean < 0 else high]
        return seen

    def _flicks(self) -> int:
        """A key that stands for the stick can go down and up within one slow frame."""
        leans = {(owner, reading) for owner, reading, down, _ in _inputs.queue if down}
        return sum(_BITS[name] for lean, name in _LEANS.items() if lean in leans)

    def _restart_if_held(self, is_start_down: bool) -> None:
        if not is_start_down:
            self._start_seen_at = None
        elif self._start_seen_at is None:
            self._start_seen_at = _clock.now
        elif _clock.now - self._start_seen_at > _RESTART_MS:
            supervisor.set_next_code_file(None)
            supervisor.reload()

    def _warn_if_dark(self) -> None:
        """A displayio game that only wanted the buttons has lost its screen, as on a board."""
        display = _clock.engine.display
        is_dark = display.pixels == self._pixels_then and _clock.now - self._claimed_at > _DARK_MS
        if is_dark and display.root_group not in (None, display.terminal):
            notices.warn_caller("nothing is drawn: importing ugame turned auto_refresh off")


class Audio:
    """One WAV file at a time. It starts muted."""

    def __init__(self) -> None:
        self.muted = True
        self.mute_pin = None
        if _has_pin("SPEAKER_ENABLE"):
            self.mute_pin = digitalio.DigitalInOut(_pins.find("SPEAKER_ENABLE"))
            self.mute_pin.switch_to_output(False)
        self.audio = _speaker.Output(_pins.find("SPEAKER" if _has_pin("SPEAKER") else "AUDIO"))

    def mute(self, value: bool = True) -> None:
        self.muted = value
        if self.mute_pin:
            self.mute_pin.value = not value

    def play(self, audio_file: Any, loop: bool = False) -> None:
        if not self.muted:
            self.audio.play(audiocore.WaveFile(audio_file), loop=loop)

    def stop(self) -> None:
        self.audio.stop()


def claim() -> dict[str, Any]:
    """The module's contents."""
    display = _clock.engine.display
    contents: dict[str, Any] = {"K_" + name: bit for name, bit in _BITS.items()}
    if config["board_id"] == "pimoroni_picosystem":
        contents |= {"K_Z": _BITS["START"], "battery": AnalogIn(_pins.find("BAT_SENSE"))}
    else:
        displays.rebuilt(auto_refresh=False, has_backlight=False)
    return contents | {"display": display, "buttons": Buttons(), "audio": Audio()}
