"""Enters a round's score in its top five."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.scores.tables import TABLE_SIZE, clock_text, pack_scores, table_key, unpack_scores

if TYPE_CHECKING:
    from console.saves.store import Store

ONE_FILE = True  # See docs/internals/linker.md.

_INITIALS = const("console/initials")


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
