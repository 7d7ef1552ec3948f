"""An analog stick as four buttons. Only a board that has one loads this."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.buttons import DOWN, LEFT, RIGHT, UP

if TYPE_CHECKING:
    from collections.abc import Callable

    from analogio import AnalogIn

# The gap between these two keeps a stick that is held near the limit from flickering on and off.
_PRESS = const(17500)
_RELEASE = const(10000)
_CENTER = const(32768)


class Stick:
    def __init__(
        self, axes: tuple[AnalogIn, AnalogIn], report: Callable[[int, bool], None]
    ) -> None:
        """`report` gets each direction, and whether it is pressed."""
        self.is_slanted = False
        self._axes = axes
        self._report = report

    def poll(self, held: int) -> None:
        across = self._axes[0].value - _CENTER
        self.is_slanted = abs(across) > _RELEASE
        self._lean(LEFT, -across, held)
        self._lean(RIGHT, across, held)
        down = self._axes[1].value - _CENTER
        self._lean(UP, -down, held)
        self._lean(DOWN, down, held)

    def _lean(self, button: int, amount: int, held: int) -> None:
        self._report(button, amount > (_RELEASE if held >> button & 1 else _PRESS))
