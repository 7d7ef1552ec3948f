"""Keeps a level in the saves: as a draft while it is edited, and for good once it is saved."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.editor.proof import mark_of, settle_proof
from console.levels.own_levels import pack_level
from console.saves.keeper import keeper
from console.saves.store import store

if TYPE_CHECKING:
    from console.editor.draft import Draft
    from console.level import Level


def draft_key(record: str) -> str:
    """The key of a level's draft, made from the key of the saved level."""
    return record.replace("/level/", "/draft/")


class Safekeeping:
    def __init__(self, draft: Draft, level: Level) -> None:
        self._draft, self._level = draft, level

    def note_change(self) -> None:
        store.put_later(self)

    def has_changed(self) -> bool:
        return mark_of(self._level) != self._draft.saved_mark

    def flush(self) -> None:
        settle_proof(self._draft, self._level)
        store.put(draft_key(self._draft.record), self._packed() if self.has_changed() else b"")

    def _packed(self) -> bytes:
        level, form = self._level.copy(), self._level.format
        return pack_level(level.header(), form.size, form.cells.encode(), level.cells)

    def save(self) -> str:
        """Return why it could not be saved, if it could not."""
        self.discard()  # The level can have the draft's room.
        packed = self._packed()
        store.put(self._draft.record, packed)
        problem = store.complaint()
        if store.problem or store.get(self._draft.record) != packed:
            self.note_change()
            return store.problem or problem
        self._draft.saved_mark = mark_of(self._level)
        keeper.hurry(True)
        return ""

    def discard(self) -> None:
        store.gather()
        store.put(draft_key(self._draft.record), b"")

    def delete(self) -> None:
        self.discard()
        store.put(self._draft.record, b"")
