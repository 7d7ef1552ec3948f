"""The editor's menu: test, save, the level's keys, delete."""

from __future__ import annotations

from console import TYPE_CHECKING, loop, screens
from console.buttons import START
from console.level import Level, LevelError
from console.progress import Stage
from console.saves.own_levels import pack_level
from console.saves.store import store
from console.screens.menu import Menu, spread

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.level import Key
    from console.screens.editor import Editor
    from console.session import Session


class Confirm(Menu):
    def __init__(self, title: str, verb: str, action: Callable[[], object]) -> None:
        super().__init__(title)
        self.rows = [("No, go back", loop.pop), (verb, action)]


class Tools(Menu):
    screen = "editor"
    pitch = 11 if Menu.height == 128 else 14
    note_height = 0

    def __init__(self, session: Session, editor: Editor) -> None:
        super().__init__(editor.level.keys["name"])
        self._session = session
        self._editor = editor
        self._level = editor.level
        self._key = session.shelf().own_key(editor.name)
        self._keys = [key for key in self._level.format.keys if key.choices]
        self._list_rows()

    def _list_rows(self) -> None:
        self.rows = [("Test", self._test), ("Save", self._save), ("Quit", self._quit)]
        self._first_key = len(self.rows)
        self.rows.extend([(key.name, lambda: self.adjust(1)) for key in self._keys])
        if self._level.format.faces(self._level) > 1:
            self.rows.append(("Edit the other side", self._flip))
        self.rows.append(("Delete", self._ask_delete))

    def _key_at(self, index: int) -> Key | None:
        index -= self._first_key
        return self._keys[index] if 0 <= index < len(self._keys) else None

    def label(self, index: int) -> str:
        key = self._key_at(index)
        if key:
            value = self._level.keys[key.name] or "none"
            return spread(key.name[0].upper() + key.name[1:], f"←{value}→")
        return super().label(index)

    def on_press(self, button: int) -> None:
        if button == START:
            loop.pop()
        else:
            super().on_press(button)

    def adjust(self, step: int) -> None:
        key = self._key_at(self.index)
        if not key:
            return
        value = self._level.keys[key.name]
        place = key.choices.index(value) if value in key.choices else 0
        self._level.keys[key.name] = key.choices[(place + step) % len(key.choices)]
        self._editor.changed = True
        # A side that is switched off stays in the editor, in case it is switched on again.
        cells = self._level.copy().cells
        if len(cells) > len(self._level.cells):
            self._level.cells = cells
        self._editor.face = 0
        self._list_rows()
        self.clear()

    def _flip(self) -> None:
        self._editor.face = 1 - self._editor.face
        loop.pop()

    def _playable(self) -> Level | None:
        level = self._level.copy()
        try:
            level.format.check(level)
        except LevelError as error:
            screens.tell("Not playable", error.cause[0].upper() + error.cause[1:] + ".")
            return None
        return level

    def _test(self) -> None:
        level = self._playable()
        if level:
            loop.pop()
            mode = level.format.mode_of(level, self._session.about.modes()[0])
            self._session.stage = Stage(level.keys, level.cells, mode)
            self._session.play_stage(is_trial=True)

    def _save(self) -> None:
        level = self._level.copy()
        alphabet = level.format.cells.encode()
        store.put(self._key, pack_level(level.header(), level.format.size, alphabet, level.cells))
        problem = store.commit()
        loop.pop()
        if problem:
            screens.tell("Not saved", problem + ".", "Your level is still in the editor.")
        else:
            self._editor.changed = False

    def _quit(self) -> None:
        if self._editor.changed:
            loop.push(Confirm("Not saved", "Quit without saving", self._close))
        else:
            self._close()

    def _ask_delete(self) -> None:
        loop.push(Confirm("Delete?", "Delete this level", self._delete))

    def _delete(self) -> None:
        store.put(self._key, b"")
        store.commit()
        self._close()

    def _close(self) -> None:
        while self._editor in loop.stack:
            loop.pop()
