"""All the figures: a table for each game and one for the tour, on each board."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from pocketbug.bench import buttons, heap, play, scripts, tour
from pocketbug.bench.figure import HEAP_KB, Figure, yes_unless
from pocketbug.bench.frames import by_kind
from pocketbug.bench.replay import Player, Replay, replay
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.boards import BOARDS
from pocketbug.circuitpython import portability
from pocketbug.drive.build import layout, packs
from pocketbug.engines.micropython import program
from pocketbug.errors import UserError
from pocketbug.formats.script import Script
from pocketbug.start import Start

MENUS = "launcher and menus"

Tables = dict[tuple[str, str], list[Figure]]  # By game and board.


def measure(games: list[str], boards: Sequence[str], given: Script | None) -> Tables:
    jobs: dict[tuple[str, str], Callable[[], list[Figure]]] = {
        (MENUS, board): partial(tour_figures, games, board, heap.smallest) for board in boards
    }
    for game in games:
        sources = [given] if given else scripts.recordings(game)
        jobs |= {(game, board): partial(game_figures, game, board, sources) for board in boards}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        tables = dict(zip(jobs, pool.map(lambda job: job(), jobs.values()), strict=True))
    if Start(games[0]).own_game:
        for figure in (figure for table in tables.values() for figure in table):
            figure.advice = not figure.vital
    return tables


def game_figures(
    game: str, board: str, sources: list[Script], player: Player = VirtualBoard.play
) -> list[Figure]:
    usable = [source for source in sources if BOARDS[board].has_pen or not source.needs_pen]
    replays = [
        replay(scripts.start_of(source, game, board), source, player)
        for source in usable or [scripts.random_presses()]
    ]
    figures = list(play.figures(replays, board))
    if not usable:
        figures[0].note = "random presses, since the recording needs a pen"
    figures.append(buttons.button_to_picture(Start(game, board)))
    if own := Start(game).own_game:
        figures.append(_portability(packs.game_folder(own)))
    return figures


def _portability(game: Path) -> Figure:
    found = [
        problem
        for path in layout.walk(game)
        if path.suffix == ".py" and layout.is_for_board(path.relative_to(game))
        for problem in portability.problems(path)
    ]
    return Figure("Python that a board lacks", len(found), 0, "uses", "; ".join(found), vital=True)


def tour_figures(
    games: list[str], board: str, heap_figure: Callable[[Replay], Figure] = heap.at_budget
) -> list[Figure]:
    rig = Rig()
    if own := Start(games[0]).own_game:
        games = [layout.game_id(own)]
        rig = Rig(alter_drive=partial(layout.write, layout.game_files(own)))
    toured = _find_way(Replay(Start(board=board), Script(), rig), games)
    figures = [yes_unless("Runs", toured.failure)]
    ended = sorted({str(frame.game) for frame in toured.frames if frame.screen == "over"})
    figures[0].note = f"a result in: {', '.join(ended) or 'no game'}"
    if not toured.failure:
        figures += _memory_figures(toured, games, heap_figure)
        figures += play.time_figures(by_kind(toured.frames), board)
    return figures


def _find_way(toured: Replay, games: list[str]) -> Replay:
    with VirtualBoard(toured.start, replace(toured.rig, meter=True), toured.listen()) as board:
        try:
            tour.Tour(board, games).go_round()
        except UserError as error:
            toured.failure = str(error)
        toured.script = tour.presses_of(board)
        toured.complete_frames(board.machine.drive)
    return toured


def _memory_figures(
    toured: Replay, games: list[str], heap_figure: Callable[[Replay], Figure]
) -> Iterator[Figure]:
    if program.find_micropython():
        toured.vm_failure = ""
        yield heap_figure(toured)
        yield heap.growth(toured, games)
    else:
        yield Figure(heap.SMALLEST, None, HEAP_KB, "KB")
        yield Figure(heap.GROWTH, None, 0, "B")
    yield from play.garbage_figures([toured])
