"""Reports each note with its waveform and its envelope, for js/speaker.js to play."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_send = __import__("_pipe").send
_board = __import__("_standins")
_SQUARE = (32767, -32767)
_ENVELOPE = ("attack_time", "decay_time", "release_time", "attack_level", "sustain_level")


def report(synthesizer: "Any", note: "Any", is_pressed: bool) -> None:
    is_midi = isinstance(note, int)
    key = note if is_midi else id(note)
    if not is_pressed:
        _send("release", key)
    elif _board.amplifier_is_on():  # While the output is stopped, the page keeps it silent.
        wave = getattr(note, "waveform", None) or synthesizer._waveform or _SQUARE
        envelope = getattr(note, "envelope", None) or synthesizer.envelope
        voice = {
            "key": key,
            "hz": _board.midi_to_hz(note) if is_midi else note.frequency,
            "amplitude": getattr(note, "amplitude", 1),
            "wave": list(wave),
            "envelope": envelope and [getattr(envelope, name) for name in _ENVELOPE],
        }
        _send("press", voice)
