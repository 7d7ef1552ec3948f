"""Plays on the desktop engine and again on MicroPython, and keeps what each frame cost."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pocketbug.bench import blame, scripts
from pocketbug.bench.frames import Frame, frames_a_second
from pocketbug.bench.loading import add_loading
from pocketbug.board.machine import FRAME_MS, Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.engines.micropython import program
from pocketbug.engines.micropython.gauge import Reading
from pocketbug.errors import UserError
from pocketbug.formats.script import Script
from pocketbug.start import Start

ROOMY = 256 * 1024  # So that a game that is too large still gets its figure.
_ROOM_FOR_MARKS = 1024 * 1024


@dataclass
class Replay:
    start: Start
    script: Script
    rig: Rig
    frames: list[Frame] = field(default_factory=list)
    failure: str = ""
    vm_failure: str | None = None  # None without MicroPython.
    readings: list[Reading] = field(default_factory=list)
    restarts: int = 0

    def listen(self) -> Callable[[str, Any], None]:
        """A listener that gathers the frames of a desktop board with a meter."""
        boots, saves = True, False

        def listener(kind: str, value: Any) -> None:
            nonlocal boots, saves
            if kind == "frame":
                self.frames.append(Frame(**value, boots=boots, saves=saves))
            saves = kind == "wrote" or (saves and kind != "frame")
            boots = kind == "started" or (boots and kind != "frame")

        return listener

    def complete_frames(self, drive: Path) -> None:
        """Add what the meter cannot know: the presses, and what the drive says."""
        fps = cache(partial(frames_a_second, drive))
        add_loading(self.frames, drive)
        for before, frame in zip([None, *self.frames], self.frames, strict=False):
            frame.source = Path(self.script.name).name
            if before and not frame.boots:
                frame.slept_ms = max(0, frame.time - before.time - FRAME_MS)
            if frame.game and frame.screen == "play":
                frame.fps = fps(frame.game)
        times, now = [frame.time for frame in self.frames], 0
        for command in self.script.commands:
            if command.verb == "wait":
                now += int(command.values[0])
            elif (index := bisect_left(times, now + 1)) < len(times):
                self.frames[index].pressed = True

    def play_on_micropython(self, ending: dict[str, object] | None = None) -> None:
        """Read each frame's garbage, and the heap. If it fails, no frame gets a reading."""
        made: dict[int, int] = Counter()

        def listener(kind: str, value: Any) -> None:
            if kind == "garbage":
                made[value[0]] += value[1]
            self.readings += [value] * (kind == "heap")
            self.restarts += kind == "restarted"

        rig = replace(self.rig, vm=True, heap=ROOMY, meter=True, gauge=True)
        try:
            with VirtualBoard(self.start, rig, listener) as board:
                board.play(self.script)
                if failure := board.failure():
                    raise UserError(failure)
                ours = _ending(board) if ending else {}
        except UserError as error:
            self.vm_failure = str(error)
            return
        differing = [what for what, seen in (ending or {}).items() if ours[what] != seen]
        self.vm_failure = f"the engines end with a different {differing[0]}" if differing else ""
        times = {frame.time for frame in self.frames}
        # The readings count only if the two engines' clocks agree.
        if all(time in times or time > max(times, default=0) for time in made):
            for frame in self.frames:
                frame.garbage = made.get(frame.time, 0)

    def allocating_lines(self, frame: Frame) -> str:
        """Replay up to that frame with every statement marked, to see which ones allocate."""
        changes: list[Any] = []

        def mark(drive: Path) -> None:
            if self.rig.alter_drive:
                self.rig.alter_drive(drive)
            blame.mark_drive(drive, frame.game)

        def listener(kind: str, value: Any) -> None:
            changes.extend([value] * (kind == "blame"))

        rig = replace(self.rig, vm=True, heap=_ROOM_FOR_MARKS, meter=True, blame_at=frame.time)
        with VirtualBoard(self.start, replace(rig, alter_drive=mark), listener) as board:
            board.play(scripts.up_to(frame.time, self.script))
        return blame.culprits(changes)


def _ending(board: VirtualBoard) -> dict[str, object]:
    """A save's mark is on the panel but in no layer, so the engines differ until it has gone."""
    board.frame(2)
    return {"screen": board.screen, "state": board.state, "picture": board.picture()}


def replay(start: Start, script: Script) -> Replay:
    result = Replay(start, script, Rig(memory=script.memory))
    with VirtualBoard(start, replace(result.rig, meter=True), result.listen()) as board:
        board.play(script)
        result.failure, played = board.failure(), len(result.frames)
        ending = _ending(board)
        del result.frames[played:]
        result.complete_frames(board.machine.drive)
    if program.find_micropython():
        result.play_on_micropython(ending)
    return result
