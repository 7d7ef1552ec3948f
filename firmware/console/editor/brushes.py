"""The editor's panel: a brush for each kind of cell, and what the buttons do."""

from __future__ import annotations

from displayio import Group
from micropython import const

from console import TYPE_CHECKING, colors
from console.engine.text import Text
from console.engine.tiles import Box, Sheet, Sprite
from console.ui.icons import ERASER, ICON_FILE, ICON_SIZE

if TYPE_CHECKING:
    from console.engine.scene import Scene
    from console.level import Format

FIELD = 128  # The field is this wide and high. The panel is to its right, and may be below it too.
ROW = 11  # Each row below the field is this high.
BRUSH_LABEL = "SELECT brush:"
_HINTS_TOP = const(86)


def _add_key(scene: Scene, x: int, y: int, label: str) -> None:
    """Draw something for the pen to tap."""
    scene.add(Box(x, y, 78, ROW - 1, colors.SLATE))
    scene.add(Text(x + 39 - 3 * len(label), y + 2, label, columns=len(label)))


class Brushes:
    def __init__(self, scene: Scene, form: Format, sheet: Sheet, has_sides: bool) -> None:
        self._form = form
        self._is_tall = scene.height > FIELD
        pitch = 15 if self._is_tall or len(form.tiles) <= 10 else 10
        self._pitch = pitch = max(pitch, min(15, sheet.width + 2))
        self._columns = 31 // pitch
        self._left = FIELD + 17 - self._columns * pitch // 2
        icons = Sheet(ICON_FILE, ICON_SIZE)
        self._frame = scene.add(Box(0, 0, pitch, pitch, colors.YELLOW))
        for brush, tile in enumerate(form.brush_tiles or form.tiles):
            self._add_brush(scene, brush, Sprite(sheet, tile) if brush else Sprite(icons, ERASER))
        bottom = self._y(len(form.tiles) - 1) + pitch
        self._sides = ("Front", "Back") if has_sides else ("", "")
        self._side = scene.add(Text(FIELD + 2, bottom + 1, "", colors.ORANGE, 5))
        if self._is_tall:
            _add_key(scene, 1, FIELD + ROW, "Ⓐ Brush")
            _add_key(scene, 81, FIELD + ROW, "Ⓑ Eraser")
            _add_key(scene, 1, FIELD + 2 * ROW, "Undo")
            _add_key(scene, 81, FIELD + 2 * ROW, "START menu")
        elif bottom + 9 <= _HINTS_TOP:
            for row, hint in enumerate(("Ⓐdraw", "Ⓑwipe", "START", "menu")):
                scene.add(Text(FIELD + 2, _HINTS_TOP + 8 * row, hint, colors.GREY))
        # With no room below the field, this line lies over its last row, and only for a while.
        # Its parts do not overlap, so that showing it sends each pixel once.
        y = FIELD + 3 if self._is_tall else FIELD - 8
        self._label = Text(2, y, "", colors.GREY, 14, colors.NIGHT)
        self._name = Text(86, y, "", colors.YELLOW, 13, colors.NIGHT)
        edges = Box(0, y - 2, scene.width, 2, colors.NIGHT), Box(0, y, 2, 8, colors.NIGHT)
        self._bar = [scene.add(part) for part in edges + (self._label, self._name)]

    def _add_brush(self, scene: Scene, brush: int, sprite: Sprite) -> None:
        """A small tile is shown at twice its size."""
        side = self._form.tile_size if brush else ICON_SIZE
        scale = 2 if 2 * side < self._pitch - 1 else 1
        x, y, inset = self._x(brush), self._y(brush), (self._pitch - scale * side) // 2
        scene.add(Box(x + 1, y + 1, self._pitch - 2, self._pitch - 2, colors.NIGHT))
        group = Group(scale=scale, x=x + inset, y=y + inset)
        group.append(sprite.layer)
        scene.layers.append(group)

    def _x(self, brush: int) -> int:
        return self._left + brush % self._columns * self._pitch

    def _y(self, brush: int) -> int:
        return 1 + brush // self._columns * self._pitch

    def draw(self, brush: int, face: int, message: str) -> None:
        self._side.show(self._sides[face > 0])
        self._frame.move(self._x(brush), self._y(brush))
        if self._is_tall:
            message = message or BRUSH_LABEL
        for part in self._bar:
            part.set_visible(message != "")
        self._label.show(message)
        name = self._form.cell_names[brush] if brush else "Eraser"
        self._name.show(name if message == BRUSH_LABEL else "")

    def brush_at(self, x: int, y: int) -> int:
        column = max(0, min(self._columns - 1, (x - self._left) // self._pitch))
        brush = max(0, y - 1) // self._pitch * self._columns + column
        return brush if x >= FIELD and brush < len(self._form.tiles) else -1
