"""Shows the saving mark and writes the store's changes. A board loads it all as one file."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.hardware import display
from console.saves import committing, mark

if TYPE_CHECKING:
    from console.saves.store import Store

ONE_FILE = True  # See docs/internals/linker.md.


def commit(store: Store, is_instant: bool, appends: bool) -> None:
    """The player is told of a write that takes time."""
    if not is_instant:
        mark.announce_writing()
    committing.commit(store, appends and not is_instant)
    if not is_instant:
        display.refresh()  # This takes the mark away.
