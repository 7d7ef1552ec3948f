"""Levels that the desktop has read and checked, so that a game in play needs no level reader.

A level is found by a checksum of all that it was made from, so one that has been edited since is
not found. docs/internals/architecture.md has the format.
"""

from __future__ import annotations

import json
import struct
from binascii import crc32

from micropython import const

from console import TYPE_CHECKING
from console.engine.host import Stage

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import BinaryIO

HEADER = "<IH"
ENTRY = "<II"
_HEADER_SIZE = const(6)
_ENTRY_SIZE = const(8)
_AT_ONCE = const(256)  # The most bytes of a file that are on the heap at once.


def checksum_of(file: BinaryIO, checksum: int = 0) -> int:
    while piece := file.read(_AT_ONCE):
        checksum = crc32(piece, checksum)
    return checksum


def listing_of(names: Iterable[str]) -> int:
    """A checksum of the series' names, in whatever order a folder gives them."""
    return sum(crc32(name.encode()) & 0xFFFFF for name in names if name.find("-") == 2)


def key_of(listing: int, mode: str, name: str, text: BinaryIO) -> int:
    return checksum_of(text, crc32(f"{listing}/{mode}/{name}".encode()))


def _seek_record(file: BinaryIO, index_size: int, key: int) -> bool:
    wanted = struct.pack("<I", key)
    for start in range(0, index_size, _AT_ONCE):
        entries = file.read(min(_AT_ONCE, index_size - start))
        at = entries.find(wanted)
        if at % _ENTRY_SIZE == 0:
            file.seek(struct.unpack_from(ENTRY, entries, at)[1])
            return True
    return False


def _lines(file: BinaryIO, start: int) -> Iterator[bytes]:
    file.seek(start)
    while line := file.readline()[:-1]:
        yield line


def stage(game_id: str, name: str, mode: str, listing: int = 0) -> Stage | None:
    """The packed level, or None if there is none, and the level reader must read the file.

    Listing a folder is slow, so a caller passes on the `listing` of the last level that it got.
    """
    # These need a board, so they are imported here: the desktop uses the functions above.
    from console import files
    from console.levels import progress

    stem, folder = f"/games/{game_id}/levels", "/levels/" + game_id
    try:
        with open(stem + ".bin", "rb") as file:
            source, index_size = struct.unpack(HEADER, file.read(_HEADER_SIZE))
            if files.exists(stem + ".py"):
                with open(stem + ".py", "rb") as text:
                    if checksum_of(text) != source:
                        return None
            listing = listing or listing_of(files.names(folder))
            with open(f"{folder}/{name}", "rb") as text:
                key = key_of(listing, mode, name, text)
            if not _seek_record(file, index_size, key):
                return None
            keys, mode, cells, number, following, openers = json.loads(file.readline())
            found = Stage(keys, bytearray(cells), mode)
            file.readinto(found.cells)
            found.name, found.number, found.following = name, number, following
            found.listing = listing
            found.has_next = following != ""
            found.next_is_open = found.has_next and (
                not openers or progress.has_any(game_id, _lines(file, openers))
            )
            return found
    except OSError:
        return None
