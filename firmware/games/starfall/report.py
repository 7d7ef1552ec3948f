"""The game as plain data. Play does not need it, so it is loaded when asked for."""

from __future__ import annotations

from .well import HIDDEN, KINDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules

_NAMES = "." + KINDS


def state(rules: Rules, play_ms: int) -> dict[str, object]:
    piece = None
    if rules.kind >= 0:
        cells = [[rules.column_of(part), rules.row_of(part)] for part in range(4)]
        piece = {"kind": KINDS[rules.kind], "cells": cells}
    return {
        "well": ["".join([_NAMES[cell] for cell in row]) for row in rules.rows[HIDDEN:]],
        "piece": piece,
        "next": [KINDS[kind] for kind in rules.next],
        "hold": KINDS[rules.held] if rules.held >= 0 else None,
        "score": rules.scoring.points,
        "lines": rules.scoring.lines,
        "level": rules.scoring.level,
        "play_ms": play_ms,
    }
