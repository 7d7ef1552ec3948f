"""Levels that the desktop has read and checked, so that a game in play needs no level reader.

docs/architecture.md has the format. A level is found by a checksum of all that it was made from,
so one that has been edited since is simply not there.
"""

from __future__ import annotations

import json
import struct
from binascii import crc32

from console import TYPE_CHECKING, files
from console.engine.host import Stage
from console.levels import progress

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

_listing = 0  # Of the series' names. Listing them is slow, and this module lasts for one visit.


def _checksum(path: str, checksum: int = 0) -> int:
    with open(path, "rb") as file:
        while piece := file.read(256):
            checksum = crc32(piece, checksum)
    return checksum


def _key(game_id: str, name: str, mode: str) -> bytes:
    global _listing
    folder = "/levels/" + game_id
    if not _listing:
        for other in files.names(folder):
            if other.find("-") == 2:
                _listing += crc32(other.encode()) & 0xFFFFF
    checksum = crc32(f"{_listing}/{mode}/{name}".encode())
    return struct.pack("<I", _checksum(f"{folder}/{name}", checksum))


def _lines(file: BinaryIO, start: int) -> Iterator[bytes]:
    file.seek(start)
    while line := file.readline()[:-1]:
        yield line


def stage(game_id: str, name: str, mode: str) -> Stage | None:
    """None if it is left to the reader."""
    stem = f"/games/{game_id}/levels"
    try:
        with open(stem + ".bin", "rb") as file:
            source, size = struct.unpack("<IH", file.read(6))
            if files.exists(stem + ".py") and _checksum(stem + ".py") != source:
                return None
            key, index = _key(game_id, name, mode), file.read(size)
            at = index.find(key)
            if at % 8:
                return None
            file.seek(struct.unpack_from("<I", index, at + 4)[0])
            keys, mode, cells, number, following, openers = json.loads(file.readline())
            found = Stage(keys, bytearray(cells), mode)
            file.readinto(found.cells)
            found.name, found.number, found.following = name, number, following
            found.has_next = following != ""
            found.next_is_open = found.has_next and (
                not openers or progress.has_any(game_id, _lines(file, openers))
            )
            return found
    except OSError:
        return None
