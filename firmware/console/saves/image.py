"""The save image: a checksummed header, then records that each have a key and a value."""

from __future__ import annotations

import struct
from binascii import crc32

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from nvm import ByteArray

    Memory = bytes | bytearray | ByteArray

VERSION = 1
HEADER_SIZE = 16
_MAGIC = b"PBUG"
# Magic, checksum, version, whole length, backup serial. Every version must keep this header.
_HEADER = "<4sIHHI"
_CHECKED_FROM = 8


def header(memory: Memory) -> tuple[int, int, int] | None:
    """The version, length and serial of a whole image; None if it is damaged."""
    if len(memory) < HEADER_SIZE:
        return None
    magic, checksum, version, length, serial = struct.unpack(_HEADER, memory[0:HEADER_SIZE])
    if magic != _MAGIC or not HEADER_SIZE <= length <= len(memory):
        return None
    found = 0
    for start in range(_CHECKED_FROM, length, 512):  # A slice of nvm is a copy on the heap.
        found = crc32(memory[start : min(start + 512, length)], found)
    return (version, length, serial) if found == checksum else None


def seal(
    first: bytearray, version: int = VERSION, serial: int = 0, rest: Sequence[bytearray] = ()
) -> None:
    """Write the header over the first bytes of an image, which may go on in more pieces."""
    length = len(first) + sum(map(len, rest))
    struct.pack_into(_HEADER, first, 0, _MAGIC, 0, version, length, serial)
    checksum = crc32(memoryview(first)[_CHECKED_FROM:])
    for piece in rest:
        checksum = crc32(piece, checksum)
    struct.pack_into("<I", first, len(_MAGIC), checksum)


def record(key: str, value: bytes) -> bytes:
    name = key.encode()
    return struct.pack("<BH", len(name), len(value)) + name + value


def records(memory: Memory, length: int) -> Iterator[tuple[str, int, int]]:
    """Each record's key, and where its value starts and ends."""
    end = HEADER_SIZE
    while end < length:
        key_size, value_size = struct.unpack("<BH", memory[end : end + 3])
        start = end + 3 + key_size
        end = start + value_size
        yield bytes(memory[start - key_size : start]).decode("utf-8"), start, end
