"""The figures that come from the frames of replays: garbage, pixels, time and call depth."""

import math
from collections.abc import Iterator
from pathlib import Path

from pocketbug.bench import figure as budget
from pocketbug.bench.figure import Figure, missing, yes_unless
from pocketbug.bench.frames import Frame, Kind, Span, by_kind, in_play
from pocketbug.bench.replay import Replay
from pocketbug.board.machine import FRAME_MS

_NO_PLAY = "no frame was play"


def figures(replays: list[Replay], board: str, is_own: bool = False) -> Iterator[Figure]:
    yield yes_unless("Runs", next((r.failure for r in replays if r.failure), ""))
    failures = [f"{Path(r.script.name).name}: {r.vm_failure}" for r in replays if r.vm_failure]
    same = yes_unless("Same on MicroPython", next(iter(failures), ""))
    if replays[0].vm_failure is None:
        same.value = None
    yield same
    yield from garbage_figures(replays)
    spans = by_kind(*(replay.frames for replay in replays))
    if spans[Kind.PLAY]:
        yield from _pixels([span[-1] for span in spans[Kind.PLAY]])
        yield _usual_frame(spans[Kind.PLAY])
    yield from time_figures(spans, board, is_own)


def garbage_figures(replays: list[Replay]) -> Iterator[Figure]:
    moving: list[tuple[Replay, Span]] = []
    events: list[tuple[Replay, Span]] = []
    for replay in replays:
        for frame in in_play(replay.frames):
            if not frame.eventful and not frame.new_screen:
                moving.append((replay, Span([frame])))
            elif events and _continues(events[-1][1][-1], frame):
                events[-1][1].append(frame)
            else:
                events.append((replay, Span([frame])))
    played = [frame for _, span in moving + events for frame in span]
    unread = next((frame for frame in played if frame.garbage is None), None)
    for what, pool, limit in (("only moving", moving, 0), ("events", events, budget.EVENT_GARBAGE)):
        name = f"Garbage a frame, {what}"
        if replays[0].vm_failure is None:
            yield Figure(name, None, limit, "B")
        elif unread or not played:
            cause = f"{unread.where()}: MicroPython gave no reading" if unread else _NO_PLAY
            yield missing(name, limit, "B", cause)
        elif not pool:
            yield Figure(name, 0, limit, "B", note="no such frames")
        else:
            replay, span = max(pool, key=lambda entry: _garbage(entry[1]))
            found = Figure(name, _garbage(span), limit, "B")
            if found.verdict != "ok":
                worst = max(span, key=lambda frame: frame.garbage or 0)
                run = f", one of {len(span)} events in a row" * (len(span) > 1)
                found.cause = f"{worst.where()}{run}: {replay.allocating_lines(worst)}"
            yield found


def _continues(before: Frame, frame: Frame) -> bool:
    """Events in frame after frame share one allowance, unless a press set them off."""
    is_next = before.source == frame.source and 0 <= frame.time - before.time <= FRAME_MS
    return is_next and not frame.pressed


def _garbage(span: Span) -> int:
    return sum(frame.garbage or 0 for frame in span)


def _pixels(frames: list[Frame]) -> Iterator[Figure]:
    if not frames:
        return
    idle = max(frames, key=lambda frame: frame.pixels * frame.idle)
    cause = f"{idle.where()}: {Span([idle]).redrawn()}"
    yield Figure("Pixels when nothing changed", idle.pixels * idle.idle, 0, "px", cause)
    recordings: dict[str, list[Frame]] = {}
    for frame in frames:
        recordings.setdefault(frame.source, []).append(frame)

    def ratio(group: list[Frame], field: str) -> float:
        changed = sum(frame.changed for frame in group)
        return round(sum(int(getattr(frame, field)) for frame in group) / max(1, changed), 2)

    group = max(recordings.values(), key=lambda group: ratio(group, "pixels"))
    worst = max(group, key=lambda frame: frame.pixels - frame.changed)
    cause = f"{worst.where()}: {Span([worst]).redrawn()} for {worst.changed} px changed"
    note = f"one TileGrid: {ratio(group, 'baseline')} x"
    yield Figure(
        "Pixels sent to changed", ratio(group, "pixels"), budget.PIXEL_RATIO, "x", cause, note
    )


def _usual_frame(spans: list[Span]) -> Figure:
    usual = sorted(spans, key=lambda span: span.ms)[math.ceil(0.99 * len(spans)) - 1]
    limit, note = budget.USUAL_FRAME_MS, f"{len(spans)} frames"
    if usual[-1].fps == 30:
        limit, note = budget.WORST_FRAME_MS, note + ", two to a picture"
    return Figure("Frame, 99% (estimate)", usual.ms, limit, "ms", usual.blame(), note)


def time_figures(spans: dict[Kind, list[Span]], board: str, is_own: bool) -> Iterator[Figure]:
    """The slowest of each kind that occurred. There must have been play."""
    budgets = {
        Kind.PLAY: ("Frame, worst", budget.WORST_FRAME_MS),
        Kind.SLIDE: ("Frame, slide", budget.SLIDE_MS[budget.layout_of(board)]),
        Kind.MENU: ("Frame, in menus", budget.WORST_FRAME_MS),
        Kind.MENU_PRESS: ("Press in a menu", budget.MENU_PRESS_MS),
        Kind.SAVE: ("Frame that saves", budget.WITHIN_GAME_MS),
        Kind.WITHIN_GAME: ("Within a game", budget.WITHIN_GAME_MS),
        Kind.NEW_SCREEN: ("Change of screen", budget.NEW_SCREEN_MS),
        Kind.POWER_ON: ("Power-on", budget.POWER_ON_MS),
        Kind.POWER_ON_TO_GAME: ("Power-on to a game", budget.POWER_ON_TO_GAME_MS),
    }
    for kind in Kind:
        name, limit = budgets[kind]
        name += " (estimate)"
        if spans[kind]:
            worst = max(spans[kind], key=lambda span: span.ms)
            yield Figure(name, worst.ms, limit, "ms", worst.blame(), vital=kind is Kind.PLAY)
        elif kind is Kind.PLAY:
            yield missing(name, limit, "ms", _NO_PLAY)
    yield from _depth([frame for kind in Kind for span in spans[kind] for frame in span], is_own)


def _depth(frames: list[Frame], is_own: bool) -> Iterator[Figure]:
    """The stack has room for the console's deepest calls on top of an author's deepest."""
    calls = [(frame.deepest_of_game if is_own else frame.deepest, frame) for frame in frames]
    if calls:
        (depth, function), frame = max(calls, key=lambda call: call[0][0])
        cause = f"{frame.where()}: {function}"
        yield Figure("Call depth", depth, budget.CALL_DEPTH, "frames", cause, vital=True)
