"""Art around the layout on a larger display. It never changes, so it costs a frame nothing."""

from __future__ import annotations

from displayio import Group
from micropython import const

from console import colors
from console.engine.tiles import Box, Sheet, Sprite
from console.hardware.display import HEIGHT, MARGINS, WIDTH

_TILE = const(16)
_RIM = const(3)


def make() -> Group:
    group = Group()
    meadow = Sheet("/console/art/meadow.bmp", _TILE)
    across, down = [(margin + _TILE - 1) // _TILE for margin in MARGINS]
    for y in (-down * _TILE, HEIGHT) if down else ():
        group.append(meadow.new_tiles(-across * _TILE, y, WIDTH // _TILE + 2 * across, down, 0))
    for x in (-across * _TILE, WIDTH) if across else ():
        group.append(meadow.new_tiles(x, 0, across, HEIGHT // _TILE, 0))
    for y in (-_RIM, HEIGHT):
        group.append(Box(-_RIM, y, WIDTH + 2 * _RIM, _RIM, colors.BROWN).layer)
    for x in (-_RIM, WIDTH):
        group.append(Box(x, 0, _RIM, HEIGHT, colors.BROWN).layer)
    logo = Sheet("/console/art/logo.bmp", 99, 15)
    group.append(Sprite(logo, 0, (WIDTH - logo.width) // 2, -MARGINS[1] // 2 - 8).layer)
    bug = Sheet("/console/art/mascot.bmp", 20, 14)
    for tile in range(4):
        group.append(Sprite(bug, tile, 16 + 36 * tile, HEIGHT + MARGINS[1] // 2 - 6).layer)
    return group
