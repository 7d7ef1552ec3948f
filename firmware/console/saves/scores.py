"""The value of a record that holds a top five."""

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
