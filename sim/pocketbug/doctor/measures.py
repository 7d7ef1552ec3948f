"""Plays on the board, and compares it with the desktop."""

from dataclasses import replace
from statistics import median

from PIL import ImageChops

from pocketbug import firmware
from pocketbug.bench import scripts
from pocketbug.board.serial import looks
from pocketbug.board.serial.connection import Connection
from pocketbug.board.serial.real import RealBoard
from pocketbug.board.serial.starting import has_game
from pocketbug.circuitpython import heap
from pocketbug.doctor import estimates
from pocketbug.doctor.report import Report
from pocketbug.formats import script
from pocketbug.start import Start

_SAVE_MS = 250  # The longest that a SAMD51 is said to take.
DEMO_MS = 6000  # How much of each game's demo is played. All of it would take the board minutes.
_OPEN_A_GAME = script.parse("wait 1000\ntap A")


def measure_console(port: Connection, facts: looks.Facts, report: Report) -> None:
    start = Start(board=facts.simulated_as or "pybadge")
    wanted = estimates.expected(start, _OPEN_A_GAME)
    free_kb = estimates.free_heap_kb(start)
    with RealBoard(port, start) as board:
        report.measure("Heap, in all", board.whole_heap / 1024, heap.LIMIT_KB, "KB")
        report.free_heap = board.free_heap
        report.measure("Heap, free in the launcher", report.free_heap / 1024, free_kb, "KB")
        report.measure("Power-on, our share", board.power_on_ms, wanted.power_on_ms, "ms")
        report.notes.append("A player has more free heap: the code that answers takes some.")
        board.play(_OPEN_A_GAME)
        report.check("the launcher runs", board.failure())
        if board.failure():
            return
        is_same = board.game == wanted.game  # A game of the owner's may come first.
        estimate = wanted.frame_ms[-1] if is_same else None
        report.measure("Opening the first game", board.frame_ms[-1], estimate, "ms")
        for ms in board.try_hardware("save"):
            report.measure("A save", ms, _SAVE_MS, "ms")


def play_demos(port: Connection, facts: looks.Facts, report: Report) -> None:
    for game in firmware.game_ids():
        if (firmware.FIRMWARE / "games" / game / "demo.txt").exists() and has_game(port, game):
            _play_demo(game, port, facts, report)


def _beginning(demo: script.Script) -> script.Script:
    commands, ms = [], 0
    for command in demo.commands:
        ms += int(command.values[0]) if command.verb == "wait" else 0
        if ms > DEMO_MS:
            break
        commands.append(command)
    return replace(demo, commands=commands)


def _play_demo(game: str, port: Connection, facts: looks.Facts, report: Report) -> None:
    demo = _beginning(scripts.sample(game))
    start = scripts.start_of(demo, game, facts.simulated_as or "pybadge")
    wanted = estimates.expected(start, demo)
    with RealBoard(port, start) as board:
        board.play(demo)
        if failure := board.failure():
            report.check(f"{game} plays", failure)
            return
        if facts.simulated_as:
            pairs = zip(estimates.last_pictures(board), wanted.pictures, strict=True)
            boxes = [ImageChops.difference(*pair).getbbox() for pair in pairs]
            problem = f"the pictures differ within {boxes[0]}" if all(boxes) else ""
            report.check(f"{game} plays as on the desktop", problem)
        else:
            report.check(f"{game} plays", "", "no virtual board has this screen, to compare with")
        report.measure(f"{game}: power-on and loading", board.power_on_ms, wanted.power_on_ms, "ms")
        for name, pick in (("usual", median), ("slowest", max)):
            report.measure(
                f"{game}: {name} frame", pick(board.frame_ms), pick(wanted.frame_ms), "ms"
            )
