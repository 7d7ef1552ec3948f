"""A board as scripts and tests use it, be it virtual or plugged in: press, wait and look."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from pocketbug.board.faults import FaultLog
from pocketbug.boards import BUTTONS, Hardware
from pocketbug.errors import UserError, in_file
from pocketbug.formats import pictures, script

_KEPT_OUTPUT = 100_000  # How many characters of the serial output are kept.

SomeBoard = TypeVar("SomeBoard", bound="Board")


def _check_range(what: str, lowest: int, *values: object) -> None:
    for value in values:
        if not isinstance(value, int) or not lowest <= value <= 100:
            raise UserError(f"{what} is a whole number from {lowest} to 100, not {value!r}")


class Board(ABC):
    """docs/making/testing.md names the public part."""

    def __init__(self) -> None:
        self.serial = ""
        self.crash = ""  # The traceback, if the whole program has died.
        self.recording: list[str] = []
        self._recorded_until = 0
        self._faults = FaultLog()

    def __enter__(self: SomeBoard) -> SomeBoard:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    # What each kind of board does in its own way

    @property
    @abstractmethod
    def hardware(self) -> Hardware: ...

    @property
    @abstractmethod
    def now(self) -> int:
        """The milliseconds that have been played since the power came on."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def wait(self, ms: int) -> None: ...

    @abstractmethod
    def frame(self, count: int = 1) -> None: ...

    @property
    @abstractmethod
    def state(self) -> dict[str, Any]: ...

    @abstractmethod
    def picture(self) -> Image.Image: ...

    @abstractmethod
    def _power_on(self) -> None: ...

    @abstractmethod
    def _set_input(self, name: str, down: bool, pixel: tuple[int, int] | None = None) -> None: ...

    @abstractmethod
    def _set_tilt(self, x: int, y: int) -> None: ...

    @abstractmethod
    def _set_light(self, percent: int) -> None: ...

    @abstractmethod
    def _place(self) -> list[str | None]:
        """The game that is open, and the kind of screen."""

    @abstractmethod
    def _texts(self) -> list[Any]:
        """Each piece of text on the screen: its x and y first, and the text last."""

    @abstractmethod
    def _explain(self, report: str) -> str:
        """A traceback in one line."""

    def _reach_into(self, request: str) -> Any:
        """The request is JSON: "set" or "call", the path and the values."""
        raise UserError("set and call work only in the simulator")

    def _expect(self, commands: Iterator[script.Command]) -> None:  # noqa: B027
        """These are played next, and nobody looks in between."""

    def _keep_output(self, text: str) -> None:
        self.serial = (self.serial + text)[-_KEPT_OUTPUT:]

    # Doing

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
        self._set_input(button.upper(), down)

    def pen(self, x: int, y: int) -> None:
        self.drag(x, y)
        self.lift()
        self.recording[-2:] = [f"pen {x} {y}"]

    def drag(self, x: int, y: int) -> None:
        self._check_pen(x, y)
        self._set_input("PEN", True, (x, y))
        self._record(f"drag {x} {y}")

    def lift(self) -> None:
        self._set_input("PEN", False)
        self._record("lift")

    def tilt(self, x: int, y: int) -> None:
        """Right and down are positive. A board with no accelerometer takes no notice."""
        _check_range("a tilt", -100, x, y)
        self._set_tilt(x, y)
        self._record(f"tilt {x} {y}")

    def light(self, percent: int) -> None:
        _check_range("the light", 0, percent)
        self._set_light(percent)
        self._record(f"light {percent}")

    def set(self, path: str, value: object) -> None:
        """Change an attribute of the running game, such as "lives" or "hero.x"."""
        self._reach("set", path, value)

    def call(self, path: str, *values: object) -> Any:
        """Call a method of the running game. A number or a text that it returns comes back."""
        return self._reach("call", path, *values)

    def _reach(self, verb: str, path: str, *values: object) -> Any:
        try:
            request = json.dumps([verb, path, values], allow_nan=False, ensure_ascii=False)
        except (TypeError, ValueError):
            raise UserError(f"{verb} takes numbers, text, booleans, None and lists") from None
        result = self._reach_into(request)
        self._record(" ".join([verb, path, *(json.dumps(value) for value in values)]))
        return result

    def _check_pen(self, x: int, y: int) -> None:
        hardware = self.hardware
        if not hardware.has_pen:
            raise UserError("this board has no pen; palm has one")
        if not (0 <= x < hardware.width and 0 <= y < hardware.height):
            raise UserError(f"the pen is off the {hardware.width}x{hardware.height} screen")

    def _record(self, line: str) -> None:
        if self.now > self._recorded_until:
            self.recording.append(f"wait {self.now - self._recorded_until}")
        self._recorded_until = self.now
        self.recording.append(line)

    def recorded(self) -> list[str]:
        """All that was done, as a script. A script runs one frame past its end."""
        rest = self.now - 1 - self._recorded_until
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
        for at, command in enumerate(source.commands):
            if not wait:  # The caller's own `wait` may do anything to the board.
                self._expect(source.commands[index] for index in range(at, len(source.commands)))
            action: Any = wait if wait and command.verb == "wait" else getattr(self, command.verb)
            try:
                action(*command.values)
            except UserError as error:
                if command.verb not in ("set", "call"):
                    raise
                # After a crash there may be no game to reach into, and the crash is what to report.
                if not self.failure():
                    raise in_file(source.name, command.line, str(error)) from None
        self.frame()

    def reset(self) -> None:
        """Switch off and on again. The saves stay, and so do the tilt and the light."""
        last = {line.split()[0]: line for line in self.recording}
        self.recording = [last[verb] for verb in ("tilt", "light") if verb in last]
        self._recorded_until = 0
        self._faults = FaultLog()
        self._power_on()

    # Looking

    @property
    def game(self) -> str | None:
        return self._place()[0]

    @property
    def screen(self) -> str | None:
        return "error" if self.crash else self._place()[1]

    @property
    def text(self) -> str:
        """The text on the screen, a line for each row of it, from the top."""
        rows: dict[int, list[str]] = {}
        for _, y, *_, text in sorted(self._texts()):
            rows.setdefault(y, []).extend(text.split())
        return "\n".join(" ".join(rows[y]) for y in sorted(rows) if rows[y])

    def assert_picture(self, path: str | Path) -> None:
        pictures.assert_same(self.picture(), Path(path))

    @property
    def fault(self) -> str:
        """In one line, the first crash since the power came on, even if it was dismissed."""
        report = self._faults.first or self.crash
        return report and self._explain(report)

    def failure(self) -> str:
        """The fault, a bad level or the message on an error screen; empty if all is well."""
        if (cause := self.fault or self._faults.bad_level) or self.screen != "error":
            return cause
        return self.serial.strip().rpartition("\n")[2]
