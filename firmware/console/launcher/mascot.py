"""The logo, and the ladybird who walks to the selected game."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.engine.tiles import Sheet, Sprite
from console.engine.tunes import tune

if TYPE_CHECKING:
    from collections.abc import Iterator

    from console.engine.scene import Scene

WIDTH, HEIGHT = 20, 14
_WALKING = const((0, 1))
_IDLING = (0, 0, 0, 3, 0, 3, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0)  # She waves her feelers, and blinks.
_SPEED = const(4)
_LETTERS = const(9)
_JINGLE = const("C5 E5 G5 - E5 C6:3")


def add_logo(scene: Scene, y: int, greets: bool) -> None:
    """At power-on its letters hop one by one, while the buttons already work."""
    sheet = Sheet("/console/art/logo.bmp", 11, 15)
    left = (scene.width - 11 * _LETTERS) // 2
    letters = [scene.add(Sprite(sheet, index, left + 11 * index, y)) for index in range(_LETTERS)]
    if greets:
        scene.play(tune(_JINGLE, 80))
        scene.start(_hop(letters, left, y))


def _hop(letters: list[Sprite], left: int, y: int) -> Iterator[int]:
    for frame in range(4 * _LETTERS + 14):
        for index in range(_LETTERS):
            age = max(0, min(14, frame - 4 * index))
            letters[index].move(left + 11 * index, y - age * (14 - age) // 9)
        yield 0


class Mascot:
    def __init__(self, scene: Scene, x: int, y: int) -> None:
        self._sprite = scene.add(Sprite(Sheet("/console/art/mascot.bmp", WIDTH, HEIGHT), 0, x, y))
        self._x, self._y = x, y

    def draw(self, goal: int, time_ms: int) -> None:
        if goal == self._x:
            self._sprite.animate(_IDLING, 200, time_ms)
            return
        speed = _SPEED + abs(goal - self._x) // 24
        self._sprite.flip(goal < self._x)
        self._x += max(-speed, min(speed, goal - self._x))
        self._sprite.move(self._x, self._y)
        self._sprite.animate(_WALKING, 60, time_ms)
