"""Notes as people write them, packed for the speaker."""

from __future__ import annotations

from micropython import const

_SCALE = const(b"C D EF G A B")
_LONGEST_MS = const(0xFFFF)
_HOUR_MS = const(3_600_000)
_BEAT = const(1680)  # A beat has this many parts, which divides by 2 to 8, 10, 12 and 16.


def tune(notes: str, ms: int = 60) -> bytes:
    """Pack notes such as "C5 F#5 - Bb4:2": a dash rests, and :2, :1.5 or :1/3 times `ms`."""
    packed = bytearray()
    known: dict[bytes, bytes] = {}  # Songs repeat themselves, and reading a word is slow.
    owed = 0  # Rounding errors are carried over, so that two voices never drift apart.
    # A line at a time spares the heap. Words are bytes, since a board looks up each new str.
    for line in notes.encode().split(b"\n"):
        for word in line.split():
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
    voices = []
    for part in notes.split("|"):  # A comprehension would be one more call on a small stack.
        if voice := tune(part, ms):
            voices.append(voice)
    if not 1 <= len(voices) <= 4:
        raise ValueError(f"a song has 1 to 4 voices, parted by |; this has {len(voices)}")
    return voices


def _held(pitch: int, ms: int) -> bytes:
    note = b""
    while ms > _LONGEST_MS:
        note, ms = note + bytes((pitch, 0xFF, 0xFF)), ms - _LONGEST_MS
    return note + bytes((pitch, ms >> 8, ms & 0xFF)) if ms > 0 else note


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
