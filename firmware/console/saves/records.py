"""The values of records: score tables and player-made levels."""

from __future__ import annotations

import struct

TABLE_SIZE = 5
_ENTRY = "<3sI"


def pack_scores(table: list[tuple[str, int]]) -> bytes:
    return b"".join([struct.pack(_ENTRY, name.encode(), score) for name, score in table])


def unpack_scores(value: bytes) -> list[tuple[str, int]]:
    table = []
    for offset in range(0, len(value), struct.calcsize(_ENTRY)):
        name, score = struct.unpack_from(_ENTRY, value, offset)
        table.append((name.decode("utf-8"), score))
    return table


def pack_level(keys: str, size: int, alphabet: bytes, cells: bytearray) -> bytes:
    """Two cells a byte. The alphabet goes along, so a level exports without its game."""
    codes = {char: code for code, char in enumerate(alphabet)}
    packed = bytes([codes[cells[i]] << 4 | codes[cells[i + 1]] for i in range(0, len(cells), 2)])
    return keys.encode() + b"\0" + alphabet + b"\0" + bytes((size,)) + packed


def unpack_level(value: bytes) -> str:
    """The text of the level's file."""
    keys, alphabet, packed = value.split(b"\0", 2)
    size = packed[0]
    chars = list(alphabet.decode("utf-8"))
    cells = "".join([chars[pair >> 4] + chars[pair & 15] for pair in packed[1:]])
    rows = [cells[start : start + size] for start in range(0, len(cells), size)]
    return keys.decode("utf-8") + "\n" + "\n".join(rows) + "\n"
