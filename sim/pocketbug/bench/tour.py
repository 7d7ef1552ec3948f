"""From the launcher through every screen of some games and back, finding its way by the text."""

import random
from collections.abc import Callable
from pathlib import Path

from console.cartridge import about_file
from pocketbug.board.virtual import VirtualBoard
from pocketbug.boards import BUTTONS
from pocketbug.errors import UserError
from pocketbug.formats import script
from pocketbug.formats.script import Script

_POINTER = "▶ "
_PRESSES = 80
_BRIEF_PRESSES = 10
_MASHED = ("UP", "UP", "DOWN", "LEFT", "RIGHT", "A", "A", "B")
_CELEBRATION_MS = 1500
_REST_MS = 600
_TRIES = 40  # The most presses that are spent in search of one thing.
_PAUSE_ROWS = ("Resume", "Restart", "Quit")


def presses_of(board: VirtualBoard) -> Script:
    """What a tour has pressed since power-on, so that the other engine can follow it."""
    return script.parse("\n".join(board.recorded()), "the tour")


class Tour:
    def __init__(self, board: VirtualBoard, games: list[str], briefly: bool = False) -> None:
        self._board = board
        self._games = games
        self._is_brief = briefly

    def go_round(self) -> None:
        for game in self._games:
            self._visit(self._board.machine.drive / "games" / game)
        for direction in ("RIGHT", "LEFT"):  # The second time puts the settings back.
            self._press("SELECT")
            self._browse(direction)
            self._back_to("launcher")
        self._erase_saves()

    def look_in(self) -> None:
        """A shorter way round: only the first row of each game's menu, and as far as its pause."""
        for game in self._games:
            self._open(self._board.machine.drive / "games" / game)
            self._start_round()
            self._mash(_BRIEF_PRESSES)
            self._quit()
            self._back_to("launcher")

    def play_again(self) -> None:
        """From play to the start of the next round."""
        self._start_round()
        self._mash(_BRIEF_PRESSES)
        if self._pause():
            self._choose("Restart")
        self._start_round()

    def end_round(self) -> None:
        """From play through the pause's rows to a result, which MicroPython can bring about."""
        for button in BUTTONS:
            self._board.release(button)
        self._try_pause_rows()
        about = about_file.read(f"{self._board.machine.drive}/games/{self._board.game}/about.txt")
        if self._board.screen == "play" and about.first("kind") != "app":
            self._board.machine.ask("finish")
            self._wait(50)
        self._watch_result()
        self._start_round()

    # Getting about

    def _press(self, *buttons: str) -> None:
        for button in buttons:
            self._board.press(button)
            self._wait(50)

    def _wait(self, ms: int) -> None:
        self._board.wait(ms)
        if self._board.screen == "error":
            raise UserError(self._board.failure())

    def _press_until(self, button: str, goal: str, is_there: Callable[[], object]) -> None:
        for _ in range(_TRIES):
            if is_there():
                return
            before = self._board.text
            self._press(button)
            # A result ignores presses until the buttons have rested.
            if self._board.screen == "over":
                self._wait(_REST_MS)
            elif self._board.text == before:  # A countdown ignores them until it ends.
                self._wait(200)
        lines = " | ".join(self._board.text.split("\n"))
        raise UserError(f"the tour did not find {goal}, and stopped at: {lines}")

    def _back_to(self, *screens: str) -> None:
        self._press_until("B", screens[0], lambda: self._board.screen in screens)

    def _selected(self) -> str:
        """The selected row's label. Empty with no menu."""
        rows = (row for row in self._board.text.split("\n") if row.startswith(_POINTER))
        return next(rows, "").removeprefix(_POINTER)

    def _rows(self) -> list[str]:
        """Go down a menu until its rows come round again."""
        rows: list[str] = []
        while (label := self._selected()) and label not in rows and len(rows) < _TRIES:
            rows.append(label)
            self._press("DOWN")
        return rows

    def _choose(self, label: str, matches: Callable[[str, str], bool] = str.startswith) -> None:
        self._press_until("DOWN", f"the row {label}", lambda: matches(self._selected(), label))
        self._press("A")

    def _browse(self, direction: str) -> None:
        """Turn every page, or step every option once."""
        if self._selected():
            for _ in self._rows():
                self._press(direction, "DOWN")
            return
        seen: list[str] = []
        while (text := self._board.text) not in seen and len(seen) < _TRIES:
            seen.append(text)
            self._press(direction)

    def _erase_saves(self) -> None:
        """The second time shows what the first has left in memory."""
        self._press("SELECT")
        for _ in range(2):
            self._choose("Erase saves")
            self._press("A")
            self._choose("Yes")
            self._press("A")
        self._back_to("launcher")

    # A game

    def _visit(self, folder: Path) -> None:
        self._open(folder)
        if self._board.screen != "menu":  # An app.
            self._play_round(again=True)
            self._back_to("launcher")
            return
        menu = self._rows()
        about = about_file.read(str(folder / "about.txt"))
        modes = [(about.first("name", mode) or mode).lower() for mode in about.modes()]
        for index, label in enumerate(menu):
            self._choose(label, str.__eq__)
            if any(mode.startswith(label.lower().rstrip(".…")) for mode in modes):
                if self._board.screen == "menu":  # The picker: its next page, its last, and back.
                    self._press("RIGHT", "LEFT", "UP", "DOWN")
                self._press_until("A", "play", lambda: self._board.screen != "menu")
                if index and self._is_brief:
                    self._quit()
                else:
                    self._play_round(again=index % 2 == 0)
            elif "editor" in label:
                self._edit()
            else:
                self._browse("RIGHT")
            self._press_until("B", "the game's menu", lambda: self._selected() in menu)
        self._back_to("launcher")

    def _open(self, folder: Path) -> None:
        titles = {
            path.parent: about_file.read(str(path)).first("title") or path.parent.name
            for path in folder.parent.glob("*/about.txt")
        }
        for _ in titles:
            shown = set(self._board.text.split("\n"))
            # A title that is cut short or shared can only be told by opening its game.
            if titles[folder] in shown or shown.isdisjoint(titles.values()):
                self._press("A")
                if self._board.game == folder.name:
                    return
                self._quit()
                self._back_to("launcher")
            self._press("RIGHT")
        raise UserError(f"the tour did not find {folder.name} in the launcher")

    def _play_round(self, again: bool) -> None:
        self._try_pause_rows()
        self._watch_result()
        self._start_round()
        self._mash(_BRIEF_PRESSES if self._is_brief else _PRESSES)
        self._watch_result()
        if again:
            self._start_round()
            if self._pause():
                self._choose("Restart")
        self._quit()

    def _start_round(self) -> None:
        self._press_until("A", "play", lambda: self._board.screen == "play")

    def _mash(self, presses: int) -> None:
        chance = random.Random(0)
        for _ in range(presses):
            if self._board.screen != "play":
                break
            self._board.tap(chance.choice(_MASHED))
            self._wait(150)

    def _watch_result(self) -> None:
        if self._board.screen == "over":
            self._wait(_CELEBRATION_MS)
            if "initials" in self._board.text:
                self._press("UP", "A", "A", "A")
            self._press("SELECT", "SELECT")  # A look behind the card.

    def _pause(self) -> bool:
        """Open the pause. Return False if the round is over."""
        self._press_until("START", "the pause", lambda: self._board.screen != "play")
        return self._board.screen == "paused"

    def _try_pause_rows(self) -> None:
        """Choose each row but for the usual three, and resume after each."""
        if not self._pause():
            return
        for label in self._rows():
            if label in _PAUSE_ROWS:
                continue
            if self._board.screen != "paused" and not self._pause():
                return
            if label in self._rows():
                self._try_pause_row(label)
        self._back_to("play", "over")

    def _try_pause_row(self, label: str) -> None:
        self._choose(label, str.__eq__)
        if self._selected():  # An option, which is put back.
            self._press("LEFT")
        elif self._board.screen == "paused":  # The help, or a countdown.
            self._back_to("play", "over")
        else:
            self._follow_hint()

    def _follow_hint(self) -> None:
        """If the row was a puzzle's hint, following it solves the first puzzle."""
        for button, ms in (("A", 0), ("B", 5000)):
            if self._board.screen == "play":
                self._press(button)
                self._wait(ms)

    def _quit(self) -> None:
        if self._board.screen == "play" and self._pause():
            self._choose("Quit")
        self._press_until("B", "the way out", lambda: self._board.screen not in ("over", "paused"))

    # The editor

    def _edit(self) -> None:
        self._press_until("A", "the editor", lambda: self._board.screen == "editor")
        for _ in range(_TRIES):  # Put down one more kind of cell, until the level can be played.
            self._press("A", "RIGHT", "SELECT", "START")
            self._choose("Test")
            is_playable = self._board.screen in ("play", "over")
            self._quit()
            self._back_to_canvas()
            if is_playable:
                break
        self._press("START")
        self._rows()
        self._choose("Start from a copy")
        if "Replace?" in self._board.text:
            self._choose("Replace")
        self._press("RIGHT", "B", "START")
        self._choose("Save")
        self._back_to_canvas()
        self._press("START")
        self._choose("Delete")
        self._choose("Delete")  # It asks first.

    def _back_to_canvas(self) -> None:
        self._press_until(
            "B", "the editor", lambda: self._board.screen == "editor" and not self._selected()
        )
