"""The editor's menu: test, save, undo, the level's name and keys, copy, delete."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, loader
from console.buttons import START, B
from console.editor.level_keys import step_key
from console.editor.proof import settle_proof, vouch_for
from console.engine import loop
from console.level import LevelError
from console.pages import notices
from console.pages.wrapping import wrap
from console.ui.page import CHOOSE_TUNE
from console.widgets.menu import Menu, spread

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.editor.draft import Draft
    from console.editor.safekeeping import Safekeeping
    from console.level import Key, Level

ONE_FILE = True  # See docs/internals/linker.md.

_UNDO = const(3)
_FIRST_KEY = const(5)
_NAME_LENGTH = const(20)


class Tools(Menu):
    screen = "editor"
    note_height = 20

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
            ("Quit", lambda: self._unless_changed("Quit?", "Quit without saving", self._quit)),
            (spread("Undo", "SELECT+Ⓑ"), self._undo),
            ("Name this level", self._ask_name),
        ]
        for key in self._keys:
            name, value = key.name[0].upper() + key.name[1:], level.keys[key.name] or "none"
            self.rows.append((spread(name, f"←{value[:12]}→"), lambda: self.adjust(1)))
        if level.format.faces(level) > 1:
            self.rows.append(("Edit the other side", self._flip))
        self.rows.append(("Start from a copy", self._ask_to_copy))
        self.rows.append(("Delete", self._ask_to_delete))

    def _key_at(self, index: int) -> Key | None:
        return self._keys[index - _FIRST_KEY] if 0 <= index - _FIRST_KEY < len(self._keys) else None

    def note(self, index: int) -> str:
        level = self._level
        if key := self._key_at(index):
            if words := level.format.explain(key.name, level.keys[key.name]):
                return "\n".join(wrap(words))
        elif not index and level.keys.get("par"):
            return "Par is the fewest that you\nhave won it with"
        if self.count() <= self.page_size:
            return ""
        is_last = index // self.page_size == (self.count() - 1) // self.page_size
        return "\n↑ more" if is_last else "\n↓ more"

    def build(self) -> None:
        """The page's notes are worded now, so that moving between its rows makes no garbage."""
        super().build()
        first = self.index - self.index % self.page_size
        self._page_notes = [Menu.note_lines(self, first + row) for row in range(self.page_size)]

    def note_lines(self, index: int) -> list[str]:
        return self._page_notes[index % self.page_size]

    def on_pen(self, x: int, y: int) -> None:
        Menu.on_pen(self, x, y)
        self._draft.was_tapped = True

    def on_press(self, button: int) -> None:
        self._draft.was_tapped = False
        Menu.on_press(self, B if button == START else button)  # super() would make garbage.

    def on_body_pen(self, x: int, y: int) -> None:
        row = (y - self.top) // self.pitch
        index = self.index - self.index % self.page_size + row
        if 0 <= row < self.page_size and self._key_at(index):
            label = self.label(index)
            arrow, column = label.rfind("←"), (x - self.left - self.indent) // 6
            self.index = index
            self.play(CHOOSE_TUNE)
            self.adjust(-1 if arrow - 2 <= column < (arrow + len(label)) // 2 else 1)
        elif row < self.page_size:
            Menu.on_body_pen(self, x, y)
        elif self.count() > self.page_size:
            following = (self.index // self.page_size + 1) * self.page_size
            self.select(following if following < self.count() else 0)

    def adjust(self, step: int) -> None:
        if key := self._key_at(self.index):
            step_key(self._draft, self._level, key, step)
            self._kept.note_change()
            self._list_rows()
            self.clear()
        else:
            Menu.adjust(self, step)

    def _ask(self, title: str, warning: str, verb: str, action: Callable[[], None]) -> None:
        before = loader.loaded()
        from console.pages.question import Question

        loader.unload_since(before)  # The code is freed with its scene.
        loop.push(Question(title, self.title, warning, verb, action))

    def _unless_changed(self, title: str, verb: str, action: Callable[[], None]) -> None:
        if self._kept.has_changed():
            self._ask(title, "has changes that are not saved.", verb, action)
        else:
            action()

    def _ask_to_copy(self) -> None:
        self._unless_changed("Replace?", "Replace with a copy", self._copy)

    def _ask_to_delete(self) -> None:
        self._ask("Delete?", "will be gone for good.", "Delete this level", self._delete)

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
        from console.kit.asking import ask_text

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
            self._draft.was_saved = True
            self.back()

    def _delete(self) -> None:
        self._kept.delete()
        loop.leave()
