"""The card that a result is written on."""

from __future__ import annotations

from console import colors
from console.engine.text import COLUMNS, Text, fit
from console.engine.tiles import Box
from console.ui.page import FOOTER, Page


class Card:
    """The card stays within the game's `span` if its lines fit, and has `extra` pixels below them.

    The title is large if it fits, and so is a figure straight after it.
    """

    def __init__(
        self,
        scene: Page,
        lines: list[tuple[str, int]],
        span: tuple[int, int] | None,
        extra: int,
    ) -> None:
        left, right = span or (0, scene.width)
        room = scene.height - FOOTER - extra - 10
        scales = [1] * len(lines)
        for index, (text, _) in enumerate(lines[:2]):
            is_heading = not index or "0" <= text[:1] <= "9"
            has_room = 12 * len(text) + 4 <= right - left and 9 * sum(scales) + 8 <= room
            scales[index] += is_heading and has_room
        gap = max(1, min(3, (room - 8 * sum(scales)) // len(lines)))
        widest = max([6 * scale * len(line[0]) for line, scale in zip(lines, scales)])
        width = min(scene.width, max(widest + 4, min(max(widest + 12, 96), right - left)))
        height = 8 * sum(scales) + gap * len(lines) + extra + 10
        x = max(0, min(scene.width - width, (left + right - width) // 2))
        self.middle = x + width // 2
        self.top = y = max(0, (scene.height - FOOTER - height) * 3 // 5)
        self.crest = self.middle if y > 8 else max(8, x)  # The x at which an award hides no word.
        scene.add(Box(x, y, width, height, lines[0][1]))
        scene.add(Box(x + 1, y + 1, width - 2, height - 2, colors.NIGHT))
        y += 7
        for (text, color), scale in zip(lines, scales):
            text = fit(text, COLUMNS)
            left = self.middle - 3 * scale * len(text) + 1
            scene.add(Text(left, y, text, color, len(text), scale=scale))
            y += 8 * scale + gap
        self.free = y  # Where the room below begins.
