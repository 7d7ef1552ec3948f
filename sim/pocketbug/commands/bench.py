"""Measure against a PyBadge's budgets."""

import argparse
from pathlib import Path

from pocketbug import firmware
from pocketbug.bench import report, scripts, suite, timed
from pocketbug.bench.figure import USUAL_BOARDS
from pocketbug.boards import BOARDS
from pocketbug.commands._options import GAME_HELP
from pocketbug.engines.micropython import program
from pocketbug.errors import UsageError
from pocketbug.formats import script
from pocketbug.start import Start, game_named


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help=GAME_HELP)
    parser.add_argument("--board", type=str.lower, choices=BOARDS, help="measure this board only")
    parser.add_argument("--script", metavar="FILE", type=Path, help="replay this recording")
    parser.add_argument("--heap", action="store_true", help="measure only the heap, which is quick")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def main(options: argparse.Namespace) -> int:
    given = script.read(options.script) if options.script else None
    game = options.game or (given and given.settings.get("game"))
    if given and not game:
        raise UsageError(
            f"{options.script} names no game; say which: pocketbug bench GAME --script"
        )
    games = [game_named(game)] if game else firmware.game_ids()
    boards = [options.board] if options.board else USUAL_BOARDS
    if options.heap:
        tables, timings = suite.measure_heap(games[0] if game else None, boards, given), []
    else:
        tables = suite.measure(games, boards, given)
        timings = list(timed.figures(games, boards[0], given))
    notes = [] if program.find_micropython() else [program.HOW_TO_GET_MICROPYTHON]
    if not given and Start(games[0]).own_game:
        notes.insert(0, scripts.extent_of_sample(games[0]))
    note = "\n".join(notes)
    print((report.as_json if options.json else report.as_text)(tables, timings, note))
    return 1 if report.count_broken(tables) else 0
