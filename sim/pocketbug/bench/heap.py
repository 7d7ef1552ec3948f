"""The heap that the tour needs on MicroPython, and whether anything outlives its game."""

from bisect import bisect_right
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from pocketbug.bench.figure import HEAP_KB, Figure, missing, yes_unless
from pocketbug.bench.replay import Replay
from pocketbug.bench.tour import Tour
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.errors import UserError
from pocketbug.start import Start

SMALLEST = "Heap, smallest that works"
GROWTH = "Heap growth after round 1"
_STEP_KB = 4
_LATER_ROUNDS = 4


def _failure_in(toured: Replay, kb: int) -> str:
    """Replay the tour without reading the screen, which would take heap. Restarts are allowed."""
    times = [frame.time for frame in toured.frames]
    rig = replace(toured.rig, vm=True, looks=False, heap=kb * 1024)
    try:
        with VirtualBoard(toured.start, rig) as board:

            def wait(ms: int) -> None:
                board.wait(ms)
                frame = toured.frames[bisect_right(times, board.machine.now) - 1]
                if (screen := board.screen) != frame.screen:
                    strayed = f"{frame.where()}: MicroPython shows {screen}, not {frame.screen}"
                    raise UserError(board.failure() or strayed)

            board.play(toured.script, wait)
            return board.failure()
    except UserError as error:
        return str(error)


def at_budget(toured: Replay) -> Figure:
    return yes_unless(f"Fits a heap of {HEAP_KB} KB", _failure_in(toured, HEAP_KB))


def smallest(toured: Replay) -> Figure:
    if failure := _failure_in(toured, HEAP_KB):
        return Figure(SMALLEST, "more", HEAP_KB, "KB", failure, vital=True)
    kb = HEAP_KB
    while not _failure_in(toured, kb - _STEP_KB):
        kb -= _STEP_KB
    note = f"stand-ins: {_standins_share(toured.start)} KB"
    return Figure(SMALLEST, kb, HEAP_KB, "KB", note=note, vital=True)


def _standins_share(start: Start) -> int:
    """What is on the heap when the board's first line of code runs."""

    def empty(folder: Path) -> None:
        (folder / "boot.py").unlink()
        (folder / "code.py").write_text("")

    with VirtualBoard(start, Rig(vm=True, alter_drive=empty, looks=False)) as board:
        return int(board.machine.ask("heap")) // 1024


def growth(toured: Replay, games: list[str]) -> Figure:
    """Read the tour's garbage, and then go round again on the same VM, which never restarts.

    Names are interned once, and a stale reference comes and goes. A leak is what grows from
    each later round to the next, so one round that adds nothing settles it.
    """
    used: list[int] = []

    def go_on(board: VirtualBoard) -> None:
        while len(used) < 2 or (used[-1] > used[-2] and len(used) < _LATER_ROUNDS):
            Tour(board, games, briefly=True).go_round()
            used.append(board.machine.ask("heap"))

    toured.read_garbage(go_on)
    if toured.vm_failure:
        return missing(GROWTH, 0, "B", toured.vm_failure)
    least = min(after - before for before, after in pairwise(used))
    cause = f"something outlives the game: {' B in use, then '.join(map(str, used))} B"
    return Figure(GROWTH, max(0, least), 0, "B", cause, vital=True)
