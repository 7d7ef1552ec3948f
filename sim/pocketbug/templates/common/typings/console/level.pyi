"""What a game's levels.py builds on."""

class LevelError(ValueError):
    """Says why a level cannot be played, and on which line."""

    def __init__(self, cause: str, line: int = 0) -> None: ...

class Key:
    """A `key: value` line: a number within limits, one of the choices, or any text."""

    def __init__(
        self,
        name: str,
        default: str = "",
        choices: tuple[str, ...] = (),
        limits: tuple[int, int] | None = None,
    ) -> None: ...

class Format:
    """What a game's levels look like."""

    game: str
    """The game's id, in lower case."""
    size: int
    """The cells along each side, an even number."""
    cells: str
    """Up to 16 characters, the empty cell first. Rows are read in upper case."""
    aliases: tuple[tuple[str, str], ...]
    """Pairs of another spelling and its character."""
    keys: tuple[Key, ...]
    """The level's keys. The editor offers those with choices."""
    featured: str
    """Files whose names begin with this are listed straight after the series."""
    cell_names: tuple[str, ...]
    """Each cell's name in the editor."""
    cell_colors: tuple[int, ...]
    """Each cell's colour in the picker's thumbnail."""
    sheet: str
    """The editor's picture file."""
    tile_size: int
    """Its tiles' side. The field may be 128 pixels wide."""
    tiles: bytes
    """Each cell's tile."""
    brush_tiles: bytes
    """Each cell's tile as a brush, if some of `tiles` look too much alike."""
    cursor_tile: int
    """The cursor's tile."""
    unique: str
    """The cells that a level has only one of."""
    def new(self) -> Level:
        """The editor's blank level."""
    def faces(self, level: Level) -> int:
        """How many grids a level has."""
    def check(self, level: Level) -> None:
        """Raises LevelError if the level cannot be played."""
    def mode_of(self, level: Level, chosen: str) -> str:
        """The mode to play it in."""
    def is_listed(self, name: str, mode: str) -> bool:
        """Whether a file belongs in a mode's picker."""
    def chapter_of(self, name: str) -> str:
        """The title of a file's part of the series."""
    def explain(self, key: str, value: str) -> str:
        """What a key's value means, in up to 50 characters, for the editor's menu."""
    def tile_at(self, level: Level, cell: int) -> int:
        """The editor's tile for a cell whose look depends on a key."""
    def lookahead(self, mode: str) -> int:
        """How many levels are open past the last one solved."""

class Level:
    """A level as `check` gets it."""

    keys: dict[str, str]
    """Its keys' values."""
    cells: bytearray
    """A byte for each character of its rows."""
    key_lines: dict[str, int]
    """The line of each key."""
    def line_of(self, cell: int) -> int:
        """The line that a cell is on."""
    def find(self, char: str) -> list[int]:
        """The cells that hold a character."""

def in_series(name: str) -> bool:
    """Whether a file is named like 07-twist.txt. Such levels open in order."""
