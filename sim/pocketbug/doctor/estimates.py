"""What the desktop makes of a script, and what the bench expects it to cost on a PyBadge."""

from dataclasses import dataclass

from PIL import Image

from pocketbug.bench.replay import Replay
from pocketbug.board.interface import Board
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.circuitpython import heap
from pocketbug.engines.micropython import program
from pocketbug.formats.script import Script
from pocketbug.start import Start


@dataclass(frozen=True)
class Expected:
    power_on_ms: float
    frame_ms: list[float]
    game: str | None
    pictures: list[Image.Image]  # At the end, and a frame later.


def last_pictures(board: Board) -> list[Image.Image]:
    """Two frames' pictures, since a save's mark may be in one, and a board cannot send that."""
    first = board.picture()
    board.frame()
    return [first, board.picture()]


def expected(start: Start, script: Script) -> Expected:
    replay = Replay(start, script, Rig(meter=True))
    with VirtualBoard(start, replay.rig, replay.listen()) as board:
        board.play(script)
        replay.complete_frames(board.machine.drive)
        power_on, *frames = (frame.ms for frame in replay.frames)
        return Expected(power_on, frames, board.game, last_pictures(board))


def free_heap_kb(start: Start) -> float | None:
    """The free heap at the first picture, or None if there is no MicroPython to count it."""
    if not program.find_micropython():
        return None
    with VirtualBoard(start, Rig(vm=True)) as board:
        return heap.LIMIT_KB - int(board.machine.ask("heap")) / 1024
