"""A framed box over the game, for `say` and `choose`."""

from __future__ import annotations

from displayio import Group

from console import TYPE_CHECKING, colors
from console.engine.tiles import Box
from console.kit.standstill import Standstill

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from console.engine.tiles import Drawing

    D = TypeVar("D", bound=Drawing)

COLUMNS = 24


class Panel(Standstill):
    """It joins the game's drawings only as it is first drawn, so that it lies over them all."""

    _parent: Group | None = None

    def __init__(self) -> None:
        super().__init__()
        self._parts = Group()

    def add(self, drawing: D) -> D:
        self._parts.append(drawing.layer)
        return drawing

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        """Four lines with round corners. A white box under the dark one would be sent as well."""
        for edge in (y, y + height - 1):
            self.add(Box(x + 1, edge, width - 2, 1, colors.WHITE))
        for edge in (x, x + width - 1):
            self.add(Box(edge, y + 1, 1, height - 2, colors.WHITE))
        self.add(Box(x + 1, y + 1, width - 2, height - 2, colors.NIGHT))

    def draw(self) -> None:
        super().draw()
        if self._parent is not self.layers:  # A game may clear its drawings in `draw`.
            self._take_down()
            self._parent = self.layers
            self._parent.append(self._parts)

    def _take_down(self) -> None:
        if self._parent is not None:
            self._parent.remove(self._parts)

    def end(self, then: Callable[[], object] | None) -> None:
        self._take_down()
        super().end(then)
