"""The game as plain data, and in words."""

from __future__ import annotations

from .rules import CRUMB_LEFT, FELL, REPEATS, SIZE, WON, Rules

BLOCKS_LEFT = ("None left", "1 left", "2 left", "3 left", "4 left", "5 left", "Many left")
LOSSES = {
    FELL: "Fell in!  Ⓑ rewind",
    CRUMB_LEFT: "Crumb left!  Ⓑ rewind",
    REPEATS: "In circles!  Ⓑ rewind",
}


def state(rules: Rules, cursor: int, level: int) -> dict[str, object]:
    return {
        "steps": rules.steps,
        "cursor": [cursor % SIZE, cursor // SIZE],
        "bugs": [
            {"x": bug.cell % SIZE * 10, "y": bug.cell // SIZE * 10, "heading": bug.heading + 1}
            for bug in rules.bugs
        ],
        "blocks": bytearray(n for cell in rules.blocks() for n in (cell % SIZE, cell // SIZE)),
        "result": None if rules.ending is None else "won" if rules.ending == WON else "lost",
        "level": level,
        "crumbs": rules.crumbs,
    }


def verdict(used: int, par: str, is_last: bool) -> list[str]:
    lines = [f"{used} block" + ("" if used == 1 else "s")]
    if par:
        lines.append("★ That is par" if used <= int(par) else "It can be done with " + par)
    return lines + ["That was the last puzzle!"] * is_last
