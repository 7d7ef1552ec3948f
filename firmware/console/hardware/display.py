"""The display. The layout is 160x160 or 160x128, centred and scaled."""

from __future__ import annotations

import board
from displayio import Group

_display = board.DISPLAY
_display.auto_refresh = False

WIDTH = 160
_SCALE = min(_display.width // WIDTH, _display.height // 128)
if not _SCALE:
    raise RuntimeError("Pocketbug needs a display of at least 160x128")
HEIGHT = 160 if _display.height >= 160 * _SCALE else 128
_LEFT = (_display.width - WIDTH * _SCALE) // 2
_TOP = (_display.height - HEIGHT * _SCALE) // 2

MARGINS = _LEFT // _SCALE, _TOP // _SCALE  # The space around the layout, in its own pixels.

bezel: Group | None = None  # It is drawn last, and so covers whatever strays into the margins.
root = Group()


def clear() -> None:
    """Let go of what is shown, so that it can be freed or shown elsewhere."""
    while len(root):
        root.pop()


def show(layers: Group, backdrop: Group | None = None) -> None:
    """Change the screen. A new root sends it once; swapped layers would send it twice."""
    global root
    clear()
    root = Group(x=_LEFT, y=_TOP, scale=_SCALE)
    for group in (backdrop, layers, bezel):
        if group is not None:
            root.append(group)
    _display.root_group = root


def refresh() -> None:
    _display.refresh()


def pixel_at(across: int, down: int) -> int:
    """The layout's pixel under two 16-bit readings, as x << 8 | y; -1 if there is none."""
    x = ((across * _display.width >> 16) - _LEFT) // _SCALE
    y = ((down * _display.height >> 16) - _TOP) // _SCALE
    return x << 8 | y if 0 <= x < WIDTH and 0 <= y < HEIGHT else -1
