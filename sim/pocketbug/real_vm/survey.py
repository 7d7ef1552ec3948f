"""Which plays are run, and which figures are taken from them."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from pocketbug import firmware
from pocketbug.bench.figure import Figure
from pocketbug.formats import script
from pocketbug.real_vm import heap, made_up, pixels, plays, times
from pocketbug.real_vm.vm import Play, Runner
from pocketbug.start import Start

PARTS = ("heap", "room", "pixels", "times")
_CHANGES_LISTED = 5  # Under each budget.


class Survey:
    """The figures that the options ask for, on one board."""

    def __init__(
        self, options: argparse.Namespace, board: str, program: Path, scratch: Path
    ) -> None:
        self._options = options
        self._board = board
        self._program = program
        self._scratch = scratch
        self._games = [options.game] if options.game else firmware.game_ids()
        self._heap_kb: int = options.heap or heap.BUDGET_KB

    def _runner(self, play: Play, source: bool = False) -> Runner:
        options = self._options
        return Runner(self._program, play, source or options.source, options.stack, self._scratch)

    def _runners(self, games: list[str]) -> list[Runner]:
        """The tour comes first."""
        options = self._options
        if options.script:
            found = [plays.from_script(script.read(options.script), self._board, options.game)]
        else:
            found = [plays.tour_of(games, self._board, self._scratch)]
            for game in () if options.tour else games:
                found += plays.recordings(game, self._board) + plays.campaigns([game], self._board)
            if len(games) > 1 and not options.tour:
                found.append(plays.idling(self._board))
        return [self._runner(play) for play in found]

    def _parts(self) -> list[str]:
        options = self._options
        if options.only or options.heap:
            return list(options.only or ["heap"])
        is_narrowed = options.game or options.script or options.tour or options.source
        return [part for part in PARTS if part != "room" or not is_narrowed]

    def tables(self) -> Iterator[tuple[str, Iterable[Figure]]]:
        parts, heap_kb = self._parts(), self._heap_kb
        runners = [] if set(parts) == {"room"} else self._runners(self._games)
        if "heap" in parts and self._options.heap:
            yield f"plays in {heap_kb} KB", self._fits(runners)
        elif "heap" in parts:
            yield "smallest heap", chain(self._heaps(runners), [heap.stack_figure(runners)])
        if "room" in parts:
            yield "room for games", self._room()
        if "pixels" in parts:
            yield "same pixels", (pixels.pixel_figure(runner, heap_kb) for runner in runners)
        if "times" in parts:
            yield "times (estimates)", self._times(runners)

    def _fits(self, runners: list[Runner]) -> Iterator[Figure]:
        for runner in runners:
            outcome = runner.run(self._heap_kb)
            print(outcome.serial, end="", file=sys.stderr)
            yield heap.fit_figure(runner.play.name, outcome)
        yield heap.stack_figure(runners)

    def _heaps(self, runners: list[Runner]) -> Iterator[Figure]:
        options = self._options
        budget = heap.BUDGET_KB
        # The lower limit for one game is there to leave the console room, and only for bytecode.
        is_own = options.game and Start(options.game).own_game
        one_game = budget if options.source or options.script or is_own else heap.ONE_GAME_KB
        if options.game or options.script:
            name = options.script.name if options.script else plays.game_id(options.game)
            yield heap.heap_figure(name, runners, one_game)
            return
        yield heap.heap_figure("the tour", runners[:1], budget)
        if options.tour:
            return
        if not options.source:
            campaigns = [*plays.campaigns(self._games, self._board), plays.idling(self._board)]
            unpacked = [replace(play, is_packed=False) for play in campaigns]
            for name, some, source in (
                ("campaigns and demos, with no packed levels", unpacked, False),
                ("all those, from source", [runners[0].play, *campaigns, *unpacked], True),
            ):
                yield heap.heap_figure(name, [self._runner(play, source) for play in some], budget)
        for game in self._games:
            yield heap.heap_figure(game, self._runners([game]), one_game)

    def _room(self) -> Iterator[Figure]:
        size = f"{made_up.LARGE_LINES} lines, {made_up.LARGE_BYTES // 1024} KB"
        for name, games in (
            (size, made_up.large()),
            (f"{made_up.MANY} games in a row", made_up.many()),
        ):
            runner = self._runner(plays.in_a_row(name, games, self._board, self._scratch))
            yield heap.fit_figure(f"{name} in {self._heap_kb} KB", runner.run(self._heap_kb))

    def _times(self, runners: list[Runner]) -> Iterator[Figure]:
        stopwatch = times.Stopwatch(times.ms_per_instruction(self._program, self._scratch))
        for runner in runners:
            outcome = runner.run(self._heap_kb, draw=True)
            if outcome.failure:
                yield heap.fit_figure(runner.play.name, outcome)
            else:
                stopwatch.add(runner.play.name, outcome.frames)
        yield from stopwatch.changes(None if self._options.all else _CHANGES_LISTED)
        yield from stopwatch.frames_of_play()
