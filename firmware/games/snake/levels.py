"""What a Snake level looks like."""

from __future__ import annotations

from console.level import Format, Key, Level, LevelError

from .surface import EDGES, SIZE, Surface


class SnakeFormat(Format):
    game = "snake"
    size = SIZE
    cells = ".#123"
    aliases = (("0", "."), ("9", "#"))
    keys = (
        Key("edges", "torus", EDGES),
        Key("speed", "100", ("60", "80", "100", "120", "150", "200"), (1, 60_000)),
        Key("goal", "15", ("5", "10", "15", "20", "25", "30", "40", "60"), (4, 9999)),
    )
    cell_names = ("Empty", "Wall", "Head", "Body", "Tail")
    sheet = "tiles-6.bmp"
    tile_size = 6
    tiles = bytes((0, 1, 8, 16, 12))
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
        parts = []
        for char, name in (("1", "head"), ("2", "body"), ("3", "tail")):
            found = level.find(char)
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

    def lookahead(self, mode: str) -> int:
        return 100 if mode == "endless" else 1


FORMAT = SnakeFormat()
