"""A framed box over the game, for `say` and `choose`."""

from __future__ import annotations

from displayio import Group

from console import TYPE_CHECKING, colors
from console.buttons import START
from console.engine import loop
from console.engine.tiles import Box
from console.hardware import display
from console.kit.standstill import Standstill

if TYPE_CHECKING:
    from typing import Any, TypeVar

    from console.engine.tiles import Drawing

    D = TypeVar("D", bound=Drawing)

COLUMNS = 24


def showable(text: str) -> str:
    """Stories are often written in a word processor, whose curly quotes the font lacks."""
    if len(text.encode()) == len(text):
        return text
    from console.typography import as_typed

    return as_typed(text)


class Panel(Standstill):
    """It lies on the screen over the game's drawings, and is never one of them."""

    def __init__(self, turn: Any) -> None:
        super().__init__(turn)
        self._parts = Group()

    def add(self, drawing: D) -> D:
        self._parts.append(drawing.layer)
        return drawing

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        """Draw the border as four lines, since a white box under the dark one would be sent too."""
        for edge in (y, y + height - 1):
            self.add(Box(x + 1, edge, width - 2, 1, colors.WHITE))
        for edge in (x, x + width - 1):
            self.add(Box(edge, y + 1, 1, height - 2, colors.WHITE))
        self.add(Box(x + 1, y + 1, width - 2, height - 2, colors.NIGHT))

    def draw(self) -> None:
        super().draw()
        if not self._is_up():  # Sending the whole screen anew takes it down.
            display.root.insert(1, self._parts)

    def _is_up(self) -> bool:
        return len(display.root) > 1 and display.root[1] is self._parts

    def _take_down(self) -> None:
        if self._is_up():
            display.root.pop(1)

    def end(self) -> None:
        self._take_down()
        super().end()

    def deliver_press(self, button: int) -> None:
        if button != START:
            super().deliver_press(button)
            return
        self._take_down()  # The pause needs the memory. The Turn opens it again afterwards.
        loop.stack[loop.stack.index(self)] = self.turn
        loop.later(self.turn.pause)
