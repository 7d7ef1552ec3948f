"""Writes a store's changes to nvm. It is loaded when there are some."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.saves import image, spans, writer
from console.saves.store import UNSOUND

if TYPE_CHECKING:
    from console.saves.spans import Span
    from console.saves.store import Store


def whole(store: Store) -> list[Span]:
    """The image as it is with all changes."""
    return writer.changed_image(store.nvm, store.length, store.changes)


def commit(store: Store, appends: bool = False) -> None:
    """A board that `appends` writes to erased bytes without an erase."""
    if store.unwritten and not store.problem:
        if not appends:
            _rewrite(store, store.end, store.buffer)
        elif not _append(store):
            # One write, and so one erase, makes room for the entries to come.
            _rewrite(store, len(store.nvm), bytearray(len(store.nvm)))
        store.unwritten.clear()


def _rewrite(store: Store, erased_until: int, buffer: bytearray) -> None:
    new, erased = whole(store), b"\xff" * spans.PIECE
    length = spans.size(new)
    for start in range(length, erased_until, spans.PIECE):
        new.append((erased, 0, min(spans.PIECE, erased_until - start)))
    store.problem = UNSOUND  # This stays set if a reload cuts the writing short.
    writer.write(store.nvm, new, buffer)
    store.problem = ""
    store.length = store.end = length
    store.rewrites += 1
    store.changes.clear()  # A new dict might be freed in error: see docs/internals/architecture.md.


def _append(store: Store) -> bool:
    """Add the changes to the journal. Return whether there was erased room for them."""
    from console.saves import journal

    entry = bytearray(image.HEADER_SIZE)
    for key in sorted(store.unwritten):
        entry += image.record(key, spans.joined(store.changes[key]))
    nvm, end = store.nvm, store.end + len(entry)
    if not store.length or end > len(nvm) or not spans.is_erased(nvm, store.end, end):
        return False
    image.seal(entry, serial=journal.tie(nvm))
    nvm[store.end : end] = entry
    store.end = end
    return True
