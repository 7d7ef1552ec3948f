"""The save image: a checksummed header, then records that each have a key and a value."""

from __future__ import annotations

import struct
from binascii import crc32

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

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
    return (version, length, serial) if crc32(memory[_CHECKED_FROM:length]) == checksum else None


def seal(image: bytearray, version: int = VERSION, serial: int = 0) -> None:
    """Write the header over the first bytes of an image."""
    struct.pack_into(_HEADER, image, 0, _MAGIC, 0, version, len(image), serial)
    struct.pack_into("<I", image, len(_MAGIC), crc32(memoryview(image)[_CHECKED_FROM:]))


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
