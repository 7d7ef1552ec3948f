"""How to play: a page for each `help:` line of about.txt, with pictures from help.py."""

from __future__ import annotations

from console import TYPE_CHECKING, files
from console.engine.text import Text
from console.pages.book import Book
from console.pages.wrapping import wrap
from console.ui.page import HEADER

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.cartridge.cartridge import Cartridge

ONE_FILE = True  # See docs/internals/linker.md.


class Help(Book):
    def __init__(self, game: Cartridge, close: Callable[[], None]) -> None:
        super().__init__("How to play", game.about.help_pages, close)
        self.folder = game.folder
        self._about = game.about
        self._illustrate = None
        if files.has_code(self.folder + "/help"):
            self._illustrate = game.load("help", "illustrate")

    def build(self) -> None:
        super().build()
        y = HEADER + 3
        for paragraph in self._about.help(self.number).split("|"):
            for line in wrap(paragraph.strip(" ")):
                self.add(Text(5, y, line, columns=len(line)))
                y += 9 if self.height == 128 else 11
            y += 3
        self.tasks.stop()
        if self._illustrate:
            self.start(self._illustrate(self, self.number, y))
