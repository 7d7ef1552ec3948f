"""Runs the board in real time, on a thread of its own, so that no program can freeze the window."""

import base64
import os
import queue
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard, echo_serial
from pocketbug.errors import UserError
from pocketbug.formats import outputs, script, script_lines
from pocketbug.start import Start
from pocketbug.window.pace import Pace, cost_of
from pocketbug.window.sensors import Sensors
from pocketbug.window.speaker import Speaker
from pocketbug.window.watcher import Watcher

_WATCH_S = 0.25
_FRAME_MS = 17


class Player:
    def __init__(self, start: Start, record: Path | None = None) -> None:
        self.start = start
        self.speaker = Speaker()
        self.sensors = Sensors()
        self.pace = Pace(time.monotonic())
        self.problem = ""
        self.frames = 0
        self.last_frame: dict[str, Any] | None = None  # While the meter is on.
        self._shows_meter = self._is_metering = self._keeps_meter = False
        self._board_ms = 0.0  # What the frame being run would cost on a board.
        self._record = record
        self._actions: queue.SimpleQueue[Callable[[VirtualBoard], object]] = queue.SimpleQueue()
        self._stopping = threading.Event()
        self._watcher = Watcher(start, record)
        self._switch_on()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._keeping = threading.Thread(target=self._keep_saves, daemon=True)

    def __enter__(self) -> "Player":
        self._thread.start()
        self._keeping.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._stopping.set()
        self._thread.join(1)
        self._keeping.join()
        try:
            if self._record:
                lines = self._header + self.board.recorded()
                outputs.write(self._record, "".join(line + "\n" for line in lines).encode())
        finally:
            self.board.close()

    def do(self, action: Callable[[VirtualBoard], object]) -> None:
        """Have the board's thread do this before the next frame."""
        self._actions.put(action)

    def restart(self) -> None:
        self.do(lambda board: self._restart())

    def toggle_meter(self) -> None:
        self._shows_meter = not self._shows_meter

    def step(self) -> None:
        self.do(lambda board: self.pace.step())

    def resume(self) -> None:
        self.do(lambda board: self.pace.resume())

    def _new_board(self) -> VirtualBoard:
        return VirtualBoard(self.start, Rig(writes_at_once=True, speaker=True), self._on_message)

    def _switch_on(self) -> None:
        self.board = self._new_board()
        self.board.machine.memory.keeps_cuts = False
        self.picture: Image.Image = self.board.picture()
        self._pixels = self.board.machine.pixels
        self.last_frame, self.problem = None, ""
        values = dict(vars(self.start))
        if self.start.own_game:
            values["game"] = Path(values["game"])  # A zip as it is, and not where it was unpacked.
        values["level"] = self.start.level and Path(self.start.level)
        values["memory"] = base64.b64encode(
            self.board.machine.memory.read().rstrip(b"\xff")
        ).decode()
        self._header = [
            script.setting_line(key, _absolute(values[key]))
            for key in script_lines.SETTINGS
            if values[key] not in (None, "")
        ]

    def _restart(self) -> None:
        self.board.close()
        self._switch_on()

    def _on_message(self, kind: str, value: Any) -> None:
        echo_serial(kind, value)
        self.speaker.hear(kind, value)
        if kind == "restarted":  # Unlike any other start, the console's own keeps its meter.
            self._keeps_meter = True
        elif kind == "started":
            self._is_metering &= self._keeps_meter
            self._keeps_meter = False
        elif kind == "frame":
            pixels, ms = cost_of(value)
            self._board_ms += ms
            if self._shows_meter and (pixels or not self.last_frame or self.pace.is_frozen):
                self.last_frame = value

    def _run(self) -> None:
        watched = time.monotonic()
        while not self._stopping.wait(max(0, self.pace.due - time.monotonic())):
            elapsed, self._board_ms = _FRAME_MS, 0
            try:
                if time.monotonic() - watched > _WATCH_S:
                    watched = time.monotonic()
                    self._watch()
                while not self._actions.empty():
                    self._actions.get()(self.board)
                self.speaker.hold(self.pace.is_frozen)
                if self.pace.may_run():
                    elapsed = self._frame()
            except (UserError, OSError) as error:
                if not self.problem and not self._stopping.is_set():
                    print(error, file=sys.stderr)
                self.problem = self.problem or str(error)
            self.pace.ran(time.monotonic(), elapsed, self._board_ms)

    def _watch(self) -> None:
        if self._watcher.has_news():
            self.problem = ""
            self._restart()
        # The console shows its own errors; this is for a program that has died.
        if self.board.crash and not self.problem:
            self.problem = self.board.machine.explain(self.board.crash)

    def _keep_saves(self) -> None:
        """This has a thread of its own, since a stuck game holds up the board's thread."""
        while not self._stopping.wait(_WATCH_S):
            memory = self.board.machine.memory
            try:
                memory.keep()
            except (UserError, OSError) as error:
                if memory.path.exists():  # Or else the board has just been replaced.
                    self.problem = self.problem or str(error)

    def _frame(self) -> int:
        if self._is_metering != (self._shows_meter or self.pace.is_as_on_board):
            self.board.machine.ask("meter")
            self._is_metering = not self._is_metering
        if not self._shows_meter:
            self.last_frame = None
        self.sensors.give_to(self.board)
        before = self.board.machine.now
        self.board.frame()
        self.frames += 1
        if self.board.machine.pixels != self._pixels:
            self._pixels = self.board.machine.pixels
            self.picture = self.board.picture()
        return max(1, self.board.machine.now - before)


def _absolute(value: object) -> object:
    return os.path.abspath(value) if isinstance(value, Path) and value.exists() else value
