"""What the desktop makes of a script, and what the bench expects it to cost on a PyBadge."""

from dataclasses import dataclass

from PIL import Image

from pocketbug.bench.replay import Replay
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.formats.script import Script
from pocketbug.start import Start


@dataclass(frozen=True)
class Expected:
    power_on_ms: float
    frame_ms: list[float]
    game: str | None
    picture: Image.Image


def expected(start: Start, script: Script) -> Expected:
    replay = Replay(start, script, Rig(meter=True))
    with VirtualBoard(start, replay.rig, replay.listen()) as board:
        board.play(script)
        replay.complete_frames(board.machine.drive)
        power_on, *frames = (frame.ms for frame in replay.frames)
        return Expected(power_on, frames, board.game, board.picture())
