"""The simulator's board, which also tells what it has played, written and warned of."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

from PIL import Image

from pocketbug.board import faults, game_state
from pocketbug.board.interface import Board
from pocketbug.board.machine import Machine, Rig
from pocketbug.board.sound_log import SoundLog
from pocketbug.boards import Hardware
from pocketbug.errors import UserError
from pocketbug.formats.script import Command
from pocketbug.start import Start

_EDGES = {"hold": [True], "release": [False], "tap": [True, False]}


def echo_warnings(kind: str, value: Any) -> None:
    if kind == "warning":
        print(value, file=sys.stderr)


def echo_serial(kind: str, value: Any) -> None:
    if kind == "serial":
        print(value, end="", file=sys.stderr)
    echo_warnings(kind, value)


def _waits_and_buttons(commands: Iterator[Command]) -> Iterator[int | tuple[str, bool]]:
    """What the commands come to, up to the first that is of another kind."""
    for command in commands:
        if command.verb == "wait":
            yield int(command.values[0])
        elif command.verb in _EDGES:
            for button in command.values:
                yield from ((str(button).upper(), down) for down in _EDGES[command.verb])
        else:
            return


class VirtualBoard(Board):
    def __init__(
        self,
        start: Start,
        rig: Rig | None = None,
        listener: Callable[[str, Any], None] | None = None,
    ) -> None:
        super().__init__()
        self._sound = SoundLog()
        self.notes = self._sound.notes
        self.music = self._sound.music
        self.lights = [(0, 0, 0)] * 5
        self.warnings: list[str] = []
        self.writes: list[str] = []
        self._listener = listener
        self.machine = Machine(start, rig or Rig(), self._on_message)
        try:
            self.machine.power_on()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.machine.close()

    def _on_message(self, kind: str, value: Any) -> None:
        had_fault = bool(self._faults.first)
        if kind == "serial":
            self._keep_output(value)
            if self.machine.is_console:
                self._faults.read(value)
        elif kind == "handed_over":  # A program has crashed, and the next one starts at once.
            self._faults.first = self._faults.first or value
        elif kind == "light":
            self.lights[value >> 24] = (value >> 16 & 0xFF, value >> 8 & 0xFF, value & 0xFF)
        elif kind == "warning":
            value = "{}: warning: {}".format(*value)
            if value in self.warnings:  # It was given before a reload.
                return
            self.warnings.append(value)
        elif kind == "wrote":
            self.writes.append(value)
        elif kind in ("ended", "started"):
            self.crash = value or ""
        self._sound.hear(kind, value, self.machine.is_console)
        if self._listener:
            self._listener(kind, value)
        if self._faults.first and not had_fault and (advice := faults.advice(self.fault)):
            self._on_message("warning", advice)

    # Doing

    def wait(self, ms: int) -> None:
        self.machine.run_until(self.machine.now + ms)

    def frame(self, count: int = 1) -> None:
        for _ in range(count):
            self.machine.run_frame()

    def _expect(self, commands: Iterator[Command]) -> None:
        self.machine.send_ahead(_waits_and_buttons(commands))

    def _power_on(self) -> None:
        self.machine.power_on()

    def _set_input(self, name: str, down: bool, pixel: tuple[int, int] | None = None) -> None:
        self.machine.set_input(name, down, pixel)

    def _set_tilt(self, x: int, y: int) -> None:
        self.machine.tilt(x, y)

    def _set_light(self, percent: int) -> None:
        self.machine.light(percent)

    def write_file(self, name: str, text: str) -> None:
        """Save a file to the drive as a computer does, which reloads the program if it allows."""
        if not self.machine.ask("drive"):
            raise UserError("the drive is read-only for the computer")
        (self.machine.drive / name).write_text(text, encoding="utf-8")
        if self.machine.ask("autoreload"):
            self.machine.reload()

    # Looking

    @property
    def hardware(self) -> Hardware:
        return self.machine.hardware

    @property
    def now(self) -> int:
        return self.machine.now

    @property
    def state(self) -> dict[str, Any]:
        state = game_state.State({} if self.crash else game_state.read(self.machine))
        state.fault = self.fault
        return state

    @property
    def audio_running(self) -> bool:
        """Whether the audio output has been started and not stopped, even if it is silent."""
        return self._sound.is_running

    def picture(self) -> Image.Image:
        return self.machine.picture()

    def _reach_into(self, request: str) -> Any:
        return self.machine.ask(request)

    def _place(self) -> list[str | None]:
        place: list[str | None] = self.machine.ask("place")
        return place

    def _texts(self) -> list[Any]:
        return self.machine.ask_for_items("text")

    def _explain(self, report: str) -> str:
        return self.machine.explain(report)
