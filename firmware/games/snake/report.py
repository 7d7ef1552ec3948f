"""The game as plain data. Play does not need it, so it is loaded when asked for."""

from __future__ import annotations

from .rules import APPLE, GOLD, KEY
from .surface import AREA, SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def _places(cells: Iterable[int]) -> bytearray:
    """Pack columns and rows in pairs, since a list for each cell of a long snake is too large."""
    places = bytearray()
    for cell in cells:
        places.append(cell % SIZE)
        places.append(cell % AREA // SIZE)
    return places


def state(game: Any) -> dict[str, object]:
    rules = game.rules
    first = rules.head // AREA * AREA

    def on_this_face(content: int) -> bytearray:
        return _places(cell for cell in range(first, first + AREA) if rules.cells[cell] == content)

    found = {
        "steps": rules.steps,
        "body": _places(rules.body()),
        "food": on_this_face(APPLE),
        "face": rules.head // AREA,
        "lives": game.lives,
        "level": game.level.number,
        "score": game.score,
    }
    if rules.key_count:
        found["keys"], found["keys_left"] = on_this_face(KEY), rules.keys_left
    if game.level.keys["bonus"] != "0":
        found["gold"], found["gold_steps"] = on_this_face(GOLD), rules.gold_steps
    return found
