"""A game's maps, as text, as CSV or from Tiled, become the files that a board reads."""

import re
from pathlib import Path
from typing import NamedTuple

from console.kit import map_rows
from console.kit.map_rows import MapError, check_size
from pocketbug.errors import in_file
from pocketbug.formats import map_file
from pocketbug.formats.map_file import EMPTY, MAX_SOURCE_KB, Layer, Map, Place
from pocketbug.formats.text_files import read_text
from pocketbug.formats.tiled.cuts import Cut

SUFFIXES = (".txt", ".csv", ".json", ".tmj", ".tmx")


class Converted(NamedTuple):
    data: bytes
    sheet: bytes = b""  # For a map whose tiles are not all in one picture.
    cuts: dict[Path, Cut] = {}  # For the pictures of its tilesets, by their resolved paths.


def convert(path: Path, folder: Path) -> Converted:
    """`folder` is the game's."""
    try:
        match path.suffix.lower():
            case ".txt":
                return Converted(map_file.pack(_from_text(read_text(path, MAX_SOURCE_KB))))
            case ".csv":
                return Converted(map_file.pack(_from_csv(read_text(path, MAX_SOURCE_KB))))
            case _:
                from pocketbug.formats.tiled import conversion  # Its library is slow to import.

                return Converted(*conversion.convert(path, folder))
    except MapError as error:
        raise in_file(path, error.line, error.cause) from None


def _from_text(text: str) -> Map:
    rows, places = map_rows.read(text.replace("\xa0", " ").split("\n"))
    cells = [None if tile == EMPTY else tile for row in rows for tile in row]
    named = [Place(name, (x, y, width, height)) for name, x, y, width, height in places]
    return Map((len(rows[0]), len(rows)), (0, 0), [Layer(cells)], named)


def _from_csv(text: str) -> Map:
    """One layer. A tile has its number in the tileset, and -1 is empty."""
    rows: list[list[int | None]] = []
    blanks_are_cells = not re.search(r"-1\b", text)  # A spreadsheet leaves its empty cells blank.
    for number, line in enumerate(text.split("\n"), 1):
        words = [word.strip().strip('"').removesuffix(".0") for word in re.split("[,;\t]", line)]
        while words and not words[-1] and not blanks_are_cells:
            words.pop()
        if words in ([], [""]):
            continue
        check_size(len(words), len(rows) + 1)
        for word in words:
            if not re.fullmatch("(-?[0-9]{1,10})?", word) or -(1 << 29) < int(word or 0) < -1:
                raise MapError(f'"{word[:20]}" is no tile\'s number, nor -1 for none', number)
        if rows and len(words) != len(rows[0]):
            raise MapError(f"this row has {len(words)} cells, and the first {len(rows[0])}", number)
        rows.append([None if word in ("", "-1") else int(word) & 0xFFFFFFFF for word in words])
    if not rows:
        raise MapError("the file has no rows")
    return Map((len(rows[0]), len(rows)), (0, 0), [Layer([cell for row in rows for cell in row])])
