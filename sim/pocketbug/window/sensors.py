"""Tilt from the right mouse button or the right stick, and light from the wheel."""

import pygame

from pocketbug.board.virtual import VirtualBoard

_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
_DEAD_ZONE = 4000
_FULL_LEAN = 32767
_LIGHT_STEP = 10
_AT_REST = (0, 0), 50


class Sensors:
    """The window's thread sets them, and the board's takes the latest once a frame."""

    def __init__(self) -> None:
        self.tilt, self.light = self._given = _AT_REST
        self._board: VirtualBoard | None = None

    def point(self, point: tuple[int, int], screen: pygame.Rect) -> None:
        """The board is level with the pointer in the middle, and leans fully at an edge."""
        x = 200 * (point[0] - screen.centerx) / screen.width
        y = 200 * (point[1] - screen.centery) / screen.height
        self.tilt = _within(x, -100), _within(y, -100)

    def lean(self, axis: int, value: int) -> None:
        if axis in _STICK:
            size = 100 * max(0, abs(value) - _DEAD_ZONE) / (_FULL_LEAN - _DEAD_ZONE)
            amount = _within(size if value > 0 else -size, -100)
            self.tilt = (amount, self.tilt[1]) if axis == _STICK[0] else (self.tilt[0], amount)

    def level(self) -> None:
        self.tilt = _AT_REST[0]

    def turn_wheel(self, clicks: int) -> None:
        self.light = _within(self.light + _LIGHT_STEP * clicks, 0)

    def give_to(self, board: VirtualBoard) -> None:
        if board is not self._board:
            self._board, self._given = board, _AT_REST
        tilt, light = self.tilt, self.light
        if tilt != self._given[0]:
            board.tilt(*tilt)
        if light != self._given[1]:
            board.light(light)
        self._given = tilt, light


def _within(value: float, low: int) -> int:
    return max(low, min(100, round(value)))
