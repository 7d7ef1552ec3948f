"""What the buttons do, written in the empty well until the first piece has landed."""

from __future__ import annotations

from micropython import const

from console.api import BaseGame, Text, colors

_LINES = const((("←→", "move"), ("ⒶⒷ", "turn"), ("↓", "faster"), ("↑", "drop")))
_PITCH = const(12)


def add_controls(game: BaseGame, middle: int, top: int, can_hold: bool) -> list[Text]:
    texts = []
    for buttons, verb in _LINES:
        texts.append(Text(middle - 27, top, buttons, colors.YELLOW, len(buttons)))
        texts.append(Text(middle - 9, top, verb, colors.WHITE, len(verb)))
        top += _PITCH
    if can_hold:
        texts.append(Text(middle - 27, top, "SELECT", colors.YELLOW, 6))
        texts.append(Text(middle - 9, top + 9, "hold", colors.WHITE, 4))
    return [game.add(text) for text in texts]
