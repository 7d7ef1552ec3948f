"""Notes as people write them, packed for the speaker."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

_SCALE = const(b"C D EF G A B")
_LONGEST_MS = const(0xFFFF)
_HOUR_MS = const(3_600_000)
_BEAT = const(1680)  # Parts of a beat: it divides by 2 to 8, 10, 12 and 16.


def _words(notes: str) -> Iterator[bytes]:
    """A line's at a time, to spare the heap. A board would look each str up among its names."""
    for line in notes.encode().split(b"\n"):
        yield from line.split()


def tune(notes: str, ms: int = 60) -> bytes:
    """Pack notes such as "C5 F#5 - Bb4:2": a dash rests, and :2, :1.5 or :1/3 times `ms`."""
    packed = bytearray()
    known: dict[bytes, bytes] = {}  # Songs repeat themselves, and reading a word is slow.
    owed = 0  # What rounding has left over, so that it never pulls two voices apart.
    for word in _words(notes):
        note = known.get(word, b"")
        if not note:
            name, _, length = word.partition(b":")
            parts = int((_parts(length, word) if length else _BEAT) * ms)
            left, owed = divmod(parts + owed, _BEAT)
            if left > _HOUR_MS:
                raise ValueError("not a length: " + word.decode("utf-8"))
            if b">" in name or b"~" in name:
                from console.engine import slides

                note = slides.pack(name, word, left, _pitch, _held)
            else:
                note = _held(0 if name == b"-" else _pitch(name, word), left)
            known[word] = b"" if parts % _BEAT else note
        packed.extend(note)
    return bytes(packed)


def song(notes: str, ms: int = 150) -> list[bytes]:
    """Voices are parted by |. Each loops by itself, so a short one repeats under a long one."""
    voices = [voice for voice in [tune(part, ms) for part in notes.split("|")] if voice]
    if not 1 <= len(voices) <= 4:
        raise ValueError(f"a song has 1 to 4 voices, parted by |; this has {len(voices)}")
    return voices


def _held(pitch: int, ms: int) -> bytes:
    note = b""
    while (span := min(ms, _LONGEST_MS)) > 0:
        note += bytes((pitch, span >> 8, span & 0xFF))
        ms -= span
    return note


def _pitch(name: bytes, word: bytes) -> int:
    sign, step = name[1:-1], _SCALE.find(name[:1])
    if len(name) < 2 or step < 0 or name[-1] not in b"012345678" or sign.strip(b"#") not in b"b":
        raise ValueError("not a note: " + word.decode("utf-8"))
    return 12 + 12 * int(name[-1:]) + step + sign.count(b"#") - sign.count(b"b")


def _parts(length: bytes, word: bytes) -> int:
    above, _, below = length.partition(b"/")
    try:
        beats = float(above) / int(below or 1)
    except (ValueError, ZeroDivisionError):
        beats = -1
    if not 0 <= beats < 100_000:
        raise ValueError("not a length: " + word.decode("utf-8"))
    return round(beats * _BEAT)
