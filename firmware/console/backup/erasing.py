"""Erases saves at the player's wish."""

import supervisor

from console.backup.refresh import refresh
from console.saves.keeper import keeper
from console.saves.store import store


def erase(game_id: str) -> None:
    """One game's records, or with "" all but the console's settings.

    What is left is a whole image, however empty, and only a damaged one is ever restored.
    """
    store.gather()
    for key in store.keys(game_id and game_id + "/"):
        if not key.startswith("console/option/"):
            store.put_spans(key, [])
    keeper.write()
    if not supervisor.runtime.usb_connected:  # Or else the next power-on makes the backup.
        refresh()
