"""What a Bug March level looks like."""

from __future__ import annotations

from console.level import Format, Key, Level, LevelError, in_series

# Not taken from the rules, which would then have to fit the heap beside the editor.
SIZE = 16
EMPTY = ord(".")
MAX_BUGS = 32
_COUNTS = ("", "1", "2", "3", "4", "5", "6", "7", "8")


class BugsFormat(Format):
    game = "bugs"
    size = SIZE
    cells = ".#*HO>v<^"
    aliases = (("V", "v"),)
    keys = (Key("blocks", "", _COUNTS, (0, 256)), Key("par", limits=(0, 256)), Key("hint"))
    featured = "free-"
    cell_names = ("Empty", "Wall", "Crumb", "Home", "Pit", "Bug →", "Bug ↓", "Bug ←", "Bug ↑")
    sheet = "tiles-8.bmp"
    tile_size = 8
    tiles = bytes((0, 1, 3, 4, 5, 8, 9, 10, 11))
    cursor_tile = 6

    def new(self) -> Level:
        level = super().new()
        level.keys["blocks"] = "3"
        return level

    def check(self, level: Level) -> None:
        keys, lines = level.keys, level.key_lines
        bugs = sorted([cell for arrow in ">v<^" for cell in level.find(arrow)])
        if len(bugs) > MAX_BUGS:
            raise LevelError(f"there are more than {MAX_BUGS} bugs", level.line_of(bugs[MAX_BUGS]))
        if not bugs and (keys["blocks"] or level.cells[0] != EMPTY):
            raise LevelError("there is no bug", level.line_of(0))
        if keys["blocks"] and not level.find("H"):
            raise LevelError("a puzzle needs a home", lines.get("blocks", 0))
        if keys["par"] and int(keys["par"]) > int(keys["blocks"] or -1):
            raise LevelError("par needs a blocks: line with at least as many", lines.get("par", 0))
        numbers = [str(number) for number in range(SIZE)]
        for pair in keys["hint"].split():
            column, _, row = pair.partition(",")
            if column not in numbers or row not in numbers:
                cause = "hint must be cells as column,row from 0 to 15, such as 3,4 12,7"
                raise LevelError(cause, lines.get("hint", 0))
            if level.cells[int(row) * SIZE + int(column)] != EMPTY:
                raise LevelError("hint names a cell that is not empty", lines.get("hint", 0))

    def mode_of(self, level: Level, chosen: str) -> str:
        return "puzzle" if level.keys["blocks"] else "free"

    def is_listed(self, name: str, mode: str) -> bool:
        # By name, since reading every file to sort them would make the picker slow.
        if name.startswith(self.featured):
            return mode == "free"
        return mode == "puzzle" or not in_series(name)

    def lookahead(self, mode: str) -> int:
        return 4


FORMAT = BugsFormat()
