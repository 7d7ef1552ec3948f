"""A game's own menu: its modes, then its help, scores, options and editor."""

from __future__ import annotations

from console import TYPE_CHECKING, colors, loop
from console.screens.menu import Menu
from console.screens.options import Options

if TYPE_CHECKING:
    from console.session import Session


def mode_name(session: Session, mode: str) -> str:
    return session.about.first("name", mode) or mode[0].upper() + mode[1:]


class GameMenu(Menu):
    pitch = 12

    def __init__(self, session: Session) -> None:
        super().__init__(session.about.first("title") or session.game_id)
        self._session = session
        self._modes = session.about.modes()
        self._notes = [session.about.first("note", mode) for mode in self._modes]
        for mode in self._modes:
            self.rows.append((mode_name(session, mode), self._play))
        if session.about.first("help"):
            self.rows.append(("How to play", self._help))
        if session.about.first("scores") != "no":
            self.rows.append((session.about.first("scores") or "High scores", self._scores))
        if session.game_class.options:
            self.rows.append(("Options", self._options))
        if session.has_levels:
            self.rows.append(("Level editor", self._editor))

    def label_color(self, index: int) -> int:
        return colors.WHITE if index < len(self._modes) else colors.GREY

    def note(self, index: int) -> str:
        return self._notes[index] if index < len(self._modes) else ""

    def _play(self) -> None:
        self._session.set_mode(self._modes[self.index])
        if self._session.has_levels:
            from console.screens.picker import Picker

            loop.push(Picker(self._session, self.label(self.index)))
        else:
            self._session.play()

    def _help(self) -> None:
        from console.screens.help import Help

        loop.push(Help(self._session))

    def _scores(self) -> None:
        from console.screens.scores import Scores

        names = [self.label(index) for index in range(len(self._modes))]
        loop.push(Scores(self._session.game_id, self.label(self.index), self._modes, names))

    def _options(self) -> None:
        loop.push(Options("Options", self._session.game_id, self._session.game_class.options))

    def _editor(self) -> None:
        from console.screens.editor_menus import Slots

        loop.push(Slots(self._session))
