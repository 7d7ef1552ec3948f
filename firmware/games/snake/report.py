"""The game as plain data."""

from __future__ import annotations

from .rules import FOOD, Rules
from .surface import AREA, SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def _places(cells: Iterable[int]) -> bytearray:
    """Columns and rows, in pairs: a list for each cell of a long snake would not fit."""
    places = bytearray()
    for cell in cells:
        places.append(cell % SIZE)
        places.append(cell % AREA // SIZE)
    return places


def state(rules: Rules, lives: int, level: int, score: int) -> dict[str, object]:
    face = rules.head // AREA
    food = (cell for cell in range(AREA) if rules.cells[face * AREA + cell] == FOOD)
    return {
        "steps": rules.steps,
        "body": _places(rules.body()),
        "food": _places(food),
        "face": face,
        "lives": lives,
        "level": level,
        "score": score,
    }
