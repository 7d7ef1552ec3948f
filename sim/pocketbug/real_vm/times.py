"""How long a PyBadge would take, estimated from the instructions that the VM counts."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from pocketbug.bench.figure import NEW_SCREEN_MS, POWER_ON_MS, WITHIN_GAME_MS, Figure
from pocketbug.bench.frames import is_within_game
from pocketbug.drive import layout
from pocketbug.errors import UserError
from pocketbug.formats import script
from pocketbug.real_vm.vm import Frame, Play, Runner
from pocketbug.start import Start

_MS_PER_PIXEL = 0.00067  # 16 bits at 24 MHz.
_MS_PER_EMPTY_LOOP = 0.0048  # On a SAMD51.
_LOOPS = 10_000
_YARDSTICK = f"""\
import board, time
while True:
    board.DISPLAY.refresh()
    time.sleep(0.01)
    for i in range({_LOOPS}):
        pass
"""
_NOTHING = "-"
_DEMO_MS = 2 * NEW_SCREEN_MS  # The way to a game's menu and on to play, in one.


def ms_per_instruction(program: Path, scratch: Path) -> float:
    """From the loop whose time on a board is known, so that the compiler's quality cancels out."""
    drive = scratch / "yardstick"
    layout.write({"code.py": _YARDSTICK.encode()}, drive)
    play = Play("the yardstick", Start(drive=drive), script.parse("wait 20"))
    outcome = Runner(program, play, True, None, scratch).roomy
    if outcome.failure:
        raise UserError(f"the VM cannot run an empty loop: {outcome.failure}")
    return _MS_PER_EMPTY_LOOP * _LOOPS / outcome.frames[-1].instructions


@dataclass
class Change:
    """Frames that the player waits for as one."""

    before: Frame | None  # None at power-on.
    frames: list[Frame]

    @property
    def boots(self) -> bool:
        return not self.before or any(frame.restarts for frame in self.frames)

    @property
    def name(self) -> str:
        after = self.frames[-1]
        games = [frame.game for frame in (after, self.before) if frame and frame.game != _NOTHING]
        origin = "power-on" if not self.before else "restart" if self.boots else _label(self.before)
        return " ".join([*games[:1], origin, ">", _label(after)])

    @property
    def budget(self) -> int | None:
        after = self.frames[-1]
        if self.boots and after.game == _NOTHING:
            return POWER_ON_MS
        if not self.before:
            return None  # A start straight into a game is a power-on and some changes in one.
        if after.scene == "Demo" and not self.boots:
            return _DEMO_MS
        is_within = not self.boots and is_within_game(self.before.screen, after.screen)
        return WITHIN_GAME_MS if is_within else NEW_SCREEN_MS

    def total(self, field: str) -> int:
        return sum(getattr(frame, field) for frame in self.frames)


def _label(frame: Frame) -> str:
    return frame.screen if frame.screen in ("play", "over") else frame.scene


def split(frames: list[Frame]) -> tuple[list[Change], list[Frame]]:
    """The changes of screen, and the frames of play between them."""
    changes, playing = [Change(None, frames[:1])], []
    for before, frame in zip(frames, frames[1:], strict=False):
        is_change = frame.new_screen or frame.restarts or frame.files
        # A game that redraws all in frame after frame is only playing.
        goes_on = (frame.files or frame.screen != "play") and is_change and not frame.presses
        if changes[-1].frames[-1] is before and (goes_on or before.screen == _NOTHING):
            changes[-1].frames.append(frame)
        elif is_change:
            changes.append(Change(before, [frame]))
        elif frame.screen == "play":
            playing.append(frame)
    return changes, playing


class Stopwatch:
    def __init__(self, ms_per_instruction: float) -> None:
        self._ms_per_instruction = ms_per_instruction
        self._slowest: dict[str, Figure] = {}
        self._playing: dict[str, list[tuple[Frame, str]]] = {}

    def _ms(self, frames: Iterable[Frame]) -> float:
        return sum(
            self._ms_per_instruction * frame.instructions + _MS_PER_PIXEL * frame.pixels
            for frame in frames
        )

    def add(self, play: str, frames: list[Frame]) -> None:
        changes, playing = split(frames)
        for frame in playing:
            self._playing.setdefault(frame.game, []).append((frame, play))
        for change in changes:
            first, last = change.frames[0], change.frames[-1]
            ms = math.ceil(self._ms(change.frames) + last.time - first.time)
            if change.name not in self._slowest or ms > _value(self._slowest[change.name]):
                work = f"{change.total('files')} files, {change.total('collections')} collections"
                note = f"{work}; {play} at {first.time} ms"
                figure = Figure(change.name, ms, change.budget, "ms", cause=note)
                figure.note = "" if figure.verdict == "BROKEN" else note
                self._slowest[change.name] = figure

    def changes(self, most: int | None) -> Iterator[Figure]:
        """Under each budget the slowest come first: `most` of them, and any that break it."""
        for budget in (POWER_ON_MS, None, WITHIN_GAME_MS, NEW_SCREEN_MS, _DEMO_MS):
            alike = [figure for figure in self._slowest.values() if figure.budget == budget]
            for rank, figure in enumerate(sorted(alike, key=_value, reverse=True)):
                if most is None or rank < most or figure.verdict == "BROKEN":
                    yield figure

    def frames_of_play(self) -> Iterator[Figure]:
        """The bench holds these to their budgets. Here they are a check on it."""
        for game, frames in sorted(self._playing.items()):
            frames.sort(key=lambda pair: self._ms([pair[0]]))
            usual = round(self._ms([frames[math.ceil(0.99 * len(frames)) - 1][0]]), 1)
            worst, play = frames[-1]
            note = f"worst: {self._ms([worst]):.1f} ms, {play} at {worst.time} ms"
            yield Figure(f"{game}: play, 99% of frames", usual, unit="ms", note=note)
            worst, play = max(frames, key=lambda pair: pair[0].allocated)
            some = sum(frame.allocated > 0 for frame, _ in frames)
            note = f"in {some} of {len(frames)} frames; most: {play} at {worst.time} ms"
            name = f"{game}: play, most garbage"
            yield Figure(name, worst.allocated, unit="B", note=note if some else "")


def _value(figure: Figure) -> float:
    return float(figure.value or 0)
