"""What each frame cost, and which budget it falls under. Every frame falls under one."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from console.cartridge import about_file
from pocketbug.circuitpython import estimate

_IN_A_GAME = ("play", "paused", "over")
_IN_PLAY = ("play", "editor")
# A game that redraws or slides more often than this gets only an ordinary frame's budget for it.
_REDRAWS_A_SECOND = 4
_SLIDE_FRAMES_A_SECOND = 30


@dataclass
class Frame:
    """The fields up to `baseline` come from engines/desktop/meter.py."""

    time: int
    game: str | None
    screen: str | None
    new_screen: bool
    new_scene: bool
    new_drawings: bool
    lines: int
    functions: dict[str, int]
    deepest: tuple[int, str]  # The depth of calls, and the function there.
    deepest_of_game: tuple[int, str]
    loaded: list[tuple[str, int]]  # Each source file, and the number of modules loaded by then.
    files: int
    lookups: int
    collections: list[int]  # The number of modules that were loaded at each.
    sounds: list[list[int]]  # The sample rate and the voices of each playing Synthesizer.
    eventful: bool
    areas: list[list[int]]
    idle: bool
    sliding: bool
    changed: int
    baseline: int
    source: str = ""
    boots: bool = False
    saves: bool = False
    pressed: bool = False
    slept_ms: int = 0  # What the game has slept, beyond the wait for the frame.
    imports: int = 0  # How many files of the linked drive it imports.
    bytecode_bytes: int = 0
    source_bytes: int = 0
    fps: int = 60
    garbage: int | None = None

    @property
    def pixels(self) -> int:
        return sum(map(_size, self.areas))

    @property
    def draws_anew(self) -> bool:
        """Whether it makes all its drawings, or loads another room. It ends in a collection."""
        return self.new_scene or self.new_drawings or (self.new_screen and self.files > 0)

    @property
    def ms(self) -> float:
        running_ms = estimate.building_ms if self.new_screen or self.loaded else estimate.board_ms
        work = (
            running_ms(self.lines, self.pixels)
            + estimate.importing_ms(self.imports, self.bytecode_bytes, self.source_bytes)
            + estimate.reading_ms(self.files, self.lookups)
            + sum(map(estimate.collection_ms, self.collections))
        )
        sound = sum(estimate.sound_share(*sound) for sound in self.sounds)
        return work / max(0.01, 1 - sound) + self.slept_ms

    def where(self) -> str:
        return f"{self.source}, the frame at {self.time} ms"


def _size(area: list[int]) -> int:
    left, top, right, bottom = area
    return (right - left) * (bottom - top)


class Span(list[Frame]):
    """Frames that the player waits for as one."""

    @property
    def ms(self) -> float:
        return round(sum(frame.ms for frame in self), 1)

    def redrawn(self) -> str:
        areas = sorted((area for frame in self for area in frame.areas), key=_size, reverse=True)
        boxes = [f"{right - x}x{bottom - y} at {x},{y}" for x, y, right, bottom in areas[:3]]
        return f"{self._sum('pixels')} px sent ({'; '.join(boxes) or 'none'})"

    def blame(self) -> str:
        functions = sum((Counter(frame.functions) for frame in self), Counter[str]())
        busiest = ", ".join(f"{name} {count}" for name, count in functions.most_common(4))
        others = {
            "imports": self._sum("imports"),
            "KB of bytecode": round(self._sum("bytecode_bytes") / 1024, 1),
            "KB of source": round(self._sum("source_bytes") / 1024, 1),
            "files": self._sum("files"),
            "look-ups": self._sum("lookups"),
            "collections": sum(len(frame.collections) for frame in self),
            "ms asleep": self._sum("slept_ms"),
            "voices": sum(voices for _, voices in self[-1].sounds),
        }
        parts = [f"{self._sum('lines')} lines ({busiest})", self.redrawn()]
        parts += [f"{amount} {what}" for what, amount in others.items() if amount]
        place = " ".join(filter(None, (self[-1].game, self[-1].screen)))
        return f"{self[-1].where()} ({place}): {', '.join(parts)}"

    def _sum(self, field: str) -> int:
        return sum(getattr(frame, field) for frame in self)


class Kind(Enum):
    PLAY = auto()
    SLIDE = auto()
    MENU = auto()
    MENU_PRESS = auto()
    SAVE = auto()
    WITHIN_GAME = auto()
    NEW_SCREEN = auto()
    POWER_ON = auto()
    POWER_ON_TO_GAME = auto()


def frames_a_second(drive: Path, game: str) -> int:
    about = about_file.read(str(drive / "games" / game / "about.txt"))
    return 30 if about.first("fps") == "30" else 60


def is_within_game(before: str | None, after: str | None) -> bool:
    """Whether a change between these screens is a next level, a result, an again or a pause."""
    return before in _IN_A_GAME and after in _IN_A_GAME


def by_kind(*runs: list[Frame]) -> dict[Kind, list[Span]]:
    """Sort the frames of some runs, each of which starts with a power-on."""
    found = defaultdict(list)
    for frames in runs:
        for kind, span in _spans(frames):
            found[kind].append(span)
    return found


def _spans(frames: list[Frame]) -> list[tuple[Kind, Span]]:
    spans: list[tuple[Kind, Span]] = []
    redraws, slides = _Allowance(_REDRAWS_A_SECOND), _Allowance(_SLIDE_FRAMES_A_SECOND)
    origin: str | None = None
    is_changing = False
    for index, frame in enumerate(frames):
        before = frames[index - 1]
        boots = frame.boots or (index + 1 < len(frames) and frames[index + 1].boots)
        changes = boots or frame.new_scene or frame.screen != before.screen
        if frame.new_screen and not changes:
            changes = frame.screen != "play" or redraws.take(frame.time)
        # A change that is spread over several frames is still one wait.
        goes_on = is_changing and not frame.pressed and (changes or frame.loaded)
        if index and (frame.boots or before.screen is None or (goes_on and not boots)):
            span = spans.pop()[1]
            span.append(frame)
        elif changes:
            span, origin = Span([frame]), before.screen
        else:
            is_changing = False
            spans.append(_steady(before, frame, spans[-1][0], slides))
            continue
        is_changing = True
        if boots or any(part.boots for part in span):
            kind = Kind.POWER_ON_TO_GAME if frame.game else Kind.POWER_ON
        else:
            kind = Kind.WITHIN_GAME if is_within_game(origin, frame.screen) else Kind.NEW_SCREEN
        spans.append((kind, span))
    return spans


def _steady(before: Frame, frame: Frame, last: Kind, slides: "_Allowance") -> tuple[Kind, Span]:
    if frame.saves:
        return Kind.SAVE, Span([frame])
    if frame.screen not in _IN_PLAY:
        return Kind.MENU_PRESS if frame.pressed else Kind.MENU, Span([frame])
    if frame.fps == 30:  # Any two frames in a row hold one picture.
        return Kind.PLAY, Span([before, frame] if last is Kind.PLAY else [frame])
    is_slide = frame.sliding and slides.take(frame.time)
    return Kind.SLIDE if is_slide else Kind.PLAY, Span([frame])


class _Allowance:
    """Says yes, unless it has been asked more than `a_second` times in the last second."""

    def __init__(self, a_second: int) -> None:
        self._limit = a_second
        self._times: list[int] = []

    def take(self, time: int) -> bool:
        self._times = [*(other for other in self._times if other > time - 1000), time]
        return len(self._times) <= self._limit


def in_play(frames: list[Frame]) -> list[Frame]:
    """The frames that have a budget for garbage."""
    return [f for f in frames if f.screen in _IN_PLAY and not f.saves and not f.draws_anew]
