"""The rounds of a game, one after the other. This is the `Host` that a game talks to.

The code of the pause, its help and the result is forgotten as soon as it is loaded. Then only their
scenes hold it, and it is freed when they close.
"""

from __future__ import annotations

import gc

import supervisor

from console import TYPE_CHECKING, loader
from console.engine import host, loop
from console.hardware import display
from console.hardware.lights import lights
from console.hardware.sound import speaker
from console.saves.keeper import keeper
from console.saves.store import store

if TYPE_CHECKING:
    from console.cartridge.cartridge import Cartridge
    from console.engine.game import BaseGame
    from console.engine.host import Choice, Outcome, Stage


def _refresh_backup() -> None:
    """Back up the saves as a round starts, when nobody switches off and the heap has room."""
    is_current = keeper.is_backed_up and not store.unwritten
    is_possible = not (supervisor.runtime.usb_connected or store.sandboxed or store.problem)
    if is_possible and not (is_current or keeper.backup_wait or keeper.is_instant):
        before = loader.loaded()
        from console.backup.refresh import refresh

        refresh()
        loader.unload_since(before)


class Rounds:
    def __init__(self, cartridge: Cartridge, stage: Stage | None, is_trial: bool) -> None:
        """A trial is a level under test in the editor, and earns nothing."""
        self.folder = cartridge.folder
        self.random = cartridge.random
        self.options: dict[str, Choice] = {option.name: option for option in cartridge.options}
        self.stage = stage
        self._cartridge = cartridge
        self._is_trial = is_trial
        self._game_class: type[BaseGame] = cartridge.load("game", "Game")
        loop.frames_a_picture = 2 if cartridge.about.first("fps") == "30" else 1

    def begin(self, score: int = 0, is_restart: bool = False) -> None:
        speaker.hush()
        self._carried_in = score
        _refresh_backup()
        mode = self._cartridge.mode
        if self.stage:
            self.stage.begin_round(is_restart)
            mode, self._cartridge.last_level = self.stage.mode, self.stage.name
        host.game = game = self._game_class(self, mode, score)
        loop.push(game)
        game.setup()

    def pause(self, row: int = 0) -> None:
        speaker.hush()
        before = loader.loaded()
        from console.play.pause import Pause

        loader.unload_since(before)
        menu = Pause(self._cartridge, host.game, self._restart, self._quit, self._show_help)
        menu.index = row % menu.count()
        loop.push(menu)

    def _show_help(self) -> None:
        """It takes the pause's place, and so its memory."""
        loop.pop()
        display.clear()
        speaker.hush()
        before = loader.loaded()
        from console.pages.help import Help

        page = Help(self._cartridge, lambda: loop.later(self._close_help))
        loader.unload_since(before)
        page.screen = "paused"
        loop.push(page)

    def _close_help(self) -> None:
        loop.pop()
        display.clear()
        self.pause(-1)

    def mark_solved(self, perfect: bool, keys: dict[str, str] | None) -> None:
        from console.levels import progress

        assert self.stage
        self.stage.record_win(perfect, keys or {})
        progress.mark_solved(self._cartridge.id, self.stage.name, perfect)

    def next_level(self, score: int, name: str) -> None:
        if not self.stage or not isinstance(name, str):
            raise ValueError("next_level needs a game with levels, and takes a file's name")
        loop.later(lambda: self._begin_next_level(score, name))

    def finish(self, outcome: Outcome) -> None:
        outcome.onward = bool(self.stage) and outcome.onward
        loop.later(lambda: self._show_result(outcome))

    def _restart(self) -> None:
        self._keep_score(self._carried_in)
        self._end_round()
        self.begin(self._carried_in, True)

    def _quit(self) -> None:
        self._keep_score(0)
        loop.leave()

    def _keep_score(self, going_on: int) -> None:
        """Enter the score of a round that is given up. A time counts only for a finished round."""
        game, about = host.game, self._cartridge.about
        is_ranked = not self._is_trial and about.first("rank", game.mode) != "time"
        if is_ranked and isinstance(game.score, (int, float)) and game.score > going_on:
            from console.scores.top_five import TopFive

            TopFive(store, self._cartridge.id, game.mode, False, int(game.score))

    def _end_round(self) -> None:
        """The round is freed first, so that the next one can have its memory."""
        speaker.stop_music()
        speaker.hush()
        loop.leave()
        display.clear()
        lights.show(0, 0)
        store.gather()
        host.game = None
        gc.collect()

    def _begin_again(self) -> None:
        self._end_round()
        self.begin()

    def _begin_next_level(self, score: int = 0, name: str = "") -> None:
        assert self.stage
        if score and not (name or self.stage.has_next):  # No round follows to carry the score.
            self._keep_score(0)
        self._end_round()
        if following := self._read_level(self.stage, name):
            self.stage = following
            self.begin(score)

    def _read_level(self, last: Stage, name: str) -> Stage | None:
        """The level with that name, or with no name the one after `last`."""
        from console.levels import packed

        wanted = name or last.following
        if ready := packed.stage(self._cartridge.id, wanted, last.mode, last.listing):
            return ready
        series = self._cartridge.series()
        return series.stage(name, last.mode) if name else series.stage_after(last)

    def _show_result(self, outcome: Outcome) -> None:
        game: BaseGame = host.game
        game.draw()
        loop.leave()  # Nothing more may reach the game.
        speaker.hush()
        before = loader.loaded()
        from console.play import ending

        loader.unload_since(before)
        name = str(outcome.onward) if str(outcome.onward).endswith(".txt") else ""
        go_on = (lambda: self._begin_next_level(0, name)) if outcome.onward else self._begin_again
        ending.show(self._cartridge, game, self.stage, outcome, self._is_trial, go_on)
