"""Reads a level with the firmware's own reader. Bytes come and go as base 64."""

from binascii import a2b_base64, b2a_base64
from io import BytesIO

from console import files, loader
from console.level import Format, LevelError
from console.levels.own_levels import pack_level
from console.levels.reader import MAX_BYTES, lines, parse


def check(file: str) -> dict[str, object]:
    """The level's game, name and record in the saves; or else its fault."""
    return look_at(a2b_base64(file))


def look_at(data: bytes) -> dict[str, object]:
    if len(data) > MAX_BYTES:
        return _fault(LevelError(f"the file is over {MAX_BYTES // 1024} KB"), False)
    try:
        game, form = _format_of(data)
        level = parse(BytesIO(data), form, check=False)
    except LevelError as error:
        return _fault(error, error.line >= len(data.rstrip().split(b"\n")))
    found: dict[str, object] = {"name": level.keys["name"]}
    try:
        form.check(level)
    except LevelError as error:
        found.update(_fault(error, False))
        return found
    record = pack_level(level.header(), form.size, form.cells.encode(), level.cells)
    found.update({"game": game, "record": encoded(record)})
    return found


def encoded(data: bytes) -> str:
    return b2a_base64(data).decode().strip()


def _fault(error: LevelError, is_at_end: bool) -> dict[str, object]:
    return {"line": error.line, "cause": error.cause, "isAtEnd": is_at_end}


def _format_of(data: bytes) -> tuple[str, Format]:
    """The game that a file is for. An author's own format may have another name than its folder."""
    formats = {}
    for game in files.names("/games"):
        if files.has_code(f"/games/{game}/levels"):
            form = loader.load(f"games.{game}.levels", "FORMAT")
            formats[form.game] = game, form
    line = 1
    for number, key, value in lines(BytesIO(data)):
        if key == "game":
            if value.lower() in formats:
                return formats[value.lower()]
            line = number
            break
    wanted = " or ".join([f'"game: {name}"' for name in sorted(formats)])
    raise LevelError("a level needs the line " + wanted, line)
