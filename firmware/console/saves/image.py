"""The save image: a checksummed header, then records that each have a key and a value."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

from console import TYPE_CHECKING
from console.saves import spans

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from console.saves.spans import Memory

    Piece = bytes | bytearray | memoryview

VERSION = 1
HEADER_SIZE = 16
MAGIC = b"PBUG"
NOTICE = "console/notice"  # In this record boot.py leaves a message for the player.
# Magic, checksum, version, whole length, backup serial. Every version must keep this header.
_HEADER = const("<4sIHHI")
_CHECKED_FROM = const(8)


def stated_length(memory: Memory) -> int:
    """The length that a header gives, right or wrong; 0 if there is no header."""
    if len(memory) < HEADER_SIZE:
        return 0
    magic, _, _, length, _ = struct.unpack(_HEADER, memory[0:HEADER_SIZE])
    return length if magic == MAGIC else 0


def header(memory: Memory) -> tuple[int, int, int] | None:
    """The version, length and serial of a whole image; None if it is damaged."""
    length = stated_length(memory)
    if not HEADER_SIZE <= length <= len(memory):
        return None
    _, _, version, _, serial = struct.unpack(_HEADER, memory[0:HEADER_SIZE])
    body = _body(memory, length)
    is_whole = memory[0:HEADER_SIZE] == header_for(body, length - HEADER_SIZE, version, serial)
    return (version, length, serial) if is_whole else None


def _body(memory: Memory, length: int) -> Iterable[Piece]:
    if isinstance(memory, (bytes, bytearray)):
        return [memoryview(memory)[HEADER_SIZE:length]]
    return spans.pieces([(memory, HEADER_SIZE, length)])  # nvm can only be read by copying.


def header_for(body: Iterable[Piece], size: int, version: int = VERSION, serial: int = 0) -> bytes:
    fields = version, HEADER_SIZE + size, serial
    checksum = crc32(struct.pack(_HEADER, MAGIC, 0, *fields)[_CHECKED_FROM:])
    for piece in body:
        checksum = crc32(piece, checksum)
    return struct.pack(_HEADER, MAGIC, checksum, *fields)


def seal(data: bytearray, version: int = VERSION, serial: int = 0) -> None:
    """Write the header over the first bytes of an image."""
    data[:HEADER_SIZE] = header_for(
        _body(data, len(data)), len(data) - HEADER_SIZE, version, serial
    )


def record_head(key: str, size: int) -> bytes:
    name = key.encode()
    if len(name) > 255:
        raise ValueError(f"{key[:30]}… is too long a name to save")
    return struct.pack("<BH", len(name), size) + name


def record(key: str, value: bytes) -> bytes:
    return record_head(key, len(value)) + value


def records(memory: Memory, length: int, key_size: int = 0) -> Iterator[tuple[str, int, int]]:
    """Each record's key, and where its value starts and ends. A `key_size` skips all others."""
    end = HEADER_SIZE
    while end < length:
        size = memory[end]
        start = end + 3 + size
        end = start + (memory[end + 1] | memory[end + 2] << 8)
        if size == key_size or not key_size:
            yield bytes(memory[start - size : start]).decode("utf-8"), start, end
