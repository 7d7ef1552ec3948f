"""The virtual board as scripts and tests use it: press, wait and look."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from pocketbug.board import game_state
from pocketbug.board.faults import FaultLog
from pocketbug.board.machine import Machine, Rig
from pocketbug.board.sound_log import SoundLog
from pocketbug.boards import BUTTONS
from pocketbug.errors import UserError, in_file
from pocketbug.formats import pictures, script
from pocketbug.start import Start


def echo_warnings(kind: str, value: Any) -> None:
    if kind == "warning":
        print(value, file=sys.stderr)


def echo_serial(kind: str, value: Any) -> None:
    if kind == "serial":
        print(value, end="", file=sys.stderr)
    echo_warnings(kind, value)


def _check_range(what: str, lowest: int, *values: object) -> None:
    for value in values:
        if not isinstance(value, int) or not lowest <= value <= 100:
            raise UserError(f"{what} is a whole number from {lowest} to 100, not {value!r}")


class VirtualBoard:
    """docs/testing.md names the public part."""

    def __init__(
        self,
        start: Start,
        rig: Rig | None = None,
        listener: Callable[[str, Any], None] | None = None,
    ) -> None:
        self.serial = ""
        self._sound = SoundLog()
        self.notes = self._sound.notes
        self.music = self._sound.music
        self.lights = [(0, 0, 0)] * 5
        self.warnings: list[str] = []
        self.writes: list[str] = []
        self.crash = ""  # The traceback, if the whole program has died.
        self.recording: list[str] = []
        self._recorded_until = 0
        self._faults = FaultLog()
        self._listener = listener
        self.machine = Machine(start, rig or Rig(), self._on_message)
        try:
            self.machine.power_on()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "VirtualBoard":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.machine.close()

    def _on_message(self, kind: str, value: Any) -> None:
        if kind == "serial":
            self.serial = (self.serial + value)[-100_000:]
            if self.machine.is_console:
                self._faults.read(value)
        elif kind == "handed_over":  # A program has crashed, and the next one starts at once.
            self._faults.first = self._faults.first or value
        elif kind == "light":
            self.lights[value >> 24] = (value >> 16 & 0xFF, value >> 8 & 0xFF, value & 0xFF)
        elif kind == "warning":
            value = "{}: warning: {}".format(*value)
            if value in self.warnings:  # From before a reload.
                return
            self.warnings.append(value)
        elif kind == "wrote":
            self.writes.append(value)
        elif kind in ("ended", "started"):
            self.crash = value or ""
        self._sound.hear(kind, value, self.machine.is_console)
        if self._listener:
            self._listener(kind, value)

    # Doing

    def wait(self, ms: int) -> None:
        self.machine.run_until(self.machine.now + ms)

    def frame(self, count: int = 1) -> None:
        for _ in range(count):
            self.machine.run_frame()

    def hold(self, button: str) -> None:
        self._set(button, True)
        self._record("hold " + button.upper())

    def release(self, button: str) -> None:
        self._set(button, False)
        self._record("release " + button.upper())

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            self._set(button, True)
            self._set(button, False)
            self._record("tap " + button.upper())

    def press(self, *buttons: str) -> None:
        """Tap each button, and run the frame that answers it."""
        for button in buttons:
            self.tap(button)
            self.frame()

    def _set(self, button: str, down: bool) -> None:
        if button.upper() not in BUTTONS:
            raise UserError(f"{button} is no button: {' '.join(BUTTONS)}")
        self.machine.set_input(button.upper(), down)

    def pen(self, x: int, y: int) -> None:
        self.drag(x, y)
        self.lift()
        self.recording[-2:] = [f"pen {x} {y}"]

    def drag(self, x: int, y: int) -> None:
        self._check_pen(x, y)
        self.machine.set_input("PEN", True, (x, y))
        self._record(f"drag {x} {y}")

    def lift(self) -> None:
        self.machine.set_input("PEN", False)
        self._record("lift")

    def tilt(self, x: int, y: int) -> None:
        """Right and down are positive. A board with no accelerometer takes no notice."""
        _check_range("a tilt", -100, x, y)
        self.machine.tilt(x, y)
        self._record(f"tilt {x} {y}")

    def light(self, percent: int) -> None:
        _check_range("the light", 0, percent)
        self.machine.light(percent)
        self._record(f"light {percent}")

    def _check_pen(self, x: int, y: int) -> None:
        hardware = self.machine.hardware
        if not hardware.has_pen:
            raise UserError("this board has no pen; palm has one")
        if not (0 <= x < hardware.width and 0 <= y < hardware.height):
            raise UserError(f"the pen is off the {hardware.width}x{hardware.height} screen")

    def _record(self, line: str) -> None:
        if self.machine.now > self._recorded_until:
            self.recording.append(f"wait {self.machine.now - self._recorded_until}")
        self._recorded_until = self.machine.now
        self.recording.append(line)

    def recorded(self) -> list[str]:
        """All that was done, as a script. A script runs one frame past its end."""
        rest = self.machine.now - 1 - self._recorded_until
        return self.recording + [f"wait {rest}"] * (rest > 0)

    def play(self, source: script.Script | str, wait: Callable[[int], None] | None = None) -> None:
        """Run a script's commands, and the one frame that ends it."""
        source = script.parse(source) if isinstance(source, str) else source
        for command in source.commands:
            if command.verb in ("pen", "drag"):
                try:
                    self._check_pen(*map(int, command.values))
                except UserError as error:
                    raise in_file(source.name, command.line, str(error)) from None
        for command in source.commands:
            action: Any = wait if wait and command.verb == "wait" else getattr(self, command.verb)
            action(*command.values)
        self.frame()

    def reset(self) -> None:
        """Switch off and on again. The saves stay, and so do the tilt and the light."""
        last = {line.split()[0]: line for line in self.recording}
        self.recording = [last[verb] for verb in ("tilt", "light") if verb in last]
        self._recorded_until = 0
        self._faults = FaultLog()
        self.machine.power_on()

    def write_file(self, name: str, text: str) -> None:
        """Save a file to the drive as a computer does, which reloads the program if it allows."""
        if not self.machine.ask("drive"):
            raise UserError("the drive is read-only for the computer")
        (self.machine.drive / name).write_text(text, encoding="utf-8")
        if self.machine.ask("autoreload"):
            self.machine.reload()

    # Looking

    @property
    def game(self) -> str | None:
        game: str | None = self.machine.ask("place")[0]
        return game

    @property
    def screen(self) -> str | None:
        screen: str | None = "error" if self.crash else self.machine.ask("place")[1]
        return screen

    @property
    def state(self) -> dict[str, Any]:
        state = game_state.State({} if self.crash else game_state.read(self.machine))
        state.fault = self.fault
        return state

    @property
    def text(self) -> str:
        """The text on the screen, a line for each row of it, from the top."""
        rows: dict[int, list[str]] = {}
        for _, y, _, _, text in sorted(self.machine.ask_for_items("text")):
            rows.setdefault(y, []).extend(text.split())
        return "\n".join(" ".join(rows[y]) for y in sorted(rows) if rows[y])

    @property
    def audio_running(self) -> bool:
        """Whether the audio output has been started and not stopped, be it silent."""
        return self._sound.is_running

    def picture(self) -> Image.Image:
        return self.machine.picture()

    def assert_picture(self, path: str | Path) -> None:
        pictures.assert_same(self.picture(), Path(path))

    @property
    def fault(self) -> str:
        """In one line, the first crash since the power came on, even if it was dismissed."""
        report = self._faults.first or self.crash
        return report and self.machine.explain(report)

    def failure(self) -> str:
        """The fault, a bad level or the message on an error screen; empty if all is well."""
        if (cause := self.fault or self._faults.bad_level) or self.screen != "error":
            return cause
        return self.serial.strip().rpartition("\n")[2]
