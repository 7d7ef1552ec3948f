"""How to play: a page for each `help:` line of the game's about.txt."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.screens.book import Book
from console.screens.page import HEADER
from console.text import Text, wrap

if TYPE_CHECKING:
    from console.game import BaseGame
    from console.session import Session


class Help(Book):
    def __init__(self, session: Session) -> None:
        super().__init__("How to play", len(session.about.all("help")))
        self._session = session
        self._picture: BaseGame | None = None

    def build(self) -> None:
        super().build()
        y = HEADER + 3
        for paragraph in self._session.about.all("help")[self.number].split("|"):
            for line in wrap(paragraph.strip()):
                self.add(Text(5, y, line))
                y += 9 if self.height == 128 else 11
            y += 3
        self._picture = picture = self._session.game_class(self._session)
        picture.illustrate(self.number, y)
        self.layers.append(picture.layers)

    def advance(self, ms: int) -> None:
        if self._picture:
            self._picture.advance(ms)
