"""Between games: the first screen after power-on, the launcher, and the way on from there."""

from __future__ import annotations

import os

from console import TYPE_CHECKING, files
from console.cartridge.bookmark import bookmark
from console.cartridge.cartridge import needs_fresh_vm
from console.engine import host, loop
from console.hardware import display
from console.launcher import restart
from console.launcher.catalogue import NAME_TAG_FOLDER
from console.saves import image, settings
from console.saves.keeper import keeper
from console.saves.store import store

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from console.cartridge.cartridge import Cartridge
    from console.engine.host import Stage

    class Visit(Protocol):
        cartridge: Cartridge

        def open_menu(self) -> None: ...
        def play(self, stage: Stage | None) -> None: ...
        def play_demo(self, stage: Stage | None) -> None: ...


class Home:
    def __init__(self, visit: Callable[[str, bool], Visit]) -> None:
        """`visit` begins a visit to a game, or to its demo."""
        self._visit = visit

    def power_on(self) -> None:
        if max(display.MARGINS) >= 16:
            from console.launcher import bezel

            display.bezel = bezel.make()
        errand = restart.resume()
        if errand == restart.TO_GAME:
            self._open(bookmark.selected)
        elif errand == restart.TO_DEMO:
            self._play_demo(bookmark.demo)
        elif errand == restart.TO_LAUNCHER:
            self._show_launcher_again()
        elif game_id := os.getenv("POCKETBUG_GAME"):
            self.play_directly(str(game_id))
        elif settings.first_screen().index and files.exists(NAME_TAG_FOLDER):
            self._open(NAME_TAG_FOLDER)
        else:
            self.show_launcher(greets=True)

    def play_directly(self, game_id: str) -> None:
        from console.launcher.direct_start import mode_meant, stage_meant

        bookmark.selected = "/games/" + game_id
        visit = self._visit(game_id, False)
        game = visit.cartridge
        game.mode = mode_meant(game, str(os.getenv("POCKETBUG_MODE") or ""))
        if not game.has_levels:
            visit.play(None)
        elif stage := stage_meant(game, str(os.getenv("POCKETBUG_LEVEL") or "")):
            visit.play(stage)

    def come_back(self) -> None:
        if needs_fresh_vm(""):
            restart.restart()
        self.show_launcher()

    def show_launcher(self, greets: bool = False) -> None:
        from console.launcher.launcher import Launcher

        loop.push(Launcher(greets, self._open, self._play_demo))
        if notice := store.get(image.NOTICE):
            from console.pages import notices

            notices.tell("Your saves", notice.decode("utf-8"))
            store.put(image.NOTICE, b"")

    def _show_launcher_again(self) -> None:
        """Show the launcher on a fresh VM, with the crash of a program if one has just crashed."""
        self.show_launcher()
        if "/programs/" in bookmark.selected:
            from console.launcher.programs import crash_report
            from console.pages.crash import ProgramCrash

            if report := crash_report():
                loop.push(ProgramCrash(report))

    def _open(self, folder: str) -> None:
        bookmark.selected = folder
        _, kind, name = folder.split("/")
        if kind == "games":
            if needs_fresh_vm(name):
                restart.restart(restart.TO_GAME)
            self._visit(name, False).open_menu()
            return
        from console.launcher import programs

        host.game_id = name  # If it cannot be started, the crash screen names it.
        keeper.write()
        restart.leave_note()
        programs.run(name)

    def _play_demo(self, game_id: str) -> None:
        from console.launcher.demo import prepare

        bookmark.demo = game_id
        if needs_fresh_vm(game_id):
            restart.restart(restart.TO_DEMO)
        visit = self._visit(game_id, True)
        visit.play_demo(prepare(visit.cartridge))
