"""What a Snake level looks like."""

from __future__ import annotations

from console.level import Format, Key, Level, LevelError

from .surface import AREA, EDGES, SIZE, Surface, find_all, has_cell, has_things

ONE_FILE = True  # See docs/internals/linker.md.

_EDGES_EXPLAINED = {
    "torus": "Out at one edge, and back in at the other",
    "klein": "Left and right edges flip top and bottom",
    "two-sided": "Left and right edges lead to a back",
    "walls": "The edges are walls",
}
_FOOD_EXPLAINED = {
    "both": "Apples grow on any side",
    "back": "Apples grow only on the back",
    "turns": "Apples grow on each side in turn",
}


class SnakeFormat(Format):
    game = "snake"
    size = SIZE
    cells = ".#123BKDPQ"
    aliases = (("0", "."), ("9", "#"))
    keys = (
        Key("edges", "torus", EDGES),
        Key("speed", "100", ("60", "80", "100", "120", "150", "200"), (1, 60_000)),
        Key("goal", "15", ("5", "10", "15", "20", "25", "30", "40", "60"), (4, 9999)),
        Key("food", "both", ("both", "back", "turns")),
        Key("bonus", "0", ("0", "15", "20", "30", "40", "60"), (0, 999)),
    )
    cell_names = (
        "Empty",
        "Wall",
        "Head",
        "Body",
        "Tail",
        "Soil",
        "Key",
        "Door",
        "Blue ring",
        "Purple ring",
    )
    cell_colors = (
        0x16302B,
        0x98A4BC,
        0x6BD64F,
        0x6BD64F,
        0x6BD64F,
        0x8F5A3A,
        0xFAD644,
        0xF58A32,
        0x4FD8E0,
        0xB05CE0,
    )
    sheet = "tiles-6.bmp"
    tile_size = 6
    tiles = bytes((0, 1, 8, 16, 12, 50, 51, 52, 53, 54))
    brush_tiles = bytes((0, 1, 61, 62, 63, 50, 51, 52, 53, 54))
    cursor_tile = 6
    unique = "123"

    def new(self) -> Level:
        level = super().new()
        start = 10 * SIZE + 2
        level.cells[start : start + 3] = b"321"
        return level

    def faces(self, level: Level) -> int:
        return Surface(level.keys["edges"]).faces

    def check(self, level: Level) -> None:
        plan, parts = level.cells, []
        for char, name in (("1", "head"), ("2", "body"), ("3", "tail")):
            found = find_all(plan, char.encode())
            if not found:
                raise LevelError(f"the snake has no {name} ({char})", level.line_of(0))
            if len(found) > 1:
                raise LevelError(f"there is a second {name} ({char})", level.line_of(found[1]))
            parts.append(found[0])
        head, body, tail = parts
        surface = Surface(level.keys["edges"])
        if surface.heading_to(body, head) < 0:
            raise LevelError("the head does not touch the body", level.line_of(head))
        if surface.heading_to(tail, body) < 0:
            raise LevelError("the tail does not touch the body", level.line_of(tail))
        if level.keys["food"] != "both" or has_things(plan):
            _check_things(level, plan, head)

    def explain(self, key: str, value: str) -> str:
        if key == "speed":
            return f"A step takes {value} ms. Lower is faster"
        if key == "goal":
            return f"The snake wins when it is {value} long"
        if key == "bonus":
            return "No golden apples" if value == "0" else f"A golden apple lasts {value} steps"
        return (_EDGES_EXPLAINED if key == "edges" else _FOOD_EXPLAINED)[value]

    def lookahead(self, mode: str) -> int:
        return 100 if mode == "endless" else 1


def _check_things(level: Level, plan: bytearray, head: int) -> None:
    """Portals, keys, doors and soil must leave the level winnable."""
    for char in "PQ":
        found = find_all(plan, char.encode())
        if len(found) not in (0, 2):
            cause = f"a portal ({char}) needs exactly one twin"
            raise LevelError(cause, level.line_of(found[-1]))
    surface = Surface(level.keys["edges"], plan)
    keys, doors = find_all(plan, b"K"), find_all(plan, b"D")
    if doors and not keys:
        raise LevelError("there is a door (D) but no key (K)", level.line_of(doors[0]))
    if keys:
        reachable = surface.reachable(plan, head, b"#PQD")
        for key in keys:
            if not has_cell(reachable, key):
                raise LevelError("a key (K) is out of reach", level.line_of(key))
    beds = find_all(plan, b"B")
    if beds or level.keys["food"] != "both":
        _check_food(level, beds, surface.reachable(plan, head))


def _check_food(level: Level, beds: list[int], reachable: list[int]) -> None:
    sides, line = level.keys["food"], level.key_lines.get("food", 0)
    if sides != "both" and len(reachable) == SIZE:
        raise LevelError(f"food: {sides} needs edges: two-sided", line)
    faces = {bed // AREA for bed in beds if has_cell(reachable, bed)}
    if beds and not faces:
        raise LevelError("no soil (B) is in reach", level.line_of(beds[0]))
    for face in () if sides == "both" else (1,) if sides == "back" else (0, 1):
        if not (face in faces if beds else any(reachable[face * SIZE : (face + 1) * SIZE])):
            raise LevelError("no apple can grow in reach on the " + ("front", "back")[face], line)


FORMAT = SnakeFormat()
