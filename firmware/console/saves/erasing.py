"""Erases saves, when the player asks for it."""

from console.saves.keeper import keeper
from console.saves.store import store


def erase(game_id: str) -> None:
    """One game's, or with "" all."""
    for key in store.keys(game_id and game_id + "/"):
        store.put_spans(key, [])
    keeper.write()
