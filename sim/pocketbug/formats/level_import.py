"""Levels from a spreadsheet's CSV, or from an array in a C-style header."""

import csv
import io
import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from console.level import Format, Level, LevelError
from console.levels.reader import parse
from pocketbug.errors import UsageError, in_file
from pocketbug.formats import level_files
from pocketbug.formats.text_files import read_limited

MAX_KB = 1024
_KEY_AND_COLON = re.compile(r"[A-Za-z][\w -]+:")
_DEFINES = {"SPEED_SNAKE": "speed", "MAX_LENGTH_SNAKE": "goal"}
_COMMENT = re.compile(r'"(?:[^"\\\n]|\\.)*"?|//[^\n]*|/\*.*?(?:\*/|\Z)', re.DOTALL)
_ARRAY = re.compile(r"\w\s*(?:\[[^\[\]]*\]\s*){2,3}=\s*(?=\{)")


@dataclass
class Draft:
    """A level's keys and rows, each with the line of the file that it came from."""

    keys: dict[str, tuple[int, str]] = field(default_factory=dict)
    rows: list[tuple[int, list[str]]] = field(default_factory=list)
    blank_lines: list[int] = field(default_factory=list)


def read(path: Path, game: str | None) -> tuple[list[Level], list[str]]:
    """The levels, and notes on what was filled in."""
    if game and game not in level_files.formats():
        raise UsageError("the games with levels are " + ", ".join(level_files.formats()))
    data = read_limited(path, MAX_KB)
    # A header's comments may be in any code page, and do not matter.
    text = re.sub(r"\r+\n|\r", "\n", data.decode("utf-8-sig", "replace"))
    notes: list[str] = []
    try:
        if "\0" in text:
            raise LevelError("the file is not UTF-8 text; save it as UTF-8 (as CSV, for a sheet)")
        is_sheet = path.suffix.lower() in (".csv", ".tsv") or "{" not in text
        drafts = [_read_csv(text, notes)] if is_sheet else _read_header(text)
        levels = [_finish(draft, game, notes) for draft in drafts]
    except LevelError as error:
        raise in_file(path, error.line, error.cause) from None
    return levels, [f"{path}: {note}" for note in notes]


def _key_names(form: Format) -> set[str]:
    return {"game", "name", *(key.name for key in form.keys)}


def _read_csv(text: str, notes: list[str]) -> Draft:
    delimiter = max(",;\t", key=text.count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    known = {name for form in level_files.formats().values() for name in _key_names(form)}
    draft, lines = Draft(), text.split("\n")
    try:
        records = [(reader.line_num, [cell.strip() for cell in record]) for record in reader]
    except csv.Error as error:
        raise LevelError(str(error), reader.line_num) from None
    for line, cells in records:
        if "\ufffd" in "".join(cells):
            raise LevelError("the file is not UTF-8 text; save it as CSV UTF-8", line)
        name, _, value = "".join(cells[:1]).partition(":")
        key = name.strip().lower()
        if cells in ([], [""]):
            draft.blank_lines.append(line)
        elif key in draft.keys:
            raise LevelError(key + " is given twice", line)
        elif key in known or _KEY_AND_COLON.match(cells[0]):
            whole = _rejoined([value.strip(), *cells[1:]], delimiter, lines[line - 1])
            value, slashes, rest = " ".join(whole.split()).partition("//")
            if slashes:
                cause = "since // starts a comment in a level file"
                notes.append(f'line {line}: "//{rest}" was dropped from {key}, {cause}')
            draft.keys[key] = line, value.strip()
        elif not key.startswith(("//", "sep=")):
            draft.rows.append((line, [re.sub(r"^(\d)[.,]0+$", r"\1", cell) for cell in cells]))
    return draft


def _rejoined(cells: list[str], delimiter: str, line: str) -> str:
    """A key's value, which a comma that was typed without quotes has spread over several cells."""
    cells = [cell for cell in cells if cell]
    if any("," in cell for cell in cells):  # These were quoted, so each stands as it was meant.
        return " ".join(cells)
    value = "".join(cells[:1])
    for before, cell in pairwise(cells):
        if before[-1].isdigit() and cell[0].isdigit():
            glue = ", " if delimiter == "," and f"{before}, {cell}" in line else ","
        elif delimiter == "\t":
            glue = " "
        else:
            glue = delimiter if before + delimiter + cell in line else delimiter + " "
        value += glue + cell
    return value


def _read_header(text: str) -> list[Draft]:
    code = _COMMENT.sub(lambda found: " " + "\n" * found[0].count("\n"), text)
    keys = {"game": (1, "snake")}
    for line, statement in enumerate(code.split("\n"), 1):
        found = re.match(r"\s*#\s*define\s+(\w+)(.*)", statement)
        if found and found[1] in _DEFINES:
            keys[_DEFINES[found[1]]] = line, found[2].strip(" \t();")
    arrays = list(_ARRAY.finditer(code))
    if not arrays:
        raise LevelError("there is no array such as int game_level[6][20][20] = {...}")
    array = next((a for a in arrays if a[0].count("[") == 3), arrays[0])
    row_depth, depth = array[0].count("["), 0
    line = code.count("\n", 0, array.end()) + 1
    drafts: list[Draft] = []
    for token in re.findall(r"[{}\n]|[^\s{},]+", code[array.end() :]):
        depth += (token == "{") - (token == "}")
        line += token == "\n"
        if depth == 0:
            if not drafts:
                raise LevelError("the array is empty", line)
            return drafts
        if depth > row_depth or (token not in "{}\n" and depth != row_depth):
            raise LevelError(f"{token[:20]!r} is out of place: each row needs its own braces", line)
        if token == "{" and depth == row_depth - 1:
            drafts.append(Draft(dict(keys)))
        elif token == "{" and depth == row_depth:
            drafts[-1].rows.append((line, []))
        elif token not in "{}\n":
            drafts[-1].rows[-1][1].append(token)
    raise LevelError("the array is never closed", line)


def _likeliest_game(draft: Draft) -> str:
    """The game that knows the most of the draft's keys and kinds of cell."""
    used = {cell.upper() for _, cells in draft.rows for cell in cells}

    def known(form: Format) -> int:
        cells = {*form.cells, *(alias for alias, _ in form.aliases)}
        return len(used & cells) + len(draft.keys.keys() & _key_names(form))

    return max(level_files.formats().values(), key=known).game


def _finish(draft: Draft, game: str | None, notes: list[str]) -> Level:
    line, named = draft.keys.setdefault("game", (0, game or _likeliest_game(draft)))
    if named.lower() not in level_files.formats():
        raise LevelError("game must be one of " + ", ".join(level_files.formats()), line)
    form = level_files.formats()[named.lower()]
    lines = [(line, f"{key}: {value}") for key, (line, value) in draft.keys.items()]
    lines += _grid(draft, form, notes)
    try:
        return parse(io.BytesIO("\n".join(text for _, text in lines).encode()), form)
    except LevelError as error:
        raise LevelError(error.cause, lines[error.line - 1][0] if error.line else 0) from None


def _with_blank_rows(draft: Draft, height: int, notes: list[str]) -> list[tuple[int, list[str]]]:
    """Some spreadsheets write an empty row as a blank line. Skipping it would move the rest."""
    first, last = draft.rows[0][0], draft.rows[-1][0]
    top = max((line for line, _ in draft.keys.values() if line < first), default=0)
    leading = [line for line in draft.blank_lines if top < line < first]
    inner = [line for line in draft.blank_lines if first < line < last]
    missing = height - len(draft.rows)
    blanks = inner if len(inner) == missing else leading + inner
    if not blanks or missing <= 0:
        return list(draft.rows)
    if len(blanks) > missing or (inner and len(blanks) < missing):
        cause = "a blank line in a short grid: put a . on it if it is a row, or else remove it"
        raise LevelError(cause, blanks[0])
    notes.append("blank lines in the grid were taken as empty rows")
    return sorted(draft.rows + [(line, []) for line in blanks])


def _grid(draft: Draft, form: Format, notes: list[str]) -> list[tuple[int, str]]:
    level = Level(form)
    for key in form.keys:
        if key.name in draft.keys:
            line, value = draft.keys[key.name]
            level.keys[key.name] = key.checked(value, line)
    height = form.size * form.faces(level)
    if not any(any(cells) for _, cells in draft.rows):
        raise LevelError("there are no cells in the file")
    rows = _with_blank_rows(draft, height, notes)
    spare = len(rows) - height
    if spare > 0 and not any(any(cells) for _, cells in rows[height:]):
        if not any(rows[0][1]) and draft.keys.keys() - {"game"}:
            raise LevelError("remove the empty rows that are not part of the grid", rows[0][0])
        del rows[height:]
    elif spare > 0 and not any(any(cells) for _, cells in rows[:spare]):
        del rows[:spare]
    grid, narrow = [], False
    for line, cells in rows:
        for column, cell in enumerate(cells, 1):
            if len(cell) > 1 or (cell and (column > form.size or cell in ",;{}:")):
                raise LevelError(f"{cell[:20]!r} in column {column} is no cell of the grid", line)
        narrow |= 0 < len(cells) < form.size
        grid.append(
            (line, "".join(cell or "." for cell in cells[: form.size]).ljust(form.size, "."))
        )
    if narrow:
        notes.append(f"short rows were padded to {form.size} columns with empty cells")
    if len(grid) < height:
        notes.append(f"{len(grid)} rows were padded to {height} with empty rows")
    return grid + [(grid[-1][0], "." * form.size)] * (height - len(grid))
