"""The level editor, for any game that has a level format."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors, screens
from console.buttons import SELECT, START, UP, A, B
from console.cursor import Cursor
from console.scene import Scene
from console.screens.page import MOVE_TUNE
from console.text import Text
from console.tiles import Box, Grid, Sheet, Sprite

if TYPE_CHECKING:
    from console.session import Session

_PANEL = const(129)
_BRUSH_TOP = const(12)
_BRUSH_PITCH = const(14)


class Editor(Scene):
    screen = "editor"

    def __init__(
        self,
        session: Session,
        name: str,
        keys: dict[str, str],
        cells: bytearray,
        changed: bool = False,
    ) -> None:
        super().__init__()
        self.name = name
        self.level = level = session.shelf().format.new()
        level.keys, level.cells = keys, cells
        self.changed = changed
        self.face = 0
        self.folder = session.folder
        self._session = session
        self._form = form = level.format
        self._alphabet = form.cells.encode()
        self._area = form.size * form.size
        self._cursor = Cursor(form.size, form.size, (self._area + form.size) // 2)
        self._brush = 1
        self._field: Grid | None = None

    def bookmark(self) -> tuple[str, str, tuple[object, ...]]:
        return "editor", "Editor", (self.name, self.level.keys, self.level.cells, self.changed)

    def clear(self) -> None:
        super().clear()
        self._field = None

    def build(self) -> None:
        form = self._form
        sheet = self.sheet(form.sheet, form.tile_size)
        margin = (128 - form.size * form.tile_size) // 2
        self.add(Box(0, 0, self.width, self.height, colors.DEEP))
        self._field = self.add(Grid(sheet, margin, margin, form.size, form.size, form.tiles[0]))
        for brush in range(1, len(form.cells)):
            for cell in self.level.find(form.cells[brush]):
                if cell // self._area == self.face:
                    self._field[cell % self._area] = form.tiles[brush]
        self._pointer = self.add(Sprite(sheet, form.cursor_tile))
        self._build_panel(sheet)

    def _build_panel(self, sheet: Sheet) -> None:
        self._name = self.add(Text(_PANEL + 1, 2, "", colors.YELLOW, 5))
        self._frame = self.add(Box(0, 0, 12, 12, colors.GREY))
        inset = (12 - sheet.width) // 2
        for brush, tile in enumerate(self._form.tiles):
            x, y = self._brush_x(brush), self._brush_y(brush)
            self.add(Sprite(sheet, tile, x + inset, y + inset))
        if self.face:
            self.add(Text(_PANEL + 1, 72, "Back", colors.ORANGE))
        if self.height > 128:
            self.add(Text(5, 134, "Ⓐ paint       Ⓑ erase", colors.GREY))
            self.add(Text(5, 146, "SELECT brush  START menu", colors.GREY))
        else:
            for row, hint in enumerate(("Ⓐ put", "Ⓑ rub", "SEL ↑", "START", " menu")):
                self.add(Text(_PANEL + 1, 82 + 9 * row, hint, colors.GREY))

    def _brush_x(self, brush: int) -> int:
        return _PANEL + 2 + brush % 2 * _BRUSH_PITCH

    def _brush_y(self, brush: int) -> int:
        return _BRUSH_TOP + brush // 2 * _BRUSH_PITCH

    def draw(self) -> None:
        if self._field:
            self._field.place(self._pointer, self._cursor.cell)
        self._frame.move(self._brush_x(self._brush), self._brush_y(self._brush))
        self._name.show(self._form.cell_names[self._brush])

    def on_press(self, button: int) -> None:
        if button == START:
            screens.show("editor_tools", "Tools", self._session, self)
        elif button == SELECT:
            self._brush = (self._brush + 1) % len(self._alphabet)
            self.play(MOVE_TUNE)
        elif button <= UP or button == A or button == B:
            self._cursor.move(button)
            if self.held(A) or self.held(B):  # Holding one while moving draws a line.
                self._paint(self._brush if self.held(A) else 0)

    def on_pen(self, x: int, y: int) -> None:
        if y >= 128:
            self.on_press(START if x >= self.width // 2 else SELECT)
        elif x >= _PANEL:
            brush = (y - _BRUSH_TOP) // _BRUSH_PITCH * 2 + (x > _PANEL + _BRUSH_PITCH)
            if 0 <= brush < len(self._alphabet):
                self._brush = brush
        else:
            self.on_drag(x, y)

    def on_drag(self, x: int, y: int) -> None:
        cell = self._field.cell_at(x, y) if self._field else -1
        if cell >= 0:
            self._cursor.cell = cell
            self._paint(self._brush)

    def _paint(self, brush: int) -> None:
        cells = self.level.cells
        cell = self.face * self._area + self._cursor.cell
        if cells[cell] == self._alphabet[brush]:
            return
        if self._form.cells[brush] in self._form.unique:
            for other in range(len(cells)):
                if cells[other] == self._alphabet[brush]:
                    self._set(other, 0)
        self._set(cell, brush)
        self.changed = True
        self.play(MOVE_TUNE, -12)

    def _set(self, cell: int, brush: int) -> None:
        self.level.cells[cell] = self._alphabet[brush]
        if self._field and cell // self._area == self.face:
            self._field[cell % self._area] = self._form.tiles[brush]
