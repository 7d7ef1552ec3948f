"""The record of a top five, of scores or of times in milliseconds."""

from __future__ import annotations

import struct

from micropython import const

TABLE_SIZE = 5
_ENTRY = const("<3sI")


def table_key(game_id: str, mode: str, is_time: bool) -> str:
    return game_id + ("/times/" if is_time else "/scores/") + mode


def tally_prefix(game_id: str, mode: str) -> str:
    return f"{game_id}/tally/{mode}/"


def clock_text(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}.{ms % 1000:03}"


def pack_scores(table: list[tuple[str, int]]) -> bytes:
    return b"".join([struct.pack(_ENTRY, name.encode(), score) for name, score in table])


def unpack_scores(value: bytes) -> list[tuple[str, int]]:
    table = []
    for offset in range(0, len(value), struct.calcsize(_ENTRY)):
        name, score = struct.unpack_from(_ENTRY, value, offset)
        table.append((name.decode("utf-8"), score))
    return table
