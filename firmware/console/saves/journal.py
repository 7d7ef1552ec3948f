"""Changes that are appended to the image, on a board that writes to erased nvm without erasing.

An entry is a small image of its own. A power cut while it is written harms nothing before it.
"""

from __future__ import annotations

from console import TYPE_CHECKING
from console.saves import image

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.saves.spans import Memory


def tie(nvm: Memory) -> int:
    """An entry's serial is its image's checksum, so it never counts for a later image."""
    return int.from_bytes(nvm[4:8], "little")


def replay(nvm: Memory, at: int, put: Callable[[str, bytes], object]) -> int:
    """Hand over each change from `at` on, and return where the last whole entry ends."""
    while True:
        length = image.stated_length(nvm[at : at + image.HEADER_SIZE])
        entry = bytes(nvm[at : at + length])
        if image.header(entry) != (image.VERSION, length, tie(nvm)):
            return at
        for key, start, end in image.records(entry, length):
            put(key, entry[start:end])
        at += length
