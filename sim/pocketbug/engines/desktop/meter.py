"""Counts, for each frame, what decides its cost on a board. bench/frames.py reads the record."""

import os
import sys
from collections.abc import Callable
from functools import partial
from types import CodeType, FrameType
from typing import Any

from pocketbug.drive.link import hiding
from pocketbug.engines.desktop.display.bus_display import BusDisplay
from pocketbug.engines.desktop.display.changes import Changes
from pocketbug.engines.desktop.language import builtin_modules
from pocketbug.engines.desktop.language.importer import is_drive_code
from pocketbug.standins.audio import _speaker
from pocketbug.standins.files import _files
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import send
from pocketbug.standins.running import _probe

_BUSIEST = 4


class _Function:
    """The lines that one function of the drive has run in this frame."""

    def __init__(self, code: CodeType, meter: "Meter") -> None:
        self.code = code
        self.lines = 0

        def trace(frame: FrameType, event: str, _: object) -> Any:
            if event == "line":
                self.lines += 1
            elif event == "return":
                meter.depth -= 1
            return trace

        self.trace = trace

    @property
    def name(self) -> str:
        return f"{self.code.co_filename}:{self.code.co_name.removesuffix(hiding.MARK)}"


class Meter:
    def __init__(self, display: BusDisplay) -> None:
        self.depth = 0
        self._display = display
        self._changes = Changes(display)
        self._screens = display.screens
        self._was_new = False
        self._scene: object = None
        self._layers: object = None
        self._score: object = 0
        self._outputs: set[Any] = set()
        # Code objects are slow to hash, so they go by their ids.
        self._watched: dict[int, Callable[[FrameType], None]] = {
            id(_files.call.__code__): self._count_file,
            id(builtin_modules.collect.__code__): self._count_collection,
            id(_speaker.Output.play.__code__): self._note_output,
        }
        self._begin_frame()
        draw = partial(_untraced, BusDisplay._refresh_display, display)
        display._refresh_display = draw  # type: ignore[method-assign]

    def _begin_frame(self) -> None:
        self._functions: dict[int, _Function] = {}
        self._deepest = self._deepest_of_game = 0, ""
        self._loaded: list[tuple[str, int]] = []
        self._files = self._lookups = 0
        self._collections: list[int] = []
        self._file_call: FrameType | None = None
        self._has_new_task = False

    def start(self) -> None:
        self.depth = 0
        frame: FrameType | None = sys._getframe()
        while frame:
            if is_drive_code(frame):
                self.depth += 1
                frame.f_trace = self._function(frame.f_code).trace
            frame = frame.f_back
        sys.settrace(self._call)

    def _function(self, code: CodeType) -> _Function:
        if id(code) not in self._functions:
            self._functions[id(code)] = _Function(code, self)
        return self._functions[id(code)]

    def _call(self, frame: FrameType, event: str, _: object) -> Any:
        code = frame.f_code
        if not is_drive_code(frame):
            if id(code) in self._watched:
                self._watched[id(code)](frame)
            return None
        function = self._function(code)
        self.depth += 1
        if self.depth > self._deepest[0]:
            self._deepest = self.depth, function.name
        if self.depth > self._deepest_of_game[0] and code.co_filename.startswith("games/"):
            self._deepest_of_game = self.depth, function.name
        if code.co_name == "<module>":
            self._loaded.append((code.co_filename, len(_clock.engine.modules)))
        elif code.co_name == "__init__":
            self._has_new_task |= _is_task(frame.f_locals.get("self"))
        return function.trace

    def _count_file(self, frame: FrameType) -> None:
        """Once for each call from the drive: a stand-in may need several to answer it."""
        is_lookup = frame.f_locals["action"] is os.stat
        while frame.f_back and not is_drive_code(frame.f_back):
            frame = frame.f_back
        if frame is not self._file_call:
            self._lookups += is_lookup
            self._files += not is_lookup
        self._file_call = frame

    def _count_collection(self, _: FrameType) -> None:
        self._collections.append(len(_clock.engine.modules))

    def _note_output(self, frame: FrameType) -> None:
        self._outputs.add(frame.f_locals["self"])

    def stop(self) -> None:
        sys.settrace(None)
        scene = _probe.where()[3]
        score, layers = getattr(scene, "score", 0), hiding.private(scene, "layers")
        place: Any = _probe.answer("place")
        is_new = self._display.screens != self._screens
        functions = sorted(self._functions.values(), key=lambda function: -function.lines)
        synthesizers = [out._source for out in self._outputs if hasattr(out._source, "pressed")]
        record = {
            "time": _clock.now,
            "game": place[0],
            "screen": place[1],
            "new_screen": is_new,
            "new_scene": scene is not self._scene,
            "new_drawings": layers is not self._layers,
            "lines": sum(function.lines for function in functions),
            "functions": {function.name: function.lines for function in functions[:_BUSIEST]},
            "deepest": self._deepest,
            "deepest_of_game": self._deepest_of_game,
            "loaded": self._loaded,
            "files": self._files,
            "lookups": self._lookups,
            "collections": self._collections,
            "sounds": [[synth.sample_rate, len(synth.pressed)] for synth in synthesizers],
            "eventful": self._has_new_task or score != self._score,
        }
        send("frame", record | self._changes.since_last_frame(not is_new or self._was_new))
        self._scene, self._score, self._was_new = scene, score, is_new
        self._layers, self._screens = layers, self._display.screens
        self._begin_frame()


def _untraced(draw: Callable[[BusDisplay], None], display: BusDisplay) -> None:
    """The composer makes many calls, and none to the drive's code."""
    tracer = sys.gettrace()
    sys.settrace(None)
    try:
        draw(display)
    finally:
        sys.settrace(tracer)


def _is_task(thing: object) -> bool:
    tasks = _clock.engine.modules.get("console.engine.tasks")
    return isinstance(thing, (getattr(tasks, "Task", ()), getattr(tasks, "Timer", ())))
