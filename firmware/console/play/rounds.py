"""A game while it is played: its rounds, their pause and their results."""

from __future__ import annotations

import gc

from micropython import const

from console import loader
from console.engine import loop
from console.engine.game import BaseGame
from console.hardware import display
from console.hardware.lights import lights
from console.hardware.sound import speaker
from console.saves import settings
from console.saves.store import store
from console.system import room

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from console.cartridge.cartridge import Cartridge
    from console.engine.host import Choice, Outcome, Stage
    from console.engine.rng import Random
    from console.scores.tables import TopFive
    from console.ui.page import Page


class _Remains(BaseGame):
    """A finished round, without the game's code."""

    def __init__(self, rounds: Rounds, game: BaseGame) -> None:
        super().__init__(rounds, game.mode, game.score)
        self.layers = game.layers
        self._state = game.state()

    def state(self) -> dict[str, object]:
        return self._state


class Rounds:
    """The games' `Host`. A trial, which is a level under test in the editor, earns nothing."""

    def __init__(
        self, cartridge: Cartridge, random: Random, stage: Stage | None, is_trial: bool
    ) -> None:
        self.folder = cartridge.folder
        self.random = random
        self.options: dict[str, Choice] = {option.name: option for option in cartridge.options}
        self.stage = stage
        self.game: BaseGame | None = None
        self._cartridge = cartridge
        self._has_star = self._is_solved = False
        self._unput_mark = 0  # 1 for a win that the store has not had yet, 2 with a star.
        self._is_trial = is_trial
        loop.frames_a_picture = 2 if cartridge.about.first("fps") == "30" else 1
        self._game_class: type[BaseGame] | None = None
        self._code = loader.loaded()

    def _load_game(self) -> type[BaseGame]:
        if room.for_compiling():
            from console.play import pause  # noqa: F401

            if self._cartridge.about.first("countdown") == "yes":
                from console.play import countdown  # noqa: F401
        game_class: type[BaseGame] = loader.load(f"games.{self._cartridge.id}.game", "Game")
        self._code = loader.loaded()
        return game_class

    def _begin_again(self, is_restart: bool = False) -> None:
        self._end_round()
        self._free_screens()
        self.begin(0, is_restart)

    def begin(self, score: int = 0, is_restart: bool = False) -> None:
        self._save()
        self._has_star = self._is_solved = False
        self._game_class = self._game_class or self._load_game()
        room.for_setup()
        if self.stage:
            self.stage.is_restart = is_restart
        mode = self.stage.mode if self.stage else self._cartridge.mode
        self.game = game = self._game_class(self, mode, score)
        loop.push(game)
        game.setup()

    def _save(self) -> None:
        speaker.hush()
        self._put_mark()
        self._cartridge.put_options()
        store.commit(quietly=True)

    def _end_round(self) -> None:
        speaker.stop_music()
        loop.leave()
        lights.show(0, 0)
        self.game = None  # Collected once this has returned: its frame may still point there.

    def pause(self, after_help: bool = False) -> None:
        speaker.hush()
        room.for_pause()
        from console.play.pause import Pause

        assert self.game
        restart, show_help = lambda: self._begin_again(True), lambda: loop.later(self._show_help)
        pause = Pause(self._cartridge, self.game, restart, self._resume, show_help)
        if after_help:
            pause.turn_page()
        loop.push(pause)
        self._save()

    def _close_screen(self) -> None:
        loop.stack[1:] = []
        self._free_screens()

    def _free_screens(self) -> None:
        display.clear()
        speaker.hush()
        room.free_screens(self._code)
        gc.collect()  # So that the room can be told.

    def _show_help(self) -> None:
        self._close_screen()
        page: Page
        if room.after_pause():
            from console.pages.help import Help

            page = Help(self._cartridge, self._close_help)
        else:
            from console.ui.menu import Menu

            page = menu = Menu("No room here", close=self._close_help)
            menu.rows = [("See the game's menu", self._close_help)]
        page.screen = "paused"
        loop.push(page)

    def _close_help(self) -> None:
        def pause_again() -> None:
            self._close_screen()
            self.pause(after_help=True)

        loop.later(pause_again)

    def _resume(self) -> None:
        wanted = settings.countdown().index + self._cartridge.was_chosen > 1
        if wanted and self._cartridge.about.first("countdown") == "yes":
            loop.later(self._count_down)

    def _count_down(self) -> None:
        self._close_screen()
        room.after_pause()
        from console.play.countdown import Countdown

        assert self.game
        loop.push(Countdown(self.game))

    def mark_solved(self, perfect: bool, keys: dict[str, str] | None) -> None:
        assert self.stage
        self._is_solved, self._has_star = True, perfect
        self.stage.next_is_open = self.stage.has_next
        self.stage.record_win(keys or {})
        self._unput_mark = max(self._unput_mark, 1 + perfect)
        if room.PROGRESS in loader.loaded():  # Or else it waits: there is no room to compile it.
            self._put_mark()

    def _put_mark(self) -> None:
        if self._unput_mark and self.stage:
            from console.levels import progress

            progress.mark_solved(self._cartridge.id, self.stage.name, self._unput_mark > 1)
            self._unput_mark = 0

    def next_level(self, score: int, name: str) -> None:
        loop.later(lambda: self._begin_next_level(score, name))

    def _begin_next_level(self, score: int = 0, name: str = "") -> None:
        stage = self.stage
        assert stage
        self._end_round()
        stage.cells = bytearray()  # The next level's may need just that gap.
        self._free_screens()
        self._put_mark()
        following = self._read_next(stage, name)
        if not self._game_class:
            room.drop_reader()
        if following:
            self.stage = following
            self.begin(score)

    def _read_next(self, stage: Stage, name: str) -> Stage | None:
        from console.levels import packed

        if ready := packed.stage(self._cartridge.id, name or stage.following, stage.mode):
            return ready
        if not room.fits_reader():
            self._unload_game()
            gc.collect()
        series = self._cartridge.series()
        return series.stage(name, stage.mode) if name else series.stage_after(stage)

    def _unload_game(self) -> None:
        """The next round loads it again."""
        self._game_class = None
        self._code = tuple([name for name in self._code if not name.startswith("games.")])
        loader.unload_all_but(self._code)

    def finish(self, outcome: Outcome) -> None:
        loop.later(lambda: self._show_result(outcome))

    def _retire_game(self, goes_on: bool) -> BaseGame:
        """It leaves the stack, so that nothing more reaches it.

        If there is no room for the result beside it, only its picture and its state stay.
        """
        assert self.game
        self.game.draw()
        loop.leave()
        room.for_result(may_ask_initials=bool(self.game.score) and not goes_on)
        self._free_screens()
        if not room.fits_result():
            self.game = _Remains(self, self.game)
            self._unload_game()
        return self.game

    def _show_result(self, outcome: Outcome) -> None:
        game = self._retire_game(outcome.onward)
        if not self._game_class:
            gc.collect()  # From here: deep in an import, stale words would keep the game alive.
            from console.play import result  # noqa: F401 (from source, first the largest)

        top = self._record(game, outcome)
        from console.play.result import Result

        go_on = self._begin_next_level if outcome.onward else self._begin_again
        card = Result(game.layers, outcome, top, go_on)
        loop.push(card)
        if self._cartridge.was_chosen:
            card.ask_for_initials()

    def _record(self, game: BaseGame, outcome: Outcome) -> TopFive:
        """Save all that the round has earned."""
        from console.scores.tables import TopFive

        cartridge, stage = self._cartridge, self.stage
        if stage and self._is_solved:
            outcome.won, outcome.has_star = True, self._has_star
            outcome.ends_campaign = stage.number > 1 and not stage.has_next
        if outcome.tally and not self._is_trial:
            key = f"{cartridge.id}/tally/{game.mode}/{outcome.tally}"
            store.put(key, str(int(store.get(key).decode("utf-8") or 0) + 1).encode())
        is_time = cartridge.about.first("rank", game.mode) == "time"
        score = 0 if self._is_trial else int(game.score)
        top = TopFive(store, cartridge.id, game.mode, is_time, score)
        self._save()
        return top
