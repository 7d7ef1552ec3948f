"""The level editor, for any game that has a level format."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.buttons import LEFT, SELECT, START, UP, A, B
from console.editor.brushes import BRUSH_LABEL, FIELD, ROW, Brushes
from console.editor.field import Field
from console.editor.pen import Stroke
from console.engine import loop
from console.engine.scene import Scene
from console.engine.text import Text
from console.engine.tiles import Box, Drawing, Sprite
from console.engine.tunes import tune
from console.kit.cursor import Cursor
from console.ui.page import MOVE_TUNE

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from console.editor.draft import Draft
    from console.level import Level

_SAVED_TUNE = tune("C5 E5 G5 C6:2", 60)
_SAVED_MS = const(1000)
_SECOND_TAP_MS = const(400)


def _hide_later(parts: tuple[Drawing, ...]) -> Iterator[int]:
    yield _SAVED_MS
    for part in parts:
        part.set_visible(False)


class Editor(Scene):
    screen = "editor"

    def __init__(
        self,
        game_id: str,
        draft: Draft,
        level: Level,
        show_tools: Callable[[], None],
        note_change: Callable[[], None],
    ) -> None:
        super().__init__()
        self._note_change = note_change
        self._show_tools = show_tools
        self.folder = "/games/" + game_id
        self._draft, self._form = draft, level.format
        form, size = self._form, self._form.size
        sheet = self.sheet(form.sheet, form.tile_size)
        self.add(Box(0, 0, self.width, self.height, colors.DEEP))
        self._field = Field(draft, level, sheet, FIELD)
        self.add(self._field.grid)
        self._pointer = self.add(Sprite(sheet, form.cursor_tile))
        self._brushes = Brushes(self, form, sheet, form.faces(level) > 1)
        self._last_brush = draft.brush
        self._paint_brush = draft.brush or 1  # The last brush that was not the eraser.
        self._deaf_until = _SECOND_TAP_MS * draft.was_tapped
        self._cursor = Cursor(size, size, draft.cursor)
        self._stroke = Stroke(form, self._cursor, lambda: self._paint(draft.brush))
        self._message, draft.message = draft.message or BRUSH_LABEL, ""
        if draft.keys.get("par", "") != draft.tested_par:
            self._message = "Par is now " + draft.keys["par"]
        if draft.wants_undo:
            self._undo()
        self._field.show_all()
        if draft.was_saved:
            draft.was_saved = False
            self._message = ""
            self.start(self._announce_saved())

    def _announce_saved(self) -> Iterator[int]:
        parts = (
            self.add(Box(22, 49, 84, 28, colors.WHITE)),
            self.add(Box(23, 50, 82, 26, colors.MOSS)),
            self.add(Text(29, 56, "✓Saved", colors.WHITE, scale=2)),
        )
        self.play(_SAVED_TUNE)
        return _hide_later(parts)

    def draw(self) -> None:
        self._field.catch_up()
        self._field.grid.place(self._pointer, self._cursor.cell)
        self._brushes.draw(self._draft.brush, self._draft.face, self._message)

    def on_press(self, button: int) -> None:
        draft = self._draft
        if button == START:
            draft.cursor, draft.history = self._cursor.cell, self._field.history.packed()
            loop.later(self._show_tools)
            return
        self._message, draft.wants_undo = "", False
        if button == SELECT:
            self._last_brush = draft.brush
        if button == B and self.held(SELECT):
            draft.brush = self._last_brush
            self._undo()
        elif button == SELECT or (button <= UP and self.held(SELECT)):
            step = -1 if button == LEFT or button == UP else 1
            self._choose((draft.brush + step) % len(self._form.cells))
        elif button == A or button == B:
            self._field.history.begin_stroke()
            self._paint(draft.brush if button == A else 0)
        else:
            self._cursor.move(button)
            if self.held(A) or self.held(B):  # Holding one while moving draws a line.
                self._paint(draft.brush if self.held(A) else 0)

    def on_pen(self, x: int, y: int) -> None:
        self._stroke.is_on = False
        if self.time_ms < self._deaf_until and x < FIELD and y < FIELD:
            return  # A double tap on a row of the menu must not paint the cell behind it.
        if y >= FIELD + 2 * ROW and x < self.width // 2:
            self._undo()
        elif y >= FIELD + 2 * ROW:
            self.on_press(START)
        elif y >= FIELD + ROW:
            self._choose(self._paint_brush if x < self.width // 2 else 0)
        elif y >= FIELD:
            self.on_press(SELECT)
        elif x < FIELD:
            self._message, self._draft.wants_undo = "", False
            self._field.history.begin_stroke()
            self._stroke.begin()
            self.on_drag(x, y)
        elif self._brushes.brush_at(x, y) >= 0:
            self._choose(self._brushes.brush_at(x, y))

    def on_drag(self, x: int, y: int) -> None:
        if self._stroke.is_on:
            is_unique = self._form.cells[self._draft.brush] in self._form.unique
            self._stroke.reach(self._field.grid, x, y, not is_unique)

    def _choose(self, brush: int) -> None:
        self._draft.brush, self._message = brush, BRUSH_LABEL
        self._paint_brush = brush or self._paint_brush
        self.play(MOVE_TUNE)

    def _paint(self, brush: int) -> None:
        if self._field.paint(self._cursor.cell, brush):
            self.play(MOVE_TUNE, -12)
            self._note_change()

    def _undo(self) -> None:
        cell = self._field.undo()
        self._message = "Undone" if cell >= 0 else "No more undo"
        self.play(MOVE_TUNE, -5 if cell >= 0 else -24)
        if cell >= 0:
            self._cursor.cell = cell
            self._note_change()
