"""The editor's menu: test, save, undo, the level's name and keys, copy, delete."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.buttons import START, B
from console.editor.level_keys import step_key
from console.editor.proof import settle_proof, vouch_for
from console.engine import loop
from console.level import LevelError
from console.pages import notices
from console.ui.menu import Menu, spread

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.editor.draft import Draft
    from console.editor.safekeeping import Safekeeping
    from console.level import Level

_UNDO = const(3)
_FIRST_KEY = const(5)
_NAME_LENGTH = const(20)


def _confirm(title: str, verb: str, action: Callable[[], object]) -> None:
    menu = Menu(title)
    menu.rows = [("No, go back", loop.pop), (verb, action)]
    loop.push(menu)


class Tools(Menu):
    screen = "editor"

    def __init__(
        self,
        draft: Draft,
        level: Level,
        kept: Safekeeping,
        show_canvas: Callable[[], None],
        copy: Callable[[], None],
        test: Callable[[], None],
    ) -> None:
        super().__init__("", _UNDO if draft.wants_undo else 0, lambda: loop.later(show_canvas))
        draft.wants_undo = False
        self._show_canvas, self._copy, self._play_test = show_canvas, copy, test
        self._draft, self._level, self._kept = draft, level, kept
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
            ("Quit", lambda: self._unless_changed(self._quit, "Quit without saving")),
            (spread("Undo", "SELECT+Ⓑ"), self._undo),
            ("Name this level", self._ask_name),
        ]
        for key in self._keys:
            name, value = key.name[0].upper() + key.name[1:], level.keys[key.name] or "none"
            self.rows.append((spread(name, f"←{value[:12]}→"), lambda: self.adjust(1)))
        if level.format.faces(level) > 1:
            self.rows.append(("Edit the other side", self._flip))
        verb = "Replace it with a copy"
        self.rows.append(("Start from a copy", lambda: self._unless_changed(self._copy, verb)))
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
            self._kept.note_change()
            self._list_rows()
            self.clear()
        else:
            super().adjust(step)

    def _unless_changed(self, action: Callable[[], None], verb: str) -> None:
        if self._kept.has_changed():
            _confirm("Not saved", verb, action)
        else:
            action()

    def _quit(self) -> None:
        self._kept.discard()
        loop.leave()

    def _undo(self) -> None:
        self._draft.wants_undo = True
        self.back()

    def _flip(self) -> None:
        self._draft.face = (self._draft.face + 1) % self._level.format.faces(self._level)
        self.back()

    def _ask_name(self) -> None:
        from console.pages.keyboard import ask_text

        name = self._draft.keys["name"]
        shown = "" if name.startswith("My level ") else name
        ask_text("The level's name", shown, self._rename, _NAME_LENGTH)

    def _rename(self, name: str) -> None:
        while "//" in name:  # In a level's file it would start a comment.
            name = name.replace("//", "/")
        self._draft.keys["name"] = name.strip(" ,;") or self._draft.keys["name"]
        self._kept.note_change()
        self._list_rows()

    def _test(self) -> None:
        try:
            self._level.format.check(self._level.copy())
        except LevelError as error:
            notices.tell("Not playable", error.cause[0].upper() + error.cause[1:] + ".")
            return
        vouch_for(self._draft, self._level)
        self._play_test()

    def _save(self) -> None:
        """An unfinished level is saved too."""
        if problem := self._kept.save():
            self._show_canvas()
            notices.tell("Not saved", problem + ".", "Your level is still in the editor.")
        else:
            self._draft.message = "Saved"
            self.back()

    def _delete(self) -> None:
        self._kept.delete()
        loop.leave()
