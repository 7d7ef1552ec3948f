"""What a game's levels.py builds on. See docs/reference/levels.md."""

from __future__ import annotations


class LevelError(ValueError):
    """Why a level cannot be played. The line is 0 if no line is to blame."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.file_and_line = ""  # Where the error is, in words for the player.


class Key:
    """A `key: value` line: a whole number within limits, one of some words, or any text.

    The editor offers the keys that have `choices`.
    """

    def __init__(
        self,
        name: str,
        default: str = "",
        choices: tuple[str, ...] = (),
        limits: tuple[int, int] | None = None,
    ) -> None:
        self.name = name
        self.default = default
        self.choices = choices
        self._limits = limits

    def checked(self, value: str, line: int) -> str:
        if self._limits:
            low, high = self._limits
            digits = 0 < len(value) < 9 and all(char in "0123456789" for char in value)
            if not digits or not low <= int(value) <= high:
                raise LevelError(f"{self.name} must be a whole number from {low} to {high}", line)
            return str(int(value))
        word = value.encode().lower().decode("utf-8")  # ASCII only, as on a board.
        if self.choices and word not in self.choices:
            raise LevelError(self.name + " must be one of " + ", ".join(self.choices), line)
        return word if self.choices else value


class Format:
    """What a game's levels look like. The game's levels.py has one, named FORMAT."""

    game = ""
    size = 0  # Cells along each side; an even number.
    cells = "."  # At most 16; the first is the empty cell.
    aliases: tuple[tuple[str, str], ...] = ()
    keys: tuple[Key, ...] = ()
    featured = "/"  # Files whose names begin with this come straight after the series.
    # For the editor: each cell's name and tile, in the order of `cells`.
    cell_names: tuple[str, ...] = ()
    sheet = ""
    tile_size = 0
    tiles = b""
    brush_tiles = b""  # For the brushes, where some of `tiles` look too much alike.
    cursor_tile = 0
    cell_colors: tuple[int, ...] = ()  # For the picker's thumbnail.
    unique = ""  # Cells that a level has only one of.
    _tile_by_char: dict[int, int] | None = None

    def new(self) -> Level:
        """What the editor starts with."""
        level = Level(self)
        level.cells.extend(self.cells[0].encode() * self.size**2)
        return level

    def faces(self, level: Level) -> int:
        """How many grids the level has."""
        return 1

    def check(self, level: Level) -> None:
        """Raise LevelError if the level cannot be played."""

    def mode_of(self, level: Level, chosen: str) -> str:
        """The mode to play the level in."""
        return chosen

    def is_listed(self, name: str, mode: str) -> bool:
        """Whether a file belongs in a mode's picker."""
        return True

    def chapter_of(self, name: str) -> str:
        """The title of the part of the series that a file is in."""
        return ""

    def explain(self, key: str, value: str) -> str:
        """What a key's value means, for the editor's menu."""
        return ""

    def tile_at(self, level: Level, cell: int) -> int:
        """The tile that the editor shows for a cell."""
        if not self._tile_by_char:  # Searching `cells` for each would take a board 0.1 s.
            self._tile_by_char = dict(zip(self.cells.encode(), self.tiles))
        return self._tile_by_char[level.cells[cell]]

    def lookahead(self, mode: str) -> int:
        """How many levels of the series are open past the last one solved."""
        return 1


class Level:
    """A level's keys and its cells, which are one byte each, along the rows, face by face."""

    def __init__(self, form: Format) -> None:
        self.format = form
        self.keys = {key.name: key.default for key in form.keys}
        self.keys["name"] = ""
        self.cells = bytearray()
        self.key_lines: dict[str, int] = {}
        self.row_lines: list[int] = []

    def line_of(self, cell: int) -> int:
        row = cell // self.format.size
        return self.row_lines[row] if 0 <= row < len(self.row_lines) else 0

    def find(self, char: str) -> list[int]:
        """The cells that hold a character."""
        cells, wanted, found = bytes(self.cells), char.encode(), []
        cell = cells.find(wanted)
        while cell >= 0:
            found.append(cell)
            cell = cells.find(wanted, cell + 1)
        return found

    def copy(self) -> Level:
        """The level with as many faces as its keys ask for: added blank, or left out."""
        level = Level(self.format)
        level.keys.update(self.keys)
        size = self.format.size**2 * self.format.faces(self)
        level.cells = (self.cells + self.format.cells[0].encode() * size)[:size]
        return level

    def header(self) -> str:
        lines = ["game: " + self.format.game]
        for key in (Key("name"),) + self.format.keys:
            if self.keys[key.name] != key.default:
                lines.append(key.name + ": " + self.keys[key.name])
        return "\n".join(lines) + "\n"


def in_series(name: str) -> bool:
    """Files named like 07-twist.txt open in order, and each leads to the next."""
    return name.find("-") == 2 and name.encode()[:2].isdigit()


def is_level(name: str) -> bool:
    return name.endswith(".txt") or name[-4:].lower() == ".txt"
