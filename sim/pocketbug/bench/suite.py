"""All the figures: a table for each game, one for the tour and one for the console, by board."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from pocketbug.bench import buttons, heap, play, scripts, tour
from pocketbug.bench.figure import LONG_SITTING_KB, Figure, yes_unless
from pocketbug.bench.frames import by_kind
from pocketbug.bench.replay import Replay, replay
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.boards import BOARDS
from pocketbug.circuitpython import portability
from pocketbug.circuitpython.heap import LIMIT_KB
from pocketbug.drive.build import layout, packs
from pocketbug.engines.micropython import program
from pocketbug.errors import UserError
from pocketbug.formats.script import Script
from pocketbug.start import Start

CONSOLE = "the console with an empty game"
MENUS = "launcher and menus"

Tables = dict[tuple[str, str], list[Figure]]  # By game and board.


def measure(games: list[str], boards: Sequence[str], given: Script | None) -> Tables:
    """One game gets a brief tour and a minute of recordings, and no campaign."""
    is_all = len(games) > 1
    jobs: list[tuple[tuple[str, str], Callable[[], list[Figure]]]] = []
    jobs += [((CONSOLE, board), partial(console_figures, board)) for board in boards if is_all]
    jobs += [((MENUS, board), partial(tour_figures, games, board, not is_all)) for board in boards]
    for game in games:
        sources = [given] if given else scripts.recordings(game)
        sources = sources if is_all else scripts.a_minute_of(sources)
        for board in boards:
            jobs.append(((game, board), partial(game_figures, game, board, sources)))
            jobs += [((game, board), partial(campaign_figures, game, board))] * is_all
    tables: Tables = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for (key, _), figures in zip(jobs, pool.map(lambda job: job[1](), jobs), strict=True):
            tables.setdefault(key, []).extend(figures)
    if Start(games[0]).own_game:
        for figure in (figure for table in tables.values() for figure in table):
            figure.advice = not figure.vital
    return tables


def measure_heap(game: str | None, boards: Sequence[str], given: Script | None) -> Tables:
    """Only the heap, which is quick: a game's, or else the console's."""
    if not program.find_micropython():
        raise UserError(program.HOW_TO_GET_MICROPYTHON)
    if not game:
        return {(CONSOLE, board): console_figures(board) for board in boards}
    tables = {}
    for board in boards:
        sources = _playable([given] if given else scripts.recordings(game), board)
        replays = [
            Replay(scripts.start_of(source, game, board), source, Rig(memory=source.memory))
            for source in sources
        ]
        for each in replays:
            each.play_on_micropython()
        tables[game, board] = [heap.of_game(replays)]
    return tables


def _playable(sources: list[Script], board: str) -> list[Script]:
    usable = [source for source in sources if BOARDS[board].has_pen or not source.needs_pen]
    return usable or [scripts.random_presses()]


def _unmeasured_heap() -> list[Figure]:
    return [Figure(heap.HEAP, None, LIMIT_KB, "KB")]


def console_figures(board: str) -> list[Figure]:
    return list(heap.of_console(board)) if program.find_micropython() else _unmeasured_heap()


def campaign_figures(game: str, board: str) -> list[Figure]:
    campaign = scripts.campaign(game)
    if not campaign or not program.find_micropython():
        return []
    return list(heap.of_campaign(campaign, scripts.start_of(campaign, None, board)))


def game_figures(game: str, board: str, sources: list[Script]) -> list[Figure]:
    playable = _playable(sources, board)
    replays = [replay(scripts.start_of(source, game, board), source) for source in playable]
    own = Start(game).own_game
    figures = list(play.figures(replays, board, is_own=bool(own)))
    if playable[0] not in sources:
        figures[0].note = "random presses, since the recording needs a pen"
    figures[2:2] = [heap.of_game(replays)] if program.find_micropython() else _unmeasured_heap()
    figures.append(buttons.button_to_picture(Start(game, board)))
    if own:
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


def tour_figures(games: list[str], board: str, briefly: bool = False) -> list[Figure]:
    rig = Rig()
    if own := Start(games[0]).own_game:
        games = [layout.game_id(own)]
        rig = Rig(alter_drive=partial(layout.write, layout.game_files(own)))
    toured = _find_way(Replay(Start(board=board), Script(), rig), games, briefly)
    figures = [yes_unless("Runs", toured.failure)]
    ended = sorted({str(frame.game) for frame in toured.frames if frame.screen == "over"})
    figures[0].note = f"a result in: {', '.join(ended) or 'no game'}"
    if not toured.failure:
        figures += _memory_figures(toured, games, own)
        figures += play.time_figures(by_kind(toured.frames), board, is_own=bool(own))
    return figures


def _find_way(toured: Replay, games: list[str], briefly: bool) -> Replay:
    with VirtualBoard(toured.start, replace(toured.rig, meter=True), toured.listen()) as board:
        try:
            tour.Tour(board, games, briefly).go_round()
        except UserError as error:
            toured.failure = str(error)
        toured.script = tour.presses_of(board)
        toured.complete_frames(board.machine.drive)
    return toured


def _memory_figures(toured: Replay, games: list[str], own: Path | None) -> Iterator[Figure]:
    if not program.find_micropython():
        yield from _unmeasured_heap()
        yield Figure(heap.GROWTH, None, 0, "B")
    else:
        toured.play_on_micropython()
        limit = LIMIT_KB if own else LONG_SITTING_KB
        yield heap.peak_figure(heap.HEAP, toured.readings, limit, toured.vm_failure or "")
        if own:  # The VM restarts when it is left, so it can only leak while it is open.
            start = Start(own, toured.start.board)
            yield heap.growth(start, Rig(), lambda board: tour.Tour(board, []).play_again())
        else:
            yield heap.restarts_figure(toured.restarts)
            yield heap.growth(
                toured.start, toured.rig, lambda board: tour.Tour(board, games).look_in()
            )
    yield from play.garbage_figures([toured])
