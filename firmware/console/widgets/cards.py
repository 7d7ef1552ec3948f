"""A card with a heading, and the shade that sets it off from what lies behind."""

from __future__ import annotations

from displayio import Bitmap, TileGrid

from console import TYPE_CHECKING, colors
from console.engine.text import centered
from console.engine.tiles import Box, Drawing, ink

if TYPE_CHECKING:
    from console.engine.scene import Scene

HEADING = 12


def add_shade(scene: Scene) -> None:
    """It darkens three pixels of every four, since a display cannot blend colours."""
    lines = Bitmap(scene.width, 2, 2)
    lines.fill(1)
    for x in range(0, scene.width, 2):
        lines[x] = 0
    scene.add(Drawing(TileGrid(lines, pixel_shader=ink(colors.NIGHT), height=scene.height // 2)))


def add_card(scene: Scene, top: int, width: int, height: int, title: str, color: int) -> None:
    left = (scene.width - width) // 2
    scene.add(Box(left, top, width, height, color))
    scene.add(Box(left + 1, top + HEADING, width - 2, height - HEADING - 1, colors.DEEP))
    scene.add(centered(top + 3, title, colors.NIGHT))
