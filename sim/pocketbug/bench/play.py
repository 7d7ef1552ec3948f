"""The figures that come from replaying a game's recordings."""

import math
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from pocketbug.bench import figure as budget
from pocketbug.bench.figure import Figure
from pocketbug.bench.replay import Frame, Replay, allocating_lines
from pocketbug.boards import BUTTONS
from pocketbug.start import Start
from pocketbug.virtual_board import VirtualBoard

_ANSWER_FRAMES = 8


def play_frames(frames: list[Frame]) -> list[Frame]:
    """A game that changes its screen in frame after frame is only playing."""
    return [
        frame
        for before, frame in pairwise(frames)
        if frame.screen in ("play", "editor")
        and (
            not frame.new_screen or (before.new_screen and before.screen == "play" and before.time)
        )
    ]


def figures(replays: list[Replay], board: str) -> Iterator[Figure]:
    failure = next((r.failure for r in replays if r.failure), "")
    yield Figure("Runs", "no" if failure else "yes", "yes", cause=failure, vital=True)
    has_vm = replays[0].vm_failure is not None
    failure = next(
        (f"{Path(r.script.name).name}: {r.vm_failure}" for r in replays if r.vm_failure), ""
    )
    same = ("no" if failure else "yes") if has_vm else None
    yield Figure(
        f"Same on MicroPython in {budget.HEAP_KB} KB", same, "yes", cause=failure, vital=True
    )

    playing = [frame for replay in replays for frame in play_frames(replay.frames)]
    for name, eventful, limit in (
        ("only moving", False, 0),
        ("events", True, budget.EVENT_GARBAGE),
    ):
        pool = [f for f in playing if f.eventful == eventful and not f.thinking]
        most = max((frame.garbage for frame in pool), default=0)
        cause = ""
        if most > limit:
            worst = next(frame for frame in pool if frame.garbage == most)
            replay = next(r for r in replays if any(frame is worst for frame in r.frames))
            cause = f"{worst.where()}: {allocating_lines(replay, worst)}"
        yield Figure(f"Garbage a frame, {name}", most if has_vm else None, limit, "B", cause)

    steady = [frame for frame in playing if not frame.sliding]
    if steady:
        yield from _pixels(steady)
        by_time = sorted(steady, key=lambda frame: frame.ms)
        usual, worst = by_time[math.ceil(0.99 * len(by_time)) - 1], by_time[-1]
        note = f"{len(steady)} frames"
        yield Figure(
            "Frame, 99% (estimate)", usual.ms, budget.USUAL_FRAME_MS, "ms", usual.blame(), note
        )
        limit_ms = budget.WORST_FRAME_MS
        yield Figure("Frame, worst (estimate)", worst.ms, limit_ms, "ms", worst.blame(), vital=True)
    if sliding := [frame for frame in playing if frame.sliding]:
        worst = max(sliding, key=lambda frame: frame.ms)
        yield Figure(
            "Frame, slide (estimate)", worst.ms, budget.SLIDE_MS[board], "ms", worst.blame()
        )
    yield from screen_figures([frame for replay in replays for frame in replay.frames])


def _pixels(frames: list[Frame]) -> Iterator[Figure]:
    idle = max(frames, key=lambda frame: frame.pixels * frame.idle)
    wasted = idle.pixels * idle.idle
    yield Figure(
        "Pixels when nothing changed", wasted, 0, "px", f"{idle.where()}: {idle.redrawn()}"
    )
    recordings: dict[str, list[Frame]] = {}
    for frame in frames:
        recordings.setdefault(frame.source, []).append(frame)

    def ratio(group: list[Frame], field: str) -> float:
        changed = sum(frame.changed for frame in group)
        return round(sum(int(getattr(frame, field)) for frame in group) / max(1, changed), 2)

    group = max(recordings.values(), key=lambda group: ratio(group, "pixels"))
    worst = max(group, key=lambda frame: frame.pixels - frame.changed)
    cause = f"{worst.where()}: {worst.redrawn()} for {worst.changed} px changed"
    note = f"one TileGrid: {ratio(group, 'baseline')} x"
    yield Figure(
        "Pixels sent to changed", ratio(group, "pixels"), budget.PIXEL_RATIO, "x", cause, note
    )


def screen_figures(frames: list[Frame]) -> Iterator[Figure]:
    # The frame at time 0 is the whole start-up.
    if changes := [frame for frame in frames if frame.new_screen and frame.time]:
        worst = max(changes, key=lambda frame: frame.ms)
        yield Figure(
            "Change of screen (estimate)", worst.ms, budget.NEW_SCREEN_MS, "ms", worst.blame()
        )
    if frames:
        worst = max(frames, key=lambda frame: frame.depth)
        cause = f"{worst.where()}: {worst.deepest}"
        yield Figure("Call depth", worst.depth, budget.CALL_DEPTH, "frames", cause, vital=True)


def button_to_picture(start: Start) -> Figure:
    """Press each button at the start, and see when the picture first differs from no press."""

    def pictures(button: str | None) -> list[bytes]:
        with VirtualBoard(start) as board:
            board.wait(100)
            if button:
                board.hold(button)
            found = []
            for _ in range(_ANSWER_FRAMES):
                board.frame()
                found.append(board.picture().tobytes())
            return found

    untouched = pictures(None)
    delays = {}
    for button in BUTTONS:
        pairs = enumerate(zip(untouched, pictures(button), strict=True), 1)
        delays[button] = next((frame for frame, (old, new) in pairs if old != new), 0)
    slowest = max(delays, key=lambda button: delays[button])
    note = f"{sum(map(bool, delays.values()))} buttons answer"
    return Figure("Button to picture", delays[slowest], 1, "frames", f"{slowest} is late", note)
