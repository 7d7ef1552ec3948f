"""An on-screen keyboard, for the buttons and the pen."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from console.engine import loop
from console.engine.scene import Scene
from console.hardware.backlight import backlight
from console.pages import notices
from console.pages.keys import COLUMNS, NARROW_ROWS, ROWS, Keys, column_of, key_at, third_of
from console.ui.page import CHOOSE_TUNE, FOOTER, MOVE_TUNE

if TYPE_CHECKING:
    from collections.abc import Callable

ONE_FILE = True  # See docs/internals/linker.md.

_SIGNS = const("1234567890-'.@:/?=&_#!,+%~")
_RARE_SIGNS = const('ß¡¿£°{}`()*;"<>$[]|\\^')
_LAYOUTS = (
    "abcdefghijklmnopqrstuvwxyz" + _SIGNS,
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + _SIGNS,
    "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ" + _RARE_SIGNS,
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞÿ" + _RARE_SIGNS,
)
_TYPEABLE = "".join(_LAYOUTS) + " \b"
_CAPITALS = const(1)
_ACCENTS = const(2)
_HOLD_MS = const(400)


def _hand_over(done: Callable[[str], object], text: str) -> None:
    done(text)
    notices.tell_if_full()


class Keyboard(Scene):
    def __init__(self, title: str, text: str, done: Callable[[str], object], limit: int) -> None:
        super().__init__()
        if loop.stack and loop.stack[-1].screen == loop.PLAY:
            self.screen = "paused"
        self._title = title
        self._text = text[:limit]
        self._done = done
        self._limit = limit
        self._row = self._column = self._erased_ms = 0
        self._is_one_capital = not text
        self._layout = 0 if text else _CAPITALS

    def build(self) -> None:
        self._keys = Keys(self, self._title)
        self._switch(0)
        self._keys.show_text(self._text, self._limit)
        self.every(60, self._keep_erasing)

    def draw(self) -> None:
        self._keys.mark(self._row, self._column)
        self._keys.caret.set_visible(self.time_ms % 1000 < 600)

    def on_press(self, button: int) -> None:
        if button == UP or button == DOWN:
            self._row = (self._row + (1 if button == DOWN else -1)) % ROWS
        elif button == LEFT or button == RIGHT:
            step = 1 if button == RIGHT else -1
            if self._row < NARROW_ROWS:
                self._column = (self._column + step) % COLUMNS
            else:
                self._column = column_of((third_of(self._column) + step) % 3)
        elif button == A:
            self._strike()
        elif button == SELECT:
            self._switch(_CAPITALS)
        elif button == B and self._text:
            self._erased_ms = self.time_ms
            self._change(self._text[:-1])
        else:
            self._close(button == START)

    def on_pen(self, x: int, y: int) -> None:
        if y >= self.height - FOOTER:
            self.on_press(A if x < 45 else B if x < 96 else START)
        elif key_at(x, y)[0] >= 0:
            self._row, self._column = key_at(x, y)
            self._strike()

    def typeable(self) -> str:
        """What a real keyboard may give to `on_text`, where there is one."""
        return _TYPEABLE

    def on_text(self, char: str) -> None:
        backlight.wake()
        self._change(self._text[:-1] if char == "\b" else self._text + char)

    def _strike(self) -> None:
        third = third_of(self._column)
        if self._row < NARROW_ROWS:
            self._change(self._text + _LAYOUTS[self._layout][self._row * COLUMNS + self._column])
            if self._is_one_capital:
                self._switch(_CAPITALS)
        elif third == 0:
            self._switch(_CAPITALS if self._row == NARROW_ROWS else _ACCENTS)
        elif self._row == NARROW_ROWS:
            self._change(self._text + " " if third == 1 else self._text[:-1])
        else:
            self._close(third == 2)

    def _switch(self, what: int) -> None:
        self._layout ^= what
        self._is_one_capital = self._is_one_capital and what != _CAPITALS
        case = "Small" if self._layout & _CAPITALS else "Capitals"
        kind = "Plain" if self._layout & _ACCENTS else "Accents"
        labels = case, "Space", "Erase", kind, "Cancel", "Done"
        if len(self.layers):  # A quick press may come before the first picture.
            self._keys.show_keys(_LAYOUTS[self._layout], labels)

    def _change(self, text: str) -> None:
        fits = len(text) <= self._limit
        self.play(MOVE_TUNE, 0 if fits else -24)
        if fits:
            self._text = text
        if len(self.layers):
            self._keys.show_text(self._text, self._limit)
        if not text and not self._layout & _CAPITALS:
            self._switch(_CAPITALS)
            self._is_one_capital = True

    def _keep_erasing(self) -> None:
        if self.held(B) and self._text and self.time_ms - self._erased_ms > _HOLD_MS:
            self._change(self._text[:-1])

    def _close(self, is_done: bool) -> None:
        loop.pop()
        self.clear()
        if is_done:
            self.play(CHOOSE_TUNE)
            done, text = self._done, self._text.strip(" ")
            loop.later(lambda: _hand_over(done, text))
