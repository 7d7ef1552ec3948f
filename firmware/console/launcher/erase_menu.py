"""Erases the saves of one game, or all, after a question."""

from __future__ import annotations

from console import TYPE_CHECKING, loader
from console.engine import loop
from console.launcher import catalogue
from console.pages.question import Question
from console.saves.store import store
from console.ui import icons
from console.widgets.icon_menu import IconMenu

if TYPE_CHECKING:
    from collections.abc import Callable

ONE_FILE = True  # See docs/internals/linker.md.


class EraseMenu(IconMenu):
    hints = ("Ⓐ erase", "Ⓑ back")

    def __init__(self) -> None:
        """A game that is no longer on the drive is listed too, since its saves still take room."""
        super().__init__("Erase saves")
        owners = {key.partition("/")[0] for key in store.keys("")} - {"console", ""}
        for game_id in sorted(owners):
            title = catalogue.title_and_tagline("/games/" + game_id)[0]
            self.offer(icons.BIN, title, self._asking(title, game_id))
        self.offer(icons.BIN, "Everything", self._asking("Everything", ""))

    def note(self, index: int) -> str:
        return "Its scores and levels" if index + 1 < len(self.rows) else "Every game's saves"

    def _asking(self, title: str, game_id: str) -> Callable[[], None]:
        warning = "Scores, progress and your own levels will be gone for good."
        return lambda: loop.push(
            Question("Erase?", title, warning, "Yes, erase", lambda: _confirm(title, game_id))
        )


def _confirm(title: str, game_id: str) -> None:
    """The question and the list close first, since writing needs their memory and their stack."""
    loop.pop()
    loop.pop()
    loop.later(lambda: _erase(title, game_id))


def _erase(title: str, game_id: str) -> None:
    before = loader.loaded()
    from console.backup.erasing import erase
    from console.pages import notices

    erase(game_id)
    if store.problem:
        notices.tell("Not erased", store.problem + ".")
    else:
        notices.tell("Erased", title)
    loader.unload_since(before)
