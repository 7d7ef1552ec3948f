"""Writes the store's changes while the console runs. A board loads all that this takes at once."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.saves import committing, mark

if TYPE_CHECKING:
    from console.saves.store import Store

ONE_FILE = True  # See docs/internals/linker.md.


def commit(store: Store, is_instant: bool, appends: bool) -> None:
    """The player is told of a write that takes time."""
    if not is_instant:
        mark.announce_writing()
    committing.commit(store, appends and not is_instant)
