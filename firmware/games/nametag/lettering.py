"""Sets the name and the second line as large as the card allows, each on one line or two."""

from __future__ import annotations

from micropython import const

from .font import Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Palette

    from .page import Page

# Each is a size and a scale. The tallest come first, since the first that fits is taken.
_SIZES = const(((21, 3), (15, 3), (21, 2), (15, 2), (21, 1), (15, 1), (10, 1), (7, 1)))
_WIDTH = const(154)
_GAP = const(2)


def write(
    page: Page, folder: str, texts: list[str], ink: Palette, top: int, height_left: int
) -> None:
    name, second_line = texts
    with open(folder + "/font.bmp", "rb") as file:
        parts = [_Lettering(file, second_line, _SIZES[-2:], 28)] if second_line else []
        height_left -= parts[0].height() + _GAP if parts else 0
        parts.insert(0, _Lettering(file, name, _SIZES, height_left))
        top += (height_left - parts[0].height()) // 2
        for part in parts:
            part.add_to(page, ink, top)
            top += part.height() + _GAP


def _ways_to_break(text: str) -> list[list[str]]:
    """Keep it whole, or else break it after a space or a hyphen, as evenly as can be."""
    ends = [at + 1 for at, char in enumerate(text[:-1]) if char in " -"]
    ends.sort(key=lambda end: abs(2 * end - len(text) - 1))
    return [[text]] + [[text[:end].rstrip(" "), text[end:]] for end in ends[:2]]


class _Lettering:
    def __init__(
        self, file: Any, text: str, sizes: tuple[tuple[int, int], ...], height_left: int
    ) -> None:
        ways = _ways_to_break(text)
        fonts: dict[int, Font] = {}
        has_tall_accents = any([0xC0 <= code <= 0xDE for code in map(ord, text)])
        for size, scale in sizes:
            self._scale = scale
            if size not in fonts:
                fonts[size] = Font(file, size)
            self._font = font = fonts[size]
            self._rise = font.ascent if has_tall_accents else size + 1
            for self._lines in ways:
                if self.height() <= height_left:
                    if max(map(font.width_of, self._lines)) * self._scale <= _WIDTH:
                        return
        self._lines = [text[: len(text) // 2], text[len(text) // 2 :]]

    def height(self) -> int:
        return (self._rise + self._font.descent) * self._scale * len(self._lines)

    def add_to(self, page: Page, ink: Palette, top: int) -> None:
        font, scale = self._font, self._scale
        for text in self._lines:
            page.add_picture(font.picture_of(text, scale), ink, top, font.ascent - self._rise, text)
            top += (self._rise + font.descent) * scale
