"""Walks the owner through what only a person can judge: buttons, sound, lights and tilt."""

import sys
import time
from collections.abc import Iterator

from console import buttons
from pocketbug.board.serial.connection import Connection
from pocketbug.board.serial.looks import Facts
from pocketbug.board.serial.real import RealBoard
from pocketbug.doctor.report import Report
from pocketbug.start import Start

PATIENCE_S = 15.0  # How long the owner has for each thing that is asked.
_POLL_MS = 50
_TUNE_MS = 1000
_GREEN = 0x00FF00
_LEAN = 40  # A tilt above this counts, where 100 is upright.
_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "SELECT", "START")


def _say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)  # The report alone goes to the standard output.


def _agrees(question: str) -> bool:
    _say(question + " [y/n]")
    return sys.stdin.readline().strip().lower().startswith("y")


def _readings(board: RealBoard, what: str) -> Iterator[list[int]]:
    give_up_at = time.monotonic() + PATIENCE_S
    while time.monotonic() < give_up_at:
        yield board.try_hardware(what)
        time.sleep(_POLL_MS / 1000)


def _buttons_problem(board: RealBoard) -> str:
    board.try_hardware("buttons")  # This clears what was pressed before.
    names, problems = (*buttons.NAMES, "the pen"), []
    for wanted in _BUTTONS:
        _say(f"Press {wanted} on the board.")
        pressed = next((names[each[0]] for each in _readings(board, "buttons") if each), "nothing")
        if pressed != wanted:
            problems.append(f"{wanted} gave {pressed}")
    return "; ".join(problems)


def _sound_problem(board: RealBoard) -> str:
    _say("Listen.")
    for ms in range(0, _TUNE_MS + 4 * _POLL_MS, _POLL_MS):
        board.try_hardware("sound", _POLL_MS if ms else 0)
        time.sleep(_POLL_MS / 1000)
    return "" if _agrees("Did you hear four clean notes, going up?") else "the notes were not heard"


def _lights_problem(board: RealBoard) -> str:
    board.try_hardware("lights", _GREEN)
    is_lit = _agrees("Are all of the board's lights a dim green?")
    board.try_hardware("lights", 0)
    return "" if is_lit else "they were not all green"


def _tilt_problem(board: RealBoard) -> str:
    problems = []
    for axis, edge in enumerate(("right", "bottom")):
        _say(f"Hold the board flat, then tip its {edge} edge down.")
        leans = []
        for reading in _readings(board, "tilt"):
            leans.append(reading[axis])
            if reading[axis] > _LEAN:
                break
        else:
            problems.append(f"with the {edge} edge down it read {min(leans)} to {max(leans)}")
    return "; ".join(problems)


def walk_through(port: Connection, facts: Facts, report: Report) -> None:
    with RealBoard(port, Start(), is_scripted=False) as board:
        report.check("buttons", _buttons_problem(board))
        if facts.has_speaker:
            report.check("sound", _sound_problem(board))
        if facts.has_lights:
            report.check("lights", _lights_problem(board))
        if facts.has_accelerometer and _agrees("Has the board an accelerometer? An LC has none."):
            report.check("tilt", _tilt_problem(board))
