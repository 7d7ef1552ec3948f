"""Tells the player not to switch off."""

from console import colors
from console.engine.tiles import Box
from console.hardware import display
from console.hardware.sound import speaker

_DISK = (
    (0, 0, 9, 9, colors.NIGHT),
    (1, 1, 7, 7, colors.CYAN),
    (3, 1, 3, 2, colors.NIGHT),
    (2, 5, 5, 3, colors.WHITE),
)


def announce_writing() -> None:
    """Stop the sound, whose buffers would loop, and show a disk until the next refresh."""
    speaker.hush()
    for x, y, width, height, color in _DISK:
        display.root.append(Box(display.WIDTH - 10 + x, 1 + y, width, height, color).layer)
    display.refresh()
    for _ in _DISK:
        display.root.pop()
