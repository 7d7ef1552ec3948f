"""A top five, of scores or of times in milliseconds: its record, and a round's place in it."""

from __future__ import annotations

import struct

from micropython import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from console.saves.store import Store

TABLE_SIZE = 5
_INITIALS = const("console/initials")
_ENTRY = const("<3sI")


def table_key(game_id: str, mode: str, is_time: bool) -> str:
    return game_id + ("/times/" if is_time else "/scores/") + mode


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


class TopFive:
    """A score enters at once, under the last initials, in case the power goes."""

    def __init__(self, store: Store, game_id: str, mode: str, is_time: bool, score: int) -> None:
        self._store = store
        self._key = table_key(game_id, mode, is_time)
        self._is_time = is_time
        self.table = unpack_scores(store.get(self._key)) if score > 0 else []
        self.rank = len([0 for _, old in self.table if (old <= score if is_time else old >= score)])
        self.is_new = score > 0 and self.rank < TABLE_SIZE
        self.initials = store.get(_INITIALS).decode("utf-8") or "AAA"
        if self.is_new:
            self.table.insert(self.rank, (self.initials, min(score, 999_999_999)))
            self.table = self.table[:TABLE_SIZE]
            store.put(self._key, pack_scores(self.table))

    def row(self, rank: int) -> str:
        initials, score = self.table[rank]
        return f"{rank + 1} {initials} {clock_text(score) if self._is_time else score}"

    def sign(self, initials: str) -> None:
        self.initials = initials
        self.table[self.rank] = (initials, self.table[self.rank][1])
        self._store.put(self._key, pack_scores(self.table))
        self._store.put(_INITIALS, initials.encode())
