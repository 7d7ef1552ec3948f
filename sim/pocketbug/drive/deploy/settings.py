"""Adding our keys to the user's settings.toml, and taking them out, with all else left as it is."""

from codecs import BOM_UTF8
from collections.abc import Mapping
from pathlib import Path

import tomlkit

from pocketbug import firmware
from pocketbug.formats.settings import SETTINGS, read_settings

START = "POCKETBUG_GAME"
_WITH_START = (START, "POCKETBUG_MODE", "POCKETBUG_LEVEL")  # These keys all belong to one game.


def _ours() -> dict[str, int]:
    return read_settings((firmware.FIRMWARE / SETTINGS).read_bytes()).unwrap()


def _mark(data: bytes) -> bytes:
    return BOM_UTF8 if data.startswith(BOM_UTF8) else b""


def _at_least(theirs: object, ours: int) -> int:
    """The larger of their number and ours. A board ignores a number in quotes, so those go."""
    try:
        return max(int(str(theirs), 0), ours)
    except ValueError:
        return ours


def with_ours(data: bytes, path: Path) -> bytes:
    document = read_settings(data, path)
    added = {key: value for key, value in _ours().items() if key not in document}
    for key, value in _ours().items():
        if key in document and document[key] != (number := _at_least(document[key], value)):
            document[key] = number
    return _rewritten(data, document, added)


def start_game(data: bytes, path: Path) -> str:
    """The game that the board starts straight into, or ""."""
    return str(read_settings(data, path).get(START, ""))


def with_start_game(data: bytes, game: str, path: Path) -> bytes:
    """With "" it starts with the launcher."""
    if start_game(data, path) == game:
        return data
    document = read_settings(data, path)
    for key in _WITH_START:
        document.pop(key, None)
    return _rewritten(data, document, {START: game} if game else {})


def _rewritten(data: bytes, document: tomlkit.TOMLDocument, keys: Mapping[str, object]) -> bytes:
    """The document with more keys, and with the mark and the line ends of `data`."""
    ending = "\r\n" if b"\r\n" in data else "\n"
    added = tomlkit.dumps(keys).replace("\n", ending)
    if added and _mark(data):
        added = ending + added  # A board would take the mark for part of the first key.
    # At the top, since a board stops reading at the first table.
    return _mark(data) + (added + tomlkit.dumps(document)).encode()


def without_ours(data: bytes, original: bytes, path: Path) -> bytes:
    """What the user has changed since `original` stays."""
    if not start_game(original, path):
        data = with_start_game(data, "", path)
    if data == with_ours(original, path):
        return original
    document, before = read_settings(data, path), read_settings(original, path).unwrap()
    for key, value in _ours().items():
        if key in before and document.get(key) == _at_least(before[key], value):
            document[key] = before[key]
        elif key not in before and document.get(key) == value:
            del document[key]
    return _mark(data) + tomlkit.dumps(document).encode()
