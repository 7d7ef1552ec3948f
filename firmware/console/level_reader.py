"""The level reader, for the board and the desktop alike. See docs/levels.md."""

from __future__ import annotations

import os

from console import TYPE_CHECKING
from console.level import Format, Key, Level, LevelError

if TYPE_CHECKING:
    from collections.abc import Iterator

MAX_BYTES = 8192
_SEPARATORS = " \t,;\xa0"


def read_text(path: str) -> str:
    size = os.stat(path)[6]
    if size > MAX_BYTES:
        raise LevelError("the file is over 8 KB")
    with open(path, "rb") as file:
        data = file.read(size)
    try:
        return data.decode("utf-8")
    except UnicodeError:
        raise LevelError("the file is not UTF-8 text; save it as UTF-8") from None


def lines(text: str) -> Iterator[tuple[int, str, str]]:
    """Each line that says something: its number, its key ("" for a row) and the rest."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    for number, line in enumerate(text.split("\n"), 1):
        key, colon, value = line.partition("//")[0].partition(":")
        if colon:
            yield number, key.strip(_SEPARATORS).lower() or ":", value.strip(_SEPARATORS)
        elif key.strip(_SEPARATORS + "{}"):
            yield number, "", key


def parse(text: str, form: Format, check: bool = True) -> Level:
    """Without `check`, a level that is well formed but cannot be played gets through."""
    level = Level(form)
    for number, key, value in lines(text):
        if key:
            _read_key(level, key, value, number)
        else:
            _read_row(level, value, number)
    if "game" not in level.key_lines:
        raise LevelError(f'the line "game: {form.game}" is missing', 1)
    rows = len(level.row_lines)
    wanted = form.size * form.faces(level)
    if rows != wanted:
        line = level.row_lines[min(rows - 1, wanted)] if rows else max(level.key_lines.values())
        raise LevelError(f"the grid has {rows} rows, not {wanted}", line)
    if check:
        form.check(level)
    return level


def _read_key(level: Level, name: str, value: str, line: int) -> None:
    form = level.format
    if name in level.key_lines:
        raise LevelError(name + " is given twice", line)
    level.key_lines[name] = line
    known = (Key("game", choices=(form.game,)), Key("name")) + form.keys
    for key in known:
        if key.name == name:
            level.keys[name] = key.read(value, line)
            return
    names = ", ".join([key.name for key in known])
    raise LevelError(f'"{name[:20]}" is no key; the keys are {names}', line)


def _read_row(level: Level, row: str, line: int) -> None:
    form = level.format
    row = row.upper()
    if row.strip(form.cells):  # A clean row skips this, which keeps a level's start quick.
        for char in _SEPARATORS + "{}":
            row = row.replace(char, "")
        for alias, char in form.aliases:
            row = row.replace(alias, char)
        for char in row:
            if char not in form.cells:
                raise LevelError(f'"{char}" is no cell; the cells are {form.cells}', line)
    if len(row) != form.size:
        raise LevelError(f"the row has {len(row)} cells, not {form.size}", line)
    level.cells.extend(row.encode())
    level.row_lines.append(line)
