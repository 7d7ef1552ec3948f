"""Erases saves at the player's wish."""

import supervisor

from console.backup.refresh import refresh
from console.saves.keeper import keeper
from console.saves.store import store


def erase(game_id: str) -> None:
    """Erase one game's records, or with "" all records but the console's settings.

    The backup does not bring them back, since boot.py restores only a damaged image.
    """
    store.gather()
    for key in store.keys(game_id and game_id + "/"):
        if not key.startswith("console/option/"):
            store.put_spans(key, [])
    keeper.write()
    if not supervisor.runtime.usb_connected:  # With a computer, the next power-on makes the backup.
        refresh()
