"""The level reader, for the board and the desktop alike. See docs/reference/level-files.md."""

from __future__ import annotations

import os

from micropython import const

from console import TYPE_CHECKING
from console.level import Format, Key, Level, LevelError
from console.typography import as_typed

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

MAX_BYTES = 8192
_MAX_LINE = const(1024)
_SEPARATORS = const(" \t,;")
_WIDE_SEPARATORS = const("\xa0\ufeff")
_NO_CELLS = _SEPARATORS + "{}"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LevelError("the file is over 8 KB")


def open_level(path: str) -> BinaryIO:
    try:
        file = open(path, "rb")  # noqa: SIM115
    except OSError:
        if os.stat(path)[0] & 0x4000:
            raise LevelError("it is a folder") from None
        raise
    try:
        check_size(file.seek(0, 2))
    except LevelError:
        file.close()
        raise
    file.seek(0)
    return file


def _split(file: BinaryIO) -> Iterator[bytes]:
    """The file's lines, read in small pieces: the heap has no room for a file or a long comment."""
    rest = last = b""
    while len(rest) < _MAX_LINE + 3 and (piece := file.read(120)):
        rest += piece[1:] if last + piece[:1] == b"\r\n" else piece
        last = piece[-1:]
        found = rest.replace(b"\r\n", b"\n").replace(b"\r", b"\n").split(b"\n")
        rest = found.pop()
        if b"//" in rest:
            rest = rest[: rest.find(b"//") + 2]
        yield from found
    yield rest


def _trim(text: str, unwanted: str = _SEPARATORS) -> str:
    """A board's `strip` compares bytes, so it would cut a letter such as à in half."""
    text = text.strip(unwanted)
    # This is the usual case, and is quick to check.
    if "\xa0" not in text and "\ufeff" not in text:
        return text
    while text and text[0] in _WIDE_SEPARATORS:
        text = text[1:].lstrip(unwanted)
    while text and text[-1] in _WIDE_SEPARATORS:
        text = text[:-1].rstrip(unwanted)
    return text


def lines(file: BinaryIO) -> Iterator[tuple[int, str, str]]:
    """Each line that says something: its number, its key ("" for a row) and the rest."""
    for number, line in enumerate(_split(file), 1):
        if b"//" in line:
            line = line[: line.find(b"//")]
        if len(line) > _MAX_LINE:
            raise LevelError("the line is over 1 KB", number)
        try:
            key, colon, value = line.decode("utf-8").partition(":")
        except UnicodeError:
            raise LevelError("the file is not UTF-8 text; save it as UTF-8", number) from None
        if colon:
            key = _trim(key).encode().lower().decode("utf-8")
            yield number, key or ":", as_typed(_trim(value))
        elif _trim(key, _NO_CELLS):
            yield number, "", key


def parse(file: BinaryIO, form: Format, check: bool = True) -> Level:
    """Without `check`, a level that is well formed but cannot be played gets through."""
    level = Level(form)
    for number, key, value in lines(file):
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
            level.keys[name] = key.checked(value, line)
            return
    names = ", ".join([key.name for key in known])
    raise LevelError(f'"{name[:20]}" is no key; the keys are {names}', line)


def _read_row(level: Level, row: str, line: int) -> None:
    form = level.format
    row = row.encode().upper().decode("utf-8")  # As on a board, where only ASCII has a case.
    if row.strip(form.cells):  # A clean row skips this, which keeps a level's start quick.
        for char in _SEPARATORS + _WIDE_SEPARATORS + "{}":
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
