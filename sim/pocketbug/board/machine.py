"""One virtual board's power, clock and inputs, on either engine."""

import math
import random
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from PIL import Image

from pocketbug.board import faults
from pocketbug.board.next_code import NextCode
from pocketbug.board.saved_memory import Memory
from pocketbug.boards import BOARDS, Hardware
from pocketbug.circuitpython.heap import LIMIT_KB
from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode, tracebacks
from pocketbug.engines import pipe
from pocketbug.engines.desktop.forks import warm_up
from pocketbug.engines.desktop.host import Desktop
from pocketbug.engines.interface import Config, Engine, Listener
from pocketbug.engines.micropython.host import MicroPython
from pocketbug.errors import UsageError, UserError
from pocketbug.formats.pictures import from_rgb565
from pocketbug.start import Start, lay_out, with_given_values

FRAME_MS = 17
_STRIDE_MS = 1000  # Time passes in strides, so that an engine that hangs is soon noticed.
_RELOAD_MS = 100
_MAX_RESTARTS = 8  # How often the console may restart with no time passing.
_BOARD_FACTS = "board_id machine width height nvm_size sleep_size voices audio_module register"
_RIG_FACTS = "usb first_tick heap gauge meter blame_at hang_s cut_after has_port plain_blinka"
# How a VM starts, unless it takes over from a console that has restarted.
AT_REST = {
    "hard_reset": False,
    "one_frame": False,
    "stall": 0,
    "pixels": 0,
    "queue": [],
    "analog": {"stick_x": 32768, "stick_y": 32768, "pen_x": 0, "pen_y": 0},
}
# After this much of the board's time, a game that waits outside the loop is stuck.
_HANG_MS = 10_000


class Unanswered(UserError):
    """Looking at the program raised an exception."""

    def __init__(self, line: str, has_place: bool) -> None:
        super().__init__(line)
        self.has_place = has_place


@dataclass(frozen=True)
class Rig:
    """How the board is set up on the bench, as opposed to what it plays."""

    vm: bool = False
    heap: int = LIMIT_KB * 1024  # In a PyBadge's bytes. Past it MicroPython raises MemoryError.
    gauge: bool = False  # Whether it looks for each screen's peak, and not only for that limit.
    usb: bool = True
    speaker: bool = False  # Whether the listener is sent the sound itself, and not only the notes.
    first_tick: int = 0x1FFF0000
    memory: bytes = b""
    meter: bool = False
    blame_at: int = -1
    cut_after: int = 0  # The power fails after this many steps of writing, if not 0.
    hang_s: float = 5  # The console counts as stuck after computing this long in one frame.
    # It is called with the drive's folder, before that is compiled.
    alter_drive: Callable[[Path], object] | None = None
    plain_blinka: bool = False  # Whether Blinka composes the picture itself, pixel by pixel.
    writes_at_once: bool = False  # Whether the console is told that its nvm does not wear.
    has_port: bool = False  # Whether the listener answers for a serial port, with `reply`.
    source: bool = False  # Whether MicroPython runs the source, and not the bytecode.


def board_facts(board: Hardware) -> Config:
    """The part of the config that describes the hardware."""
    wiring = board.wiring | {pin.split("=")[1]: "display" for pin in board.display_pins.split()}
    roles = {role: pin for pin, role in wiring.items()}
    return {name: getattr(board, name) for name in _BOARD_FACTS.split()} | {
        "pins": f"{board.pins} {board.display_pins}",
        "wiring": "".join(f" {pin}={role}" for pin, role in wiring.items()),
        "amplifier": roles.get("speaker_enable", ""),
    }


def _debugger_command() -> str:
    """With nobody at the terminal, as under pytest without -s, the program goes on."""
    with suppress(OSError, ValueError):
        if line := sys.stdin and sys.stdin.readline():
            return line
    print("continue", file=sys.stderr)
    return "continue\n"


class Machine:
    def __init__(self, start: Start, rig: Rig, on_message: Listener) -> None:
        if start.board not in BOARDS:
            raise UsageError("the boards are " + ", ".join(BOARDS))
        self.hardware = BOARDS[start.board]
        self.rig = rig
        self.now = 0
        self.brightness = 1.0
        self.pixels: int | None = None
        self.is_console = False
        self._has_ended = self._owes_frame = False
        self._on_message = on_message
        self._held: list[str] = []
        self._sensors = {"x": 0, "y": 0, "z": 100, "light": 50}
        self._next_code = NextCode()
        self._pipe: pipe.Pipe | None = None
        self._sent_ahead: deque[list[Any]] = deque()
        if not rig.vm:
            warm_up()
        with ExitStack() as cleanup:
            scratch = tempfile.TemporaryDirectory(prefix="pocketbug-", ignore_cleanup_errors=True)
            folder = Path(cleanup.enter_context(scratch))
            self.drive = folder / "drive"
            compiles = not start.drive and not rig.source
            self._engine: Engine = (
                MicroPython(folder, rig.heap, compiles) if rig.vm else Desktop(folder)
            )
            adapt = self.adapt if rig.vm or start.drive else None
            self.settings = lay_out(start, self.drive, None if rig.alter_drive else adapt)
            if rig.writes_at_once:
                self.settings["POCKETBUG_WRITE_AT_ONCE"] = 1
            grows = start.board == "palm"  # It is no real board, and takes the web page's saves.
            self.memory = Memory(start.saves, folder, self.hardware.nvm_size, rig.memory, grows)
            if start.values:
                saves = self.memory.read()
                self.memory.path.write_bytes(with_given_values(start, self.settings, saves))
            if rig.alter_drive:
                rig.alter_drive(self.drive)
                if adapt:
                    self._adapt_drive()
            # Windows cannot remove the folder until the processes have let go of its files.
            cleanup.callback(self._engine.close)
            cleanup.callback(self.power_off)
            self.close = cleanup.pop_all().close

    def adapt(self, files: dict[str, bytes]) -> dict[str, bytes]:
        """A drive's files, in the form that this machine's engine loads."""
        return self._engine.adapt(files)

    def _adapt_drive(self) -> None:
        files = layout.read_folder(self.drive)
        adapted = self.adapt(files)
        for name in files.keys() - adapted.keys():
            (self.drive / name).unlink()
        layout.write(dict(adapted.items() - files.items()), self.drive)

    def power_on(self) -> None:
        self.power_off()
        self.now = 0
        self._next_code = NextCode()
        noise = random.Random(0).randbytes(self.hardware.sleep_size)
        self.drive.with_name("sleep.bin").write_bytes(noise)
        self._launch(hard_reset=True)
        self._settle(0)

    def power_off(self) -> None:
        if self._pipe:
            self._pipe.close()
            self._pipe = None
            self._sent_ahead.clear()
            self.memory.keep()

    def reload(self) -> None:
        self._next_code.finish("reload")
        self._launch()
        self._settle(self.now)

    def _launch(self, **changes: object) -> None:
        self.power_off()
        self._on_message("started", None)
        next_code = self._next_code.start()
        self.is_console = not next_code and layout.starts_console(self.drive)
        self._has_ended = False
        config = self._config() | {"next_code": next_code} | changes
        self._pipe = self._engine.launch(config, self._hear)

    def _hear(self, kind: str, value: Any) -> None:
        if kind == "next_code":
            self._next_code.set(value)
        elif kind == "debugger":
            print(value, end="", file=sys.stderr, flush=True)
        elif kind == "debugger_waits":
            self._running.send(_debugger_command())
        elif kind == "serial":
            value = self._restorer.restore(value)
        self._on_message(kind, value)

    @cached_property
    def _restorer(self) -> tracebacks.Restorer:
        archive = self.drive / bytecode.ARCHIVE
        is_linked = self.rig.vm and archive.is_file()
        return tracebacks.Restorer(bytecode.link_map(archive.read_bytes() if is_linked else None))

    def _config(self) -> Config:
        root = [path.name.lower() for path in self.drive.iterdir()]
        return (
            board_facts(self.hardware)
            | {name: getattr(self.rig, name) for name in _RIG_FACTS.split()}
            | AT_REST
            | {
                "nvm_size": self.memory.size,
                "lend_libraries": "lib" not in root and "console" not in root,
                "root": [name for name in root if name.endswith((".py", ".txt"))],
                "speaker": self.rig.speaker,
                "settings": self.settings,
                "is_console": self.is_console,
                "traceback": self._next_code.traceback,
                "now": self.now,
                "until": self.now,
                "held": self._held,
                "sensors": self._sensors,
            }
        )

    def _settle(self, until: int) -> None:
        """Wait until the engine halts, restarting it whenever the program reloads."""
        restarts: list[int] = []
        while True:
            kind, value = self._running.wait_for("halt", "reload", "done")
            if kind == "halt":
                self.now, self.brightness, self.pixels, self._owes_frame = value
                return
            if kind == "done":
                outcome, report, self.now = value
                if not self._next_code.finish(outcome, report):
                    self._end(report)
                    continue
                self._on_message("handed_over", report)
            else:
                self.now = value["now"]
                self._next_code.finish("reload")
            is_restart = kind == "reload" and self.is_console and not self.next_file
            self.now += 0 if is_restart else _RELOAD_MS
            restarts.append(self.now)
            if self.now > until + 2 * _RELOAD_MS or restarts.count(self.now) > _MAX_RESTARTS:
                raise pipe.Stopped("the program reloads again and again, and never waits")
            # A restart of the console takes no time, so a run is the same with or without it.
            if is_restart:
                self._on_message("restarted", self.now)
                self._launch(**value)
            else:
                self._launch(until=max(until, self.now))

    def _end(self, report: str) -> None:
        self._has_ended = True
        report = self._restorer.restore(report)
        self._on_message("ended", report or "code.py: the console has ended" * self.is_console)

    @property
    def _running(self) -> pipe.Pipe:
        if not self._pipe:
            raise pipe.Stopped("the board is switched off")
        return self._pipe

    def send_ahead(self, steps: Iterable[int | tuple[str, bool]]) -> None:
        """Give the engine a stride of the waits and the buttons that are about to be asked for.

        The calls must still follow. They only save waking the two processes by turns.
        """
        if self._sent_ahead or self.rig.vm:  # On MicroPython the list would count as the game's.
            return
        time = self.now
        for step in steps:
            if isinstance(step, tuple):
                self._sent_ahead.append(["input", *step, None])
            elif step:
                time += step
                if time > self.now + _STRIDE_MS:
                    break
                self._sent_ahead.append(["run", time, False])
        if self._sent_ahead:
            self._running.send(["all", list(self._sent_ahead)])

    def _command(self, command: list[Any], at_once: bool = True) -> None:
        if self._sent_ahead:
            sent = self._sent_ahead.popleft()
            assert sent == command, f"the engine has been sent {sent} in place of {command}"
        else:
            self._running.send(command, at_once)

    def run_until(self, time: int) -> None:
        while self.now < time:
            until = min(time, self.now + _STRIDE_MS)
            self._command(["run", until, False])
            self._settle(until)

    def run_frame(self) -> None:
        self._run_to_frame(FRAME_MS)
        if self._is_stuck():
            self._run_to_frame(_HANG_MS)
        if self._is_stuck():
            self.interrupt()
            if not self._has_ended:  # A bare `except:` has swallowed it.
                self._end("KeyboardInterrupt")

    def interrupt(self) -> None:
        """As Ctrl-C does."""
        self._running.send(["interrupt"])
        self._settle(self.now)

    def reply(self, value: object) -> None:
        """Answer the message that the listener is handling."""
        self._running.send(value)

    @property
    def next_file(self) -> str:
        """What is to run in place of code.py, if anything."""
        return self._next_code.file

    def _run_to_frame(self, limit_ms: int) -> None:
        self._running.send(["run", self.now + limit_ms, True])
        self._settle(self.now + limit_ms)

    def _is_stuck(self) -> bool:
        return self.is_console and self._owes_frame and not self._has_ended

    def explain(self, report: str) -> str:
        return faults.one_line(report, is_console=self.is_console, vm=self.rig.vm)

    def stall(self, ms: int) -> None:
        """Make the next frame take this much longer."""
        self._running.send(["stall", ms])

    def set_input(self, name: str, down: bool, pixel: tuple[int, int] | None = None) -> None:
        readings = pixel and self.hardware.pen_readings(pixel)
        self._held = [other for other in self._held if other != name] + [name] * down
        self._command(["input", name, down, readings], at_once=False)

    def tilt(self, x: int, y: int) -> None:
        """`x` and `y` are in hundredths of g. The rest of the one g is along z."""
        self._sense(x=x, y=y, z=math.isqrt(max(0, 100**2 - x**2 - y**2)))

    def light(self, percent: int) -> None:
        self._sense(light=percent)

    def _sense(self, **readings: int) -> None:
        self._sensors |= readings
        self._running.send(["sense", readings])

    @contextmanager
    def _looking(self) -> Iterator[pipe.Pipe]:
        try:
            yield self._running
        except pipe.Failed as failure:
            report = self._restorer.restore(str(failure))
            raise Unanswered(self.explain(report), has_place='File "' in report) from None

    def ask(self, question: object) -> Any:
        with self._looking() as running:
            return running.ask(question).value

    def ask_for_items(self, question: str) -> list[Any]:
        with self._looking() as running:
            return self._engine.text(running) if question == "text" else running.ask(question).items

    def picture(self) -> Image.Image:
        with self._looking() as running:
            pixels = self._engine.picture(running)
        return from_rgb565(pixels, (self.hardware.width, self.hardware.height))
