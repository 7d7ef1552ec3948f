"""Between games: the first screen after power-on, the launcher, and the way on from there."""

from __future__ import annotations

import os

import supervisor
from micropython import const

from console import files
from console.engine import loop
from console.hardware import display
from console.launcher import restart
from console.saves import settings
from console.saves.store import store
from console.ui import notices

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from console.system.visit import Bookmark, Session


class Home:
    def __init__(self, bookmark: Bookmark, visit: Callable[[str, bool], Session]) -> None:
        """`visit` frees all this, and begins a visit to a game, or to its demo."""
        self._bookmark = bookmark
        self._visit = visit

    def power_on(self) -> None:
        settings.apply()
        if max(display.MARGINS) >= 16:
            from console.launcher import bezel

            display.bezel = bezel.make()
        row, game_id = restart.resume(self._bookmark), os.getenv("POCKETBUG_GAME")
        if row is None and game_id:
            self._play_directly(str(game_id))
        elif row is None:
            self._greet()
        elif row < 0:
            self._show_launcher_again()
        else:
            self._open_selected(row)

    def _play_directly(self, game_id: str) -> None:
        self._bookmark.selected = "/games/" + game_id
        mode, level = os.getenv("POCKETBUG_MODE") or "", os.getenv("POCKETBUG_LEVEL") or ""
        self._visit(game_id, False).play_directly(str(mode), str(level))

    def _greet(self) -> None:
        name_tag = "/games/" + settings.NAME_TAG
        if settings.first_screen().index and files.exists(name_tag):
            self._bookmark.selected = name_tag
            self._open_selected()
        else:
            self.show_launcher(greets=True)

    def show_launcher(self, greets: bool = False) -> None:
        from console.launcher.launcher import Launcher

        supervisor.runtime.autoreload = True
        loop.push(Launcher(self._bookmark.selected, self._bookmark.demo, greets, self._leave))
        if notice := store.notice():
            notices.tell("Your saves", notice)

    def _show_launcher_again(self) -> None:
        """On a fresh VM: after a restart for room, or after another program."""
        self.show_launcher()
        if "/programs/" in self._bookmark.selected:
            from console.launcher.programs import crash_report
            from console.pages.message import Crash

            if report := crash_report():
                loop.push(Crash(report))

    def _leave(self, selected: str, demo: str) -> None:
        self._bookmark.selected = selected
        if demo:
            self._bookmark.demo = demo
            loop.later(lambda: self._visit(demo, True).play_demo())
        else:
            loop.later(self._open_selected)

    def _open_selected(self, menu_row: int = 0) -> None:
        _, kind, name = self._bookmark.selected.split("/")
        if kind == "games":
            self._visit(name, False).open_menu(menu_row)
            return
        from console.launcher import programs

        self._bookmark.visited = name
        restart.leave_note(self._bookmark, -1)
        programs.run(name)
