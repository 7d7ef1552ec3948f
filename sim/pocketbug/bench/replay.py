"""Plays on the desktop engine and again on MicroPython, and keeps what each frame cost."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from pocketbug.bench import blame
from pocketbug.bench.frames import Frame, frames_a_second
from pocketbug.board.machine import FRAME_MS, Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.drive.link import bytecode
from pocketbug.engines.micropython import program
from pocketbug.errors import UserError
from pocketbug.formats.script import Script
from pocketbug.start import Start

_ROOMY_HEAP = 1 << 20

Player = Callable[[VirtualBoard, Script], None]


@dataclass
class Replay:
    start: Start
    script: Script
    rig: Rig
    frames: list[Frame] = field(default_factory=list)
    failure: str = ""
    vm_failure: str | None = None  # None without MicroPython.

    def listen(self) -> Callable[[str, Any], None]:
        """What gathers the frames, for a desktop board with a meter."""
        boots = True

        def listener(kind: str, value: Any) -> None:
            nonlocal boots
            if kind == "frame":
                self.frames.append(Frame(**value, boots=boots))
            boots = kind == "started" or (boots and kind != "frame")

        return listener

    def complete_frames(self, drive: Path) -> None:
        """Add what the meter cannot know: the presses, and what the drive says."""
        fps = cache(partial(frames_a_second, drive))
        sizes = cache(partial(_code_sizes, drive))
        for before, frame in zip([None, *self.frames], self.frames, strict=False):
            frame.source = Path(self.script.name).name
            if before and not frame.boots:
                frame.slept_ms = max(0, frame.time - before.time - FRAME_MS)
            if frame.game and frame.screen == "play":
                frame.fps = fps(frame.game)
            for name in frame.loaded:
                compiled, source = sizes(name)
                frame.bytecode_bytes += compiled
                frame.source_bytes += source
        times, now = [frame.time for frame in self.frames], 0
        for command in self.script.commands:
            if command.verb == "wait":
                now += int(command.values[0])
            elif (index := bisect_left(times, now + 1)) < len(times):
                self.frames[index].pressed = True

    def read_garbage(self, then: Callable[[VirtualBoard], None] = lambda board: None) -> None:
        """Play on MicroPython with room to spare. If that fails, no frame gets a reading."""
        made: Counter[int] = Counter()
        try:
            self._on_metered_vm("garbage", lambda value: made.update(dict([value])), then)
        except UserError as error:
            self.vm_failure = self.vm_failure or str(error)
            return
        for frame in self.frames:
            frame.garbage = made.get(frame.time)

    def allocating_lines(self, frame: Frame) -> str:
        """Replay once more with every statement marked, to see which ones allocate."""

        def mark(drive: Path) -> None:
            if self.rig.alter_drive:
                self.rig.alter_drive(drive)
            blame.mark_drive(drive)

        changes: list[Any] = []
        marked = replace(self, rig=replace(self.rig, blame_at=frame.time, alter_drive=mark))
        marked._on_metered_vm("blame", changes.append, lambda board: None)
        return blame.culprits(changes)

    def _on_metered_vm(
        self, wanted: str, take: Callable[[Any], None], then: Callable[[VirtualBoard], None]
    ) -> None:
        def listener(kind: str, value: Any) -> None:
            if kind == wanted:
                take(value)

        rig = replace(self.rig, vm=True, heap=_ROOMY_HEAP, meter=True)
        with VirtualBoard(self.start, rig, listener) as board:
            board.play(self.script)
            if failure := board.failure():
                raise UserError(failure)
            then(board)


def _code_sizes(drive: Path, name: str) -> tuple[int, int]:
    """The bytes of bytecode and of source that a file is on a deployed drive. One is 0."""
    source = (drive / name).read_bytes()
    deployed = bytecode.compiled({name: source}, strict=False, link=False)
    return len(deployed.get(bytecode.compiled_name(name), b"")), len(deployed.get(name, b""))


def replay(start: Start, script: Script, player: Player = VirtualBoard.play) -> Replay:
    """`player` plays the script on the desktop engine, and may watch as it does."""
    result = Replay(start, script, Rig(memory=script.memory))
    with VirtualBoard(start, replace(result.rig, meter=True), result.listen()) as board:
        player(board, script)
        result.complete_frames(board.machine.drive)
        result.failure = board.failure()
        ending = board.screen, board.state, board.picture()
    if program.find_micropython():
        try:
            with VirtualBoard(start, replace(result.rig, vm=True)) as board:
                board.play(script)
                differs = ending != (board.screen, board.state, board.picture())
                result.vm_failure = board.failure() or "the engines end differently" * differs
        except UserError as error:
            result.vm_failure = str(error)
        result.read_garbage()
    return result
