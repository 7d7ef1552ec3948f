"""Adding our keys to the user's settings.toml, and taking them out, with all else left as it is."""

from codecs import BOM_UTF8
from pathlib import Path

import tomlkit

from pocketbug import firmware
from pocketbug.formats.settings import SETTINGS, read_settings


def _ours() -> dict[str, int]:
    return read_settings((firmware.FIRMWARE / SETTINGS).read_bytes()).unwrap()


def _mark(data: bytes) -> bytes:
    return BOM_UTF8 if data.startswith(BOM_UTF8) else b""


def _at_least(theirs: object, ours: int) -> int:
    """Their number if it is as large. A board ignores one in quotes, so it loses them."""
    try:
        return max(int(str(theirs), 0), ours)
    except ValueError:
        return ours


def with_ours(data: bytes, path: Path) -> bytes:
    document = read_settings(data, path)
    ending = "\r\n" if b"\r\n" in data else "\n"
    added = ""
    for key, value in _ours().items():
        if key not in document:
            added += f"{key} = {value}{ending}"
        elif document[key] != (number := _at_least(document[key], value)):
            document[key] = number
    if added and _mark(data):
        added = ending + added  # A board would take the mark for part of the first key.
    # At the top, since a board stops reading at the first table.
    return _mark(data) + (added + tomlkit.dumps(document)).encode()


def without_ours(data: bytes, original: bytes, path: Path) -> bytes:
    """What the user has changed since `original` stays."""
    if data == with_ours(original, path):
        return original
    document, before = read_settings(data, path), read_settings(original, path).unwrap()
    for key, value in _ours().items():
        if key in before and document.get(key) == _at_least(before[key], value):
            document[key] = before[key]
        elif key not in before and document.get(key) == value:
            del document[key]
    return _mark(data) + tomlkit.dumps(document).encode()
