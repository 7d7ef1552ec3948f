"""The editor's panel: a brush for each kind of cell, and what the buttons do."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.engine.text import Text
from console.engine.tiles import Box, Sheet, Sprite

if TYPE_CHECKING:
    from console.engine.scene import Scene
    from console.level import Format

FIELD = 128  # Its side. The panel is to its right, and on a tall screen below it too.
ROW = 11  # Of those below.
BRUSH_LABEL = "SELECT brush:"
_HINTS_TOP = const(70)


class Brushes:
    def __init__(self, scene: Scene, form: Format, sheet: Sheet, has_sides: bool) -> None:
        self._form = form
        self._is_tall = scene.height > FIELD
        self._pitch = pitch = 14 if self._is_tall else min(14, max(10, sheet.width + 2))
        self._columns = 31 // pitch
        self._left = FIELD + 17 - self._columns * pitch // 2
        self._frame = scene.add(Box(0, 0, pitch, pitch, colors.YELLOW))
        inset = (pitch - sheet.width) // 2
        for brush, tile in enumerate(form.tiles):
            scene.add(Sprite(sheet, tile, self._x(brush) + inset, self._y(brush) + inset))
        bottom = self._y(len(form.tiles) - 1) + pitch
        self._sides = ("Front", "Back") if has_sides else ("", "")
        self._side = scene.add(Text(FIELD + 2, bottom + 1, "", colors.ORANGE, 5))
        if self._is_tall:
            scene.add(Text(2, FIELD + ROW + 2, "Ⓐ paint            Ⓑ erase", colors.GREY))
            scene.add(Text(2, FIELD + 2 * ROW + 1, "Undo            START menu", colors.GREY))
        elif bottom + 9 <= _HINTS_TOP:
            for row, hint in enumerate(("Ⓐ", "paint", "Ⓑ", "erase", "START", "menu")):
                color = colors.GREY if row % 2 else colors.WHITE
                scene.add(Text(FIELD + 2, _HINTS_TOP + 8 * row, hint, color))
        # With no room below the field, this line lies over its last row, and only for a while.
        y = FIELD + 2 if self._is_tall else FIELD - 9
        self._bar = scene.add(Box(0, y - 1, scene.width, 10, colors.NIGHT))
        self._label = scene.add(Text(2, y, "", colors.GREY, 14))
        self._name = scene.add(Text(86, y, "", colors.YELLOW, 12))

    def _x(self, brush: int) -> int:
        return self._left + brush % self._columns * self._pitch

    def _y(self, brush: int) -> int:
        return 1 + brush // self._columns * self._pitch

    def draw(self, brush: int, face: int, message: str) -> None:
        self._side.show(self._sides[face > 0])
        self._frame.move(self._x(brush), self._y(brush))
        if self._is_tall:
            message = message or BRUSH_LABEL
        self._bar.set_visible(message != "")
        self._label.show(message)
        self._name.show(self._form.cell_names[brush] if message == BRUSH_LABEL else "")

    def brush_at(self, x: int, y: int) -> int:
        column = max(0, min(self._columns - 1, (x - self._left) // self._pitch))
        brush = max(0, y - 1) // self._pitch * self._columns + column
        return brush if x >= FIELD and brush < len(self._form.tiles) else -1
