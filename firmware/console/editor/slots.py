"""The places for the player's own levels."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.editor.draft import Draft
from console.editor.proof import mark_of, start_from
from console.editor.safekeeping import draft_key
from console.saves.store import store
from console.widgets.menu import Menu, spread

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.levels.shelf import Shelf

ONE_FILE = True  # See docs/internals/linker.md.

_SLOTS = const(8)


class Slots(Menu):
    hints = ("Ⓐ edit", "Ⓑ back")
    note_height = 0

    def __init__(self, shelf: Shelf, index: int, edit: Callable[[int, Draft], None]) -> None:
        super().__init__("Level editor", index)
        self._edit = edit
        self._shelf = shelf
        self._used = self._shelf.own_levels()

    def count(self) -> int:
        return _SLOTS

    def label(self, index: int) -> str:
        name = self._shelf.own_name(index + 1)
        is_draft = store.find(draft_key(self._shelf.own_key(name)))
        state = "draft" if is_draft else "✓" if name in self._used else "new"
        return spread(self._shelf.describe(name)[0], state)

    def choose(self, index: int) -> None:
        shelf = self._shelf
        name = shelf.own_name(index + 1)
        level = shelf.read(name, check=False) if name in self._used else shelf.format.new()
        level.keys["name"] = shelf.describe(name)[0]
        draft = Draft(shelf.own_key(name))
        draft.saved_mark = mark_of(level)
        if store.find(draft_key(draft.record)):
            level, draft.message = shelf.read_record(draft_key(draft.record), False), "Your draft"
        start_from(draft, level)
        self._edit(index, draft)
