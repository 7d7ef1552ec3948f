"""The game as plain data, and the words for its end."""

from __future__ import annotations

from .pieces import KINDS
from .rules import Rules
from .well import HIDDEN


def state(rules: Rules, play_ms: int) -> dict[str, object]:
    piece = None
    if rules.kind >= 0:
        cells = [[rules.column_of(part), rules.row_of(part)] for part in range(4)]
        piece = {"kind": KINDS[rules.kind], "cells": cells}
    names = "." + KINDS
    return {
        "well": ["".join([names[cell] for cell in row]) for row in rules.rows[HIDDEN:]],
        "piece": piece,
        "next": [KINDS[kind] for kind in rules.next],
        "hold": KINDS[rules.held] if rules.held >= 0 else None,
        "score": rules.scoring.points,
        "lines": rules.scoring.lines,
        "level": rules.scoring.level,
        "play_ms": play_ms,
    }


def summary(rules: Rules, ms: int) -> tuple[str, str]:
    time = f"{ms // 60_000}:{ms // 1000 % 60:02}:{ms % 1000:03}"
    return f"{rules.scoring.points} points", f"Lines {rules.scoring.lines}, time {time}"
