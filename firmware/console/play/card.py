"""The card that a result is written on."""

from __future__ import annotations

from console import colors
from console.engine.text import COLUMNS, Text, fit
from console.engine.tiles import Box
from console.ui.page import FOOTER, Page


class Card:
    """It keeps within the game's `span` if its lines do, and has `extra` pixels of room below."""

    def __init__(
        self,
        scene: Page,
        lines: list[tuple[str, int]],
        span: tuple[int, int] | None,
        extra: int,
    ) -> None:
        left, right = span or (0, scene.width)
        longest = min(COLUMNS, max([len(text) for text, _ in lines]))
        scale = 2 if 12 * len(lines[0][0]) + 4 <= right - left else 1
        wanted = max(6 * longest + 10, 6 * scale * len(lines[0][0]) + 10, 96)
        width = min(scene.width, max(6 * longest + 4, min(wanted, right - left)))
        height = 8 * scale + 9 * len(lines) + extra + 5
        x = max(0, min(scene.width - width, (left + right - width) // 2))
        self.middle = x + width // 2
        self.top = y = max(0, (scene.height - FOOTER - height) * 3 // 5)
        self.crest = self.middle if y > 8 else max(8, x)  # Where an award hides no word.
        scene.add(Box(x, y, width, height, lines[0][1]))
        scene.add(Box(x + 1, y + 1, width - 2, height - 2, colors.NIGHT))
        y += 7
        for index, (text, color) in enumerate(lines):
            text, size = fit(text, COLUMNS), 1 if index else scale
            left = self.middle - 3 * size * len(text) + 1
            scene.add(Text(left, y, text, color, len(text), scale=size))
            y += 9 if index else 8 * scale + 3
        self.free = y  # Where the room below begins.
