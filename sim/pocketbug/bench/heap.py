"""The heap that a PyBadge needs for a game, the tour or a campaign, and whether anything leaks."""

import math
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from pocketbug.bench import figure as budget
from pocketbug.bench import scripts
from pocketbug.bench.figure import Figure, missing
from pocketbug.bench.replay import ROOMY, Replay
from pocketbug.bench.tour import Tour
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.circuitpython.heap import LIMIT_KB
from pocketbug.drive.build import layout
from pocketbug.engines.micropython import earlier_names
from pocketbug.engines.micropython.gauge import Reading
from pocketbug.errors import UserError
from pocketbug.formats.script import Script
from pocketbug.start import Start

HEAP = "Heap"
CAMPAIGN = "Heap, the whole campaign"
IN_USE = "Heap in use"
GROWTH = "Heap growth, round to round"
_MOST_ROUNDS = 5
_EMPTY_GAME = {
    "about.txt": b"title: Empty\n",
    "game.py": b"from console.api import BaseGame\n\n\nclass Game(BaseGame):\n    pass\n",
}


def _kb(size: int) -> float:
    return math.ceil(size * 10 / 1024) / 10


def peak_figure(name: str, readings: list[Reading], limit_kb: int, failure: str = "") -> Figure:
    """A play that failed has no figure, unless it had passed its limit by then."""
    peak = max(readings, key=lambda reading: reading.needed, default=None)
    if not peak or (failure and _kb(peak.needed) <= limit_kb):
        return missing(name, limit_kb, "KB", failure or "the game was never open")
    place = " ".join(filter(None, peak.place))
    cause = f"{place}, at {peak.time} ms: {peak.describe()}"
    return Figure(name, _kb(peak.needed), limit_kb, "KB", cause, vital=True, parts=peak.parts)


class _Gauged:
    """A play on MicroPython with room to spare, of which only the heap is watched."""

    def __init__(self, start: Start, rig: Rig) -> None:
        self.readings: list[Reading] = []
        self.restarts = 0
        self.failure = ""
        self._start = start
        self._rig = replace(rig, vm=True, heap=ROOMY, gauge=True)

    def _listen(self, kind: str, value: Any) -> None:
        self.readings += [value] * (kind == "heap")
        self.restarts += kind == "restarted"

    def play(self, player: Callable[[VirtualBoard], object]) -> "_Gauged":
        try:
            with VirtualBoard(self._start, self._rig, self._listen) as board:
                player(board)
                self.failure = board.failure()
        except UserError as error:
            self.failure = str(error)
        return self


def of_game(replays: list[Replay]) -> Figure:
    """The fullest moment of play is played again, and there the round is paused and ended."""
    readings = [each for replay in replays for each in replay.readings if each.place[0]]
    failure = next((replay.vm_failure for replay in replays if replay.vm_failure), "")
    in_play = [(each, r) for r in replays for each in r.readings if each.place[1] == "play"]
    if in_play:
        fullest, replay = max(in_play, key=lambda pair: pair[0].needed)

        def end_there(board: VirtualBoard) -> None:
            board.play(scripts.up_to(fullest.time, replay.script))
            _come_through_menus(board)
            Tour(board, []).end_round()

        ending = _Gauged(replay.start, replay.rig).play(end_there)
        readings += [each for each in ending.readings if each.place[0]]
        failure = failure or ending.failure
    return peak_figure(HEAP, readings, LIMIT_KB, failure)


def _come_through_menus(board: VirtualBoard) -> None:
    """Names are never freed, so add those of all the screens that may have come before play."""
    drive = board.machine.drive
    has_levels = any((drive / "games" / str(board.game)).glob("levels.*py"))
    names = earlier_names.before_play(lambda file: (drive / file).read_bytes(), has_levels)
    for at in range(0, len(names), 100):  # One long message would count as the game's.
        board.machine.ask(["intern", names[at : at + 100]])


def of_campaign(script: Script, start: Start) -> Iterator[Figure]:
    played = _Gauged(start, Rig()).play(lambda board: board.play(script))
    yield peak_figure(CAMPAIGN, played.readings, budget.LONG_SITTING_KB, played.failure)
    screens = [reading.place[1] for reading in played.readings]
    results = sum(before != "over" == after for before, after in pairwise(screens))
    yield restarts_figure(played.restarts, f"in a campaign with {results} results")


def restarts_figure(count: int, note: str = "") -> Figure:
    return Figure("Restarts", count, 0, cause="built-in games need no fresh VM", note=note)


def of_console(board_name: str) -> Iterator[Figure]:
    """The console's own heap, measured with an empty game."""
    at_start: list[Reading] = []

    def play(board: VirtualBoard) -> None:
        board.wait(100)
        board.machine.ask("heap")
        at_start.append(played.readings[-1])
        _come_through_menus(board)
        Tour(board, []).end_round()

    with tempfile.TemporaryDirectory(prefix="pocketbug-") as scratch:
        layout.write(_EMPTY_GAME, Path(scratch, "empty"))
        played = _Gauged(Start(Path(scratch, "empty"), board_name), Rig())
        played.play(play)
    for reading in at_start:
        yield Figure(IN_USE, _kb(reading.in_use), budget.CONSOLE_KB, "KB", reading.describe())
    readings = [reading for reading in played.readings if reading.place[0]]
    yield peak_figure(HEAP, readings, budget.CONSOLE_PEAK_KB, played.failure)


def growth(start: Start, rig: Rig, go_round: Callable[[VirtualBoard], None]) -> Figure:
    """Names are interned once, and a stale reference comes and goes. A leak is what grows from
    each round to the next, so one round that adds nothing settles it.
    """
    used: list[int] = []
    try:
        with VirtualBoard(start, replace(rig, vm=True, heap=ROOMY)) as board:
            while len(used) < 2 or (used[-1] > used[-2] and len(used) < _MOST_ROUNDS):
                go_round(board)
                used.append(board.machine.ask("heap"))
    except UserError as error:
        return missing(GROWTH, 0, "B", str(error))
    least = min(after - before for before, after in pairwise(used))
    cause = f"something outlives its round: {' B in use, then '.join(map(str, used))} B"
    return Figure(GROWTH, max(0, least), 0, "B", cause, vital=True)
