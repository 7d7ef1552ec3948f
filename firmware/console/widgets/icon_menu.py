"""A menu whose rows have icons, and in which an option is changed in its row."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.engine import loop
from console.engine.text import Text
from console.engine.tiles import Sheet, Sprite
from console.ui.icons import ICON_FILE, ICON_SIZE
from console.ui.page import CHOOSE_TUNE
from console.widgets.menu import Menu, spread
from console.widgets.meter import Meter

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.saves.settings import Option

_SHORT = const(3)  # A choice of up to so many characters leaves room for a meter beside it.
_METER_WIDTH = const(30)


class IconMenu(Menu):
    indent = 20
    columns = 22

    def __init__(self, title: str, index: int = 0, close: Callable[[], None] = loop.pop) -> None:
        super().__init__(title, index, close)
        self._icon_sheet = Sheet(ICON_FILE, ICON_SIZE)
        self._icons: list[int] = []
        self._options: dict[int, Option] = {}
        self._meters: dict[int, Meter] = {}

    def offer(self, icon: int, label: str, action: Callable[[], object]) -> None:
        self._icons.append(icon)
        self.rows.append((label, action))

    def offer_option(self, icon: int, option: Option) -> None:
        self._options[len(self.rows)] = option
        self.offer(icon, option.name, lambda: self.adjust(1))

    def label(self, index: int) -> str:
        option = self._options.get(index)
        return spread(option.name, option.chosen(), self.columns) if option else self.rows[index][0]

    def add_row(self, index: int, y: int) -> Text:
        self.add(Sprite(self._icon_sheet, self._icons[index], self.left + 9, y))
        if index in self._options:
            self._add_meter(index, y)
        return super().add_row(index, y)

    def _add_meter(self, index: int, y: int) -> None:
        option, left, width = self._options[index], self.left + self.indent, 6 * self.columns - 1
        choices = option.choices()
        spare = width - 6 * (len(option.name) + _SHORT + 1)
        if max(map(len, choices)) <= _SHORT and len(choices) < 8 and spare > _METER_WIDTH:
            size = _METER_WIDTH // 2 if len(choices) == 2 else _METER_WIDTH
            meter = Meter(left + width - 6 * _SHORT - 3 - size, y + 1, size, 5, choices)
        else:
            meter = Meter(left, y + 8, width, max(1, (self.pitch - 12) // 2), choices)
        self._meters[index] = self.add(meter)
        meter.show(option.index)

    def adjust(self, step: int) -> None:
        option = self._options.get(self.index)
        if not option:
            super().adjust(step)
            return
        option.step(step)
        self.play(CHOOSE_TUNE)
        self.relabel()
        if self.index in self._meters:
            self._meters[self.index].show(option.index)
