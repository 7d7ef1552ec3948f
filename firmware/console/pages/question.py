"""Asks before something is done that cannot be taken back."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.engine.text import centered
from console.pages.wrapping import wrap
from console.ui import icons
from console.ui.page import FOOTER
from console.widgets.cards import HEADING
from console.widgets.dialog import Dialog

if TYPE_CHECKING:
    from collections.abc import Callable

ONE_FILE = True  # See docs/internals/linker.md.

_COLUMNS = const(20)
_PITCH = const(10)


class Question(Dialog):
    title_color = colors.ORANGE

    def __init__(
        self, title: str, subject: str, warning: str, verb: str, action: Callable[[], object]
    ) -> None:
        """`subject` names what it is about. The harmless answer comes first."""
        super().__init__(title)
        self._lines = [(line, colors.YELLOW) for line in wrap(subject, _COLUMNS + 3)[:2]]
        self._lines += [(line, colors.WHITE) for line in wrap(warning, _COLUMNS + 3)]
        self.offer(icons.RESTART, "No, go back", self.back)
        self.offer(icons.BIN, verb, action)
        words = _PITCH * len(self._lines) + 7
        height = HEADING + words + 2 * self.pitch + 4
        self.lay_out((self.height - FOOTER - height) // 2, words, _COLUMNS)

    def add_frame(self) -> None:
        super().add_frame()
        self.add_footer()
        for row, (line, color) in enumerate(self._lines):
            self.add(centered(self.top - 3 - _PITCH * (len(self._lines) - row), line, color))
