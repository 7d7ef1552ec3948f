"""What the wearer chooses: the colours, the light pattern and the words."""

from __future__ import annotations

import os
from binascii import crc32

from console.api import colors, load, save

from . import LINK, MAX_LINK_BYTES, NAME

_PATHS = ("/nametag.txt", "/nametag.txt.txt")  # Windows hides the ending that it adds.
# Saves hold places in THEMES and PATTERNS, so add at the end.
# A theme is a name, and the colours of the bands, the card, the letters and the lights.
THEMES = (
    ("Red", colors.RED, colors.WHITE, colors.NIGHT, 0xFF0000),
    ("Blue", colors.BLUE, colors.WHITE, colors.NIGHT, 0x0040FF),
    ("Green", colors.MOSS, 0xE6F5D0, colors.PINE, 0x00FF20),
    ("Sunny", 0xE06A14, colors.YELLOW, 0x4A2408, 0xFF8000),
    ("Pink", 0xE0408C, 0xFFE4EE, 0x5A1040, 0xFF2080),
    ("Neon", 0x8A38D0, colors.NIGHT, colors.CYAN, 0xA000FF),
    ("Night", colors.SLATE, colors.NIGHT, colors.YELLOW, 0xFFC020),
)
PATTERNS = ("Glow", "Rainbow", "Sweep", "Heartbeat", "Steady", "Off")
_GLOW, _RAINBOW, _SWEEP, _HEARTBEAT, _STEADY, _OFF = range(6)
_HEART = b"\x08\x06\x03\x08\x06\x04\x02\x01\x01\x01\x01\x01\x01\x01"
_HUES = (0xFF0000, 0xFFFF00, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFF00FF)


def blend(color: int, other: int, eighths: int) -> int:
    """Go so many eighths of the way to the other, in small integers, which make no garbage."""
    red_blue = (color & 0xFF00FF) * (8 - eighths) + (other & 0xFF00FF) * eighths
    green = (color & 0xFF00) * (8 - eighths) + (other & 0xFF00) * eighths
    return red_blue >> 3 & 0xFF00FF | green >> 3 & 0xFF00


def lights_on(pattern: int, ms: int) -> int:
    return abs(ms // 130 % 10 - 5) if pattern == _SWEEP else 0 if pattern == _OFF else 5


def light_color(pattern: int, color: int, ms: int) -> int:
    if pattern == _GLOW:
        return blend(color, 0, abs(ms // 200 % 12 - 6))
    if pattern == _HEARTBEAT:
        return blend(0, color, _HEART[ms // 80 % len(_HEART)])
    if pattern == _RAINBOW:
        return blend(_HUES[ms // 800 % 6], _HUES[(ms // 800 + 1) % 6], ms // 100 % 8)
    return color


def _fits(link: str) -> bool:
    return len(link.encode()) <= MAX_LINK_BYTES


def _read_file() -> tuple[list[str], str]:
    for path in _PATHS:
        try:
            os.stat(path)
        except OSError:
            continue
        from .text_file import read

        return read(path)
    return [], ""


class Words:
    """They come from the file or the keyboard, whichever was changed last."""

    def __init__(self) -> None:
        self.texts = load("texts", "\n\n").split("\n")
        self.from_file, self.problem = _read_file()
        # A board has no clock to date things by, so a file is new if it says something new.
        mark = crc32("\n".join(self.from_file).encode()) & 0xFFFFFF
        if mark != load("file", 0) and (self.from_file or not self.problem):
            save("file", mark or None)
            save("typed", None)
        self.from_file = self._usable(self.from_file)
        is_typed = load("typed", False)
        if self.from_file and is_typed:
            self.problem = ""
        elif self.from_file:
            self.use_file()

    def use_file(self) -> None:
        save("typed", None)
        self._keep(self.from_file)

    def type_in(self, field: int, text: str) -> bool:
        """Return whether it is a change."""
        texts = self._usable(self.texts[:field] + [text] + self.texts[field + 1 :])
        if texts == self.texts:
            return False
        save("typed", True)
        self._keep(texts)
        return True

    def _usable(self, texts: list[str]) -> list[str]:
        """A link that is too long leaves the old one."""
        old = self.texts[LINK]
        return texts[:LINK] + [old] if texts and old and not _fits(texts[LINK]) else texts

    def _keep(self, texts: list[str]) -> None:
        coded, self.texts = self.to_encode(), texts
        if self.to_encode() != coded:
            save("code", None)
        kept = "\n".join(texts if _fits(texts[LINK]) else texts[:LINK] + [""])
        if kept != load("texts", ""):
            save("texts", kept, now=True)

    def to_encode(self) -> bytes:
        return (self.texts[LINK] or self.texts[NAME]).encode()
