"""The editor's menu: test, save, undo, the level's name and keys, copy, delete."""

from __future__ import annotations

from micropython import const

from console.buttons import START, B
from console.editor.draft import COPYING, DONE, NAMING, TESTING
from console.editor.proof import mark_of, settle_proof, step_key, vouch_for
from console.engine import loop
from console.level import LevelError
from console.saves.store import store
from console.ui import notices
from console.ui.menu import Menu, spread

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from console.editor.draft import Draft
    from console.level import Level

_UNDO = const(3)
_FIRST_KEY = const(5)


def _confirm(title: str, verb: str, action: Callable[[], object]) -> None:
    menu = Menu(title)
    menu.rows = [("No, go back", loop.pop), (verb, action)]
    loop.push(menu)


class Tools(Menu):
    screen = "editor"

    def __init__(self, draft: Draft, level: Level) -> None:
        super().__init__("", _UNDO if draft.wants_undo else draft.row)
        draft.wants_undo, draft.row = False, 0
        self._draft, self._level = draft, level
        self._keys = [key for key in level.format.keys if key.choices]
        self._list_rows()

    def _list_rows(self) -> None:
        level = self._level
        settle_proof(self._draft, level)
        self.title = level.keys["name"]
        par = self._draft.tested_par = level.keys.get("par", "")
        self.rows = [
            (spread("Test", "par " + par) if par else "Test", self._test),
            ("Save", self._save),
            ("Quit", lambda: self._go_unless_changed(DONE, "Quit without saving")),
            (spread("Undo", "SELECT+Ⓑ"), self._undo),
            ("Name this level", self._ask_name),
        ]
        for key in self._keys:
            name, value = key.name[0].upper() + key.name[1:], level.keys[key.name] or "none"
            self.rows.append((spread(name, f"←{value[:12]}→"), lambda: self.adjust(1)))
        if level.format.faces(level) > 1:
            self.rows.append(("Edit the other side", self._flip))
        verb = "Replace it with a copy"
        self.rows.append(("Start from a copy", lambda: self._go_unless_changed(COPYING, verb)))
        self.rows.append(("Delete", lambda: _confirm("Delete?", "Delete this level", self._delete)))

    def note(self, index: int) -> str:
        if self.count() <= self.page_size:
            return ""
        return (
            "↑ more"
            if index // self.page_size == (self.count() - 1) // self.page_size
            else "↓ more"
        )

    def on_press(self, button: int) -> None:
        super().on_press(B if button == START else button)

    def on_body_pen(self, x: int, y: int) -> None:
        if y < self.top + self.page_size * self.pitch:
            super().on_body_pen(x, y)
        elif self.count() > self.page_size:
            following = (self.index // self.page_size + 1) * self.page_size
            self.select(following if following < self.count() else 0)

    def adjust(self, step: int) -> None:
        if 0 <= self.index - _FIRST_KEY < len(self._keys):
            step_key(self._draft, self._level, self._keys[self.index - _FIRST_KEY], step)
            self._list_rows()
            self.clear()
        else:
            super().adjust(step)

    def _go_to(self, screen: int) -> None:
        self._draft.next = screen
        loop.leave()

    def _go_unless_changed(self, screen: int, verb: str) -> None:
        if mark_of(self._level) == self._draft.saved_mark:
            self._go_to(screen)
        else:
            _confirm("Not saved", verb, lambda: self._go_to(screen))

    def _undo(self) -> None:
        self._draft.wants_undo = True
        loop.pop()

    def _flip(self) -> None:
        self._draft.face = (self._draft.face + 1) % self._level.format.faces(self._level)
        loop.pop()

    def _ask_name(self) -> None:
        self._draft.row = self.index
        self._go_to(NAMING)

    def _test(self) -> None:
        from console.editor.history import shortened

        try:
            self._level.format.check(self._level.copy())
        except LevelError as error:
            notices.tell("Not playable", error.cause[0].upper() + error.cause[1:] + ".")
            return
        vouch_for(self._draft, self._level)
        self._draft.history = shortened(self._draft.history)
        self._go_to(TESTING)

    def _save(self) -> None:
        """An unfinished level is saved too."""
        from console.levels.own_levels import pack_level

        loop.pop()
        level, form = self._level.copy(), self._level.format
        packed = pack_level(level.header(), form.size, form.cells.encode(), level.cells)
        store.put(self._draft.record, packed)
        if problem := store.commit():
            notices.tell("Not saved", problem + ".", "Your level is still in the editor.")
        else:
            self._draft.saved_mark, self._draft.message = mark_of(level), "Saved"

    def _delete(self) -> None:
        store.put(self._draft.record, b"")
        self._go_to(DONE)
