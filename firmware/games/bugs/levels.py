"""What a Bug March level looks like."""

from __future__ import annotations

from micropython import const

from console.level import Format, Key, Level, LevelError, in_series

from .cells import ARROWS, EMPTY, PRACTICE, SIZE

ONE_FILE = True  # See docs/internals/linker.md.

MAX_BUGS = 32
_COUNTS = const(("", "1", "2", "3", "4", "5", "6", "7", "8"))
_LEFTY_TILE = const(26)
_CHAPTERS = (
    "First steps",
    "Crumb trails",
    "The grand tour",
    "Left-turners",
    "Tunnels",
    "Cracked floors",
    "Switches and gates",
)
_CHAPTER_LENGTH = const(10)


def _words(text: str) -> list[str]:
    for separator in ",;\t\xa0":
        text = text.replace(separator, " ")
    return [word for word in text.split(" ") if word]


class _Hint(Key):
    def checked(self, value: str, line: int) -> str:
        words = _words(value)
        return " ".join([",".join(words[at : at + 2]) for at in range(0, len(words), 2)])


class _Lefties(Key):
    """Which bugs turn left: "all", or their numbers in reading order. The editor offers a few."""

    def checked(self, value: str, line: int) -> str:
        if value.lower() in ("all", "none"):
            return "all" if value.lower() == "all" else ""
        number = Key('lefties is "all" or numbers of bugs; each', limits=(1, MAX_BUGS))
        return " ".join([number.checked(word, line) for word in _words(value)])


def _bugs_of(level: Level) -> list[int]:
    return sorted([cell for arrow in ARROWS for cell in level.find(arrow)])


class BugsFormat(Format):
    game = "bugs"
    size = SIZE
    cells = ".#*HO>v<^TU~SG_"
    aliases = (("V", "v"),)
    keys = (
        Key("blocks", "", _COUNTS, (0, 256)),
        Key("par", limits=(0, 256)),
        _Hint("hint"),
        _Lefties("lefties", "", ("", "all", "1", "2", "3", "4", "1 2", "1 3", "2 3", "2 4")),
        Key("tip"),
    )
    featured = "free-"
    cell_names = (
        "Empty", "Wall", "Crumb", "Home", "Pit", "Bug →", "Bug ↓", "Bug ←", "Bug ↑",
        "Blue hole", "Green hole", "Cracked", "Switch", "Gate", "Open gate",
    )  # fmt: skip
    cell_colors = (
        0x16302B, 0x98A4BC, 0xFAD644, 0xF4F1E6, 0x000000, 0xE8484F, 0xE8484F, 0xE8484F, 0xE8484F,
        0x4FD8E0, 0x6BD64F, 0x8F5A3A, 0xE0A8FF, 0xB05CE0, 0x5A3A78,
    )  # fmt: skip
    sheet = "tiles-8.bmp"
    tile_size = 8
    tiles = bytes((0, 1, 3, 4, 5, 8, 9, 10, 11, 34, 35, 36, 38, 39, 40))
    cursor_tile = 6

    def new(self) -> Level:
        level = super().new()
        level.keys["blocks"] = "3"
        return level

    def check(self, level: Level) -> None:
        keys, lines = level.keys, level.key_lines
        bugs = _bugs_of(level)
        if len(bugs) > MAX_BUGS:
            raise LevelError(f"there are more than {MAX_BUGS} bugs", level.line_of(bugs[MAX_BUGS]))
        if not bugs and (keys["blocks"] or level.cells[0] != EMPTY):
            raise LevelError("there is no bug", level.line_of(0))
        if keys["blocks"] and not level.find("H"):
            raise LevelError("a puzzle needs a home", lines.get("blocks", 0))
        if keys["par"] and int(keys["par"]) > int(keys["blocks"] or -1):
            raise LevelError("par needs a blocks: line with at least as many", lines.get("par", 0))
        for word in keys["lefties"].split():
            if word != "all" and int(word) > max(1, len(bugs)):
                raise LevelError(f"there is no bug {word} to turn left", lines.get("lefties", 0))
        for tunnel in "TU":
            ends = level.find(tunnel)
            if len(ends) not in (0, 2):
                cause = f"a tunnel needs two holes, and {tunnel} has {len(ends)}"
                raise LevelError(cause, level.line_of(ends[-1]))
        numbers = [str(number) for number in range(SIZE)]
        for pair in keys["hint"].split(" ") if keys["hint"] else ():
            column, _, row = pair.partition(",")
            if column not in numbers or row not in numbers:
                cause = "hint must be cells as column,row from 0 to 15, such as 3,4 12,7"
                raise LevelError(cause, lines.get("hint", 0))
            if level.cells[int(row) * SIZE + int(column)] != EMPTY:
                raise LevelError("hint names a cell that is not empty", lines.get("hint", 0))

    def tile_at(self, level: Level, cell: int) -> int:
        lefties = level.keys["lefties"]
        if lefties and level.cells[cell] != EMPTY and (char := chr(level.cells[cell])) in ARROWS:
            number = str(_bugs_of(level).index(cell) + 1)
            if lefties == "all" or number in lefties.split():
                return _LEFTY_TILE + ARROWS.index(char)
        return Format.tile_at(self, level, cell)  # super() would make garbage.

    def explain(self, key: str, value: str) -> str:
        if key == "blocks":
            return (
                "How many blocks the player gets"
                if value
                else "Free play, with any number of blocks"
            )
        if value in ("", "all"):
            return "Every bug turns " + ("left" if value else "right")
        return "These bugs turn left. Count them from the top"

    def chapter_of(self, name: str) -> str:
        chapter = (int(name[:2]) - 1) // _CHAPTER_LENGTH if in_series(name) else -1
        return _CHAPTERS[chapter] if 0 <= chapter < len(_CHAPTERS) else ""

    def mode_of(self, level: Level, chosen: str) -> str:
        return "puzzle" if level.keys["blocks"] else "free"

    def is_listed(self, name: str, mode: str) -> bool:
        # The name decides, since reading every file to sort them would make the picker slow.
        if name.startswith(self.featured):
            return mode == "free"
        return name != PRACTICE and (mode == "puzzle" or not in_series(name))

    def lookahead(self, mode: str) -> int:
        return 4


FORMAT = BugsFormat()
