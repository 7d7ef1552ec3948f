"""The keyboard's picture: the text so far, four rows of narrow keys, and two of wide ones."""

from __future__ import annotations

from displayio import Bitmap, TileGrid
from micropython import const

from console import colors
from console.engine.scene import Scene
from console.engine.text import Text, fit
from console.engine.tiles import Box, Drawing, ink
from console.ui.page import FOOTER

COLUMNS = 13
NARROW_ROWS = 4
ROWS = 6
_NARROW = const(12)
_WIDE = const(52)
_LEFT = const(2)
_PITCH = 14 if Scene.height == 128 else 18
_TOP = Scene.height - FOOTER - ROWS * _PITCH - 1
_LABEL_Y = _TOP + _PITCH // 2 - 4
_FIELD_Y = _TOP // 2 + 3
_FIELD_COLUMNS = const(24)


def third_of(column: int) -> int:
    """Which wide key of a row lies under a column."""
    return (3 * column + 1) // COLUMNS


def column_of(third: int) -> int:
    return 4 * third + 2


def key_at(x: int, y: int) -> tuple[int, int]:
    """The row, which is negative above the keys, and the column."""
    row, x = min(ROWS - 1, (y - _TOP) // _PITCH), max(0, min(x - _LEFT, 3 * _WIDE - 1))
    return row, x // _NARROW if row < NARROW_ROWS else column_of(x // _WIDE)


def _cap(width: int) -> Bitmap:
    cap = Bitmap(width, _PITCH, 2)
    cap.fill(1)
    for x in range(width):
        cap[x, _PITCH - 1] = 0
    for y in range(_PITCH):
        cap[width - 1, y] = 0
    for x in (0, width - 2):
        cap[x, 0] = cap[x, _PITCH - 2] = 0
    return cap


def _caps(cap: Bitmap, color: int, columns: int = 1, rows: int = 1, y: int = 0) -> Drawing:
    return Drawing(TileGrid(cap, pixel_shader=ink(color), width=columns, height=rows, x=_LEFT, y=y))


class Keys:
    def __init__(self, scene: Scene, title: str) -> None:
        add, narrow, wide = scene.add, _cap(_NARROW), _cap(_WIDE)
        add(Box(0, 0, scene.width, scene.height, colors.NIGHT))
        add(Text(4, _FIELD_Y // 2 - 6, fit(title, 17), colors.YELLOW))
        self._count = add(Text(109, _FIELD_Y // 2 - 6, "", colors.GREY, 8))
        add(Box(_LEFT, _FIELD_Y - 4, scene.width - 5, 15, colors.WHITE))
        self._field = add(Text(6, _FIELD_Y, "", colors.NIGHT, _FIELD_COLUMNS))
        self.caret = add(Box(0, 0, 1, 11, colors.BLUE))
        add(_caps(narrow, colors.SLATE, COLUMNS, NARROW_ROWS, _TOP))
        add(_caps(wide, colors.DEEP, 3, 2, _TOP + NARROW_ROWS * _PITCH))
        self._narrow, self._wide = add(_caps(narrow, colors.BLUE)), add(_caps(wide, colors.BLUE))
        self._rows = [add(Text(5, _LABEL_Y + row * _PITCH, columns=25)) for row in range(4)]
        inks = (colors.WHITE,) * 5 + (colors.YELLOW,)
        self._labels = [add(Text(0, 0, "", color, 8)) for color in inks]
        add(Box(0, scene.height - FOOTER, scene.width, FOOTER, colors.DEEP))
        self._hints = add(Text(3, scene.height - FOOTER + 2, "", colors.GREY, 26))

    def show_keys(self, chars: str, labels: tuple[str, ...]) -> None:
        for row, text in enumerate(self._rows):
            text.show(" ".join(list(chars[row * COLUMNS : (row + 1) * COLUMNS])))
        for key, label in enumerate(labels):
            x = _LEFT + key % 3 * _WIDE + _WIDE // 2 - 3 * len(label)
            self._labels[key].show(label)
            self._labels[key].move(x, _LABEL_Y + (NARROW_ROWS + key // 3) * _PITCH)

    def show_text(self, text: str, limit: int) -> None:
        count = f"{len(text)}/{limit}"
        self._count.show(" " * (8 - len(count)) + count)
        self._hints.show("Ⓐ type  Ⓑ " + ("erase" if text else "back ") + " START done")
        if len(text) > _FIELD_COLUMNS:
            text = "…" + text[1 - _FIELD_COLUMNS :]
        self._field.show(text)
        self.caret.move(6 + 6 * len(text), _FIELD_Y - 2)

    def mark(self, row: int, column: int) -> None:
        self._narrow.set_visible(row < NARROW_ROWS)
        self._wide.set_visible(row >= NARROW_ROWS)
        self._narrow.move(_LEFT + column * _NARROW, _TOP + row * _PITCH)
        self._wide.move(_LEFT + third_of(column) * _WIDE, _TOP + row * _PITCH)
