"""Makes a map from rows of text, and cuts a map into pieces.

For a file the desktop does both, so a board loads this only for rows that a game's code makes.
A row is a bytearray of tiles, in which 255 is an empty cell.
"""

from __future__ import annotations

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    Place = tuple[str, int, int, int, int]
    Piece = tuple[int, int, int, int, int]

MAX_SIDE = 500
MAX_CELLS = 16384


class MapError(ValueError):
    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(f"the map's line {line}: {cause}" if line else cause)
        self.cause = cause
        self.line = line


def check_size(columns: int, rows: int, layers: int = 1) -> None:
    if not (0 < columns <= MAX_SIDE and 0 < rows <= MAX_SIDE):
        raise MapError(f"the map has {columns}x{rows} cells, and a side has 1 to {MAX_SIDE}")
    if columns * rows * layers > MAX_CELLS:
        raise MapError(f"the map has {columns * rows * layers} cells, and may have {MAX_CELLS}")


def read(lines: Iterable[str]) -> tuple[list[bytearray], list[Place]]:
    """The legend, in lines such as `#: 3` or `P: hero`, and then the rows. Places are in cells."""
    legend: dict[str, int | str] = {}
    rows: list[bytearray] = []
    places: list[Place] = []
    blank = b"\xff"
    for number, line in enumerate(lines, 1):
        if line.lstrip(" \t").startswith("//"):
            continue
        line = line.partition(" //")[0].rstrip(" \t\r\n")
        if not rows and (not line or _add_to_legend(legend, line, number)):
            blank = bytes((floor,)) if isinstance(floor := legend.get("."), int) else blank
            continue
        check_size(len(line) or 1, len(rows) + 1 if line else 1)
        cells = bytearray(blank * len(line))
        # Searching for each character is quicker than visiting every cell, since most are empty.
        for char in sorted(set(line.replace(".", "").replace(" ", ""))):
            if char not in legend:
                raise MapError(
                    f'"{char}" needs a line before the rows, such as "{char}: 3"', number
                )
            meaning, column = legend[char], -1
            while (column := line.find(char, column + 1)) >= 0:
                if isinstance(meaning, str):
                    places.append((meaning, column, len(rows), 1, 1))
                else:
                    cells[column] = meaning
        rows.append(cells)
    while rows and not rows[-1]:
        rows.pop()
    columns = max(map(len, rows)) if rows else 0
    check_size(columns, len(rows))
    for cells in rows:
        cells.extend(blank * (columns - len(cells)))
    return rows, places


def _add_to_legend(legend: dict[str, int | str], line: str, number: int) -> bool:
    line = line.replace("\t", " ").strip(" ")
    colon = line.find(":", 1)
    if colon < 0 or ":" in legend and line[1:].lstrip(" ")[:2] != ": ":
        return False
    chars = line[:colon].replace(" ", "")
    words = [word for word in line[colon + 1 :].replace(",", " ").split(" ") if word]
    if len(chars) != len(words):
        raise MapError(f'give each of "{chars[:20]}" one tile or name, as in "(#): 0 1 2"', number)
    for char, word in zip(chars, words):
        is_tile = word.lstrip("-").encode().isdigit()
        if char in legend:
            raise MapError(f'"{char}" is in the legend twice', number)
        if is_tile and not (len(word) < 9 and "-" not in word and int(word) < 255):
            raise MapError(f"a tile is 0 to 254, not {word[:20]}", number)
        legend[char] = int(word) if is_tile else word
    return True


def pieces(rows: list[bytearray]) -> Iterator[Piece]:
    """Rectangles with no empty cell, as left, top, columns, rows and no flips.

    Each is a run of tiles, joined to the same run in the rows below it.
    """
    # Each unfinished piece's top, by its left and its columns.
    tops: dict[tuple[int, int], int] = {}
    for row in range(len(rows) + 1):
        line = (bytes(rows[row]) if row < len(rows) else b"") + b"\xff"
        length, runs = len(line), {}
        while line := line.lstrip(b"\xff"):
            run = length - len(line), line.find(b"\xff")
            runs[run] = tops.pop(run, row)
            line = line[run[1] :]
        for run in sorted(tops):
            yield run[0], tops[run], run[1], row - tops[run], 0
        tops = runs


def in_order(found: Iterable[Piece], rows: list[bytearray]) -> list[Piece]:
    """Sort the pieces along the map's longer side."""
    is_tall = len(rows) > len(rows[0])
    return sorted(found, key=lambda piece: piece[is_tall] << 9 | piece[not is_tall])


def last_tile(rows: list[bytearray]) -> int:
    return max(max(bytes(row).replace(b"\xff", b"\0")) for row in rows)
