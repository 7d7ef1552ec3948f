"""Notes that slide, such as C4>C6, and notes of noise, such as ~C4.

A slide is packed as a run of short notes, so the speaker needs to know nothing of it. This is
loaded only when a tune has such a note.
"""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

_FRAME_MS = const(17)  # The speaker starts at most one note in a frame.


def pack(
    name: bytes,
    word: bytes,
    ms: int,
    pitch_of: Callable[[bytes, bytes], int],
    held: Callable[[int, int], bytes],
) -> bytes:
    added = 0
    if name[:1] == b"~":
        from console.hardware.noise import NOISE

        name, added = name[1:], NOISE
    start, arrow, end = name.partition(b">")
    first = pitch_of(start, word)
    rise = pitch_of(end, word) - first if arrow else 0
    if not rise:
        return held(first + added, ms)
    steps = max(2, min(abs(rise) + 1, ms // _FRAME_MS))
    packed = b""
    for step in range(steps):
        pitch = first + rise * step // (steps - 1)
        packed += held(pitch + added, ms * (step + 1) // steps - ms * step // steps)
    return packed
