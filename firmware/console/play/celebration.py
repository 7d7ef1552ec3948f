"""What moves on a result: confetti and an award for good news, and rubble for a loss.

It runs as a task of the result and takes no random numbers, so it cannot change the next round.
"""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.engine.tiles import Sheet, Sprite
from console.engine.tunes import tune
from console.hardware.lights import lights

if TYPE_CHECKING:
    from collections.abc import Iterator

    from console.engine.host import Outcome
    from console.engine.scene import Scene

LOSS, WIN, BEST, STAR, CAMPAIGN = range(5)

_FANFARES = (
    "C3 -:0.5 G2:3",
    "C5 E5 G5 C6:3",
    "G4 C5 E5 G5:2 E5 G5:4",
    "E5 G5 C6 E6 G6:2 E6 G6:3",
    "C5 -:0.3 C5 -:0.3 C5 G5:4 F5 E5 D5 C6:4 G5:2 C6:6",
)
_LIGHTS = (colors.RED, colors.GREEN, colors.CYAN, colors.YELLOW, colors.PURPLE)
_SCRAPS = const(8)
_FLIGHT = const(84)  # The frames that one throw of confetti lasts.
_FANFARE_AT = const(17)  # The fanfare waits this many frames, for the game's last sound to end.
_SPARKLE, _RUBBLE = 10, 12  # These follow the five colours in confetti.bmp. Each has two tiles.


def _kind(outcome: Outcome, is_best: bool) -> int:
    if outcome.ends_campaign:
        return CAMPAIGN
    return STAR if outcome.has_star else BEST if is_best else WIN if outcome.won else LOSS


def celebrate(scene: Scene, outcome: Outcome, is_best: bool, x: int, y: int) -> Iterator[int]:
    """Add its sprites around a point, and return the task that moves them."""
    kind = _kind(outcome, is_best)
    sheet = Sheet("/console/art/confetti.bmp", 4)
    scraps = [scene.add(Sprite(sheet, 0, x, -8)) for _ in range(_SCRAPS)]
    award = None
    if kind != LOSS:
        award = scene.add(Sprite(Sheet("/console/art/awards.bmp", 16), kind - WIN, x - 8, y - 12))
    return _move(scene, kind, tune(_FANFARES[kind], 80), scraps, award, x, y)


def _move(
    scene: Scene,
    kind: int,
    fanfare: bytes,
    scraps: list[Sprite],
    award: Sprite | None,
    x: int,
    y: int,
) -> Iterator[int]:
    for frame in range(_FLIGHT * (3 if kind == CAMPAIGN else 1)):
        if frame == _FANFARE_AT:
            scene.play(fanfare)
        for index in range(_SCRAPS):
            age = frame % _FLIGHT if award else 2 * frame
            across = (2 * index - _SCRAPS + 1) * age // 7
            down = age * (age - 24 - index * 7 % 5 * 9) // 20
            first = _SPARKLE if kind == STAR else index % 5 * 2 if award else _RUBBLE
            scraps[index].show(first + (age // 6 + index) % 2)
            scraps[index].move(x + across, min(y + down, scene.height))
        if award:
            hop = frame % 21
            award.move(x - 8, max(0, y - 12 - hop * (21 - hop) // 16))
        lights.show(1 + frame // 4 % 5 if award else 5 - frame // 8, _LIGHTS[kind])
        yield 0
    lights.show(0, 0)
    for scrap in scraps:
        scrap.set_visible(False)
