"""The MicroPython engine as a Machine sees it. standins/vm has what runs in its process."""

import math
import os
from functools import partial
from pathlib import Path
from typing import Any

from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode
from pocketbug.engines.desktop.host import Desktop
from pocketbug.engines.interface import Config, Listener
from pocketbug.engines.micropython import globals_lines, pack, program, romfs
from pocketbug.engines.micropython.gauge import Gauge
from pocketbug.engines.pipe import Pipe, spawn
from pocketbug.errors import UserError

_TERMINAL_CHARACTERS = 2000  # More than any screen holds.
# MicroPython's heap is twice the limit, plus this much for the stand-ins, a census, and a game that
# has grown too large since the last census.
_OWN_HEAP = 448 * 1024
# The painter runs no program, and halts at once.
_IDLE: Config = {
    "root": [],
    "next_code": None,
    "meter": False,
    "is_console": False,
    "now": 0,
    "until": 0,
    "pixels": 0,
}


def _shows_terminal(pipe: Pipe) -> bool:
    return pipe.has_ended or pipe.ask("terminal").value


class MicroPython:
    """It draws nothing: a desktop engine with no program paints its layers."""

    def __init__(self, folder: Path, heap: int, compiles: bool) -> None:
        found = program.find_micropython()
        if not found:
            raise UserError(program.HOW_TO_GET_MICROPYTHON)
        rom = romfs.image(pack.files())
        heap = _OWN_HEAP + 2 * heap
        # Short, relative paths keep the heap the same wherever the folder is.
        self._command = [os.path.abspath(found), "-X", f"heapsize={heap}", "vm/launch.py"]
        self._folder = folder
        self._compiles = compiles
        self._desktop = Desktop(folder)
        self._painter: Pipe | None = None
        self._config: Config = {}
        self._printed = ""
        self._layers: list[Any] = []  # Those that the program has sent for `fill_row`.
        self._panel = b""
        extras = {"rom": rom, "launch.py": pack.LAUNCHER.read_bytes()}
        layout.write(pack.files() | extras, folder / "vm")

    def adapt(self, files: dict[str, bytes]) -> dict[str, bytes]:
        compiled = bytecode.compiled(files, strict=False) if self._compiles else files
        return bytecode.for_micropython(compiled)

    def launch(self, config: Config, listener: Listener) -> Pipe:
        drive = self._folder / "drive"
        gauge = Gauge(drive, config["heap"], config["gauge"], partial(globals_lines.find, drive))

        def listen(kind: str, value: Any) -> None:
            if gauge.takes(kind, value, pipe.send, listener):
                return
            if kind == "serial":
                self._printed = (self._printed + value)[-_TERMINAL_CHARACTERS:]
            elif kind == "item":
                self._layers.append(value)
            elif kind == "row":
                pipe.send(self._row(*value).hex())
            listener(kind, value)

        self._config, self._printed = config, ""
        # The desktop engine has a watchdog of its own. This goes by the clock, so it allows more.
        patience = 2 * config["hang_s"] if config["is_console"] else math.inf
        pipe = Pipe(spawn(self._command, self._folder), listen, patience)
        pipe.send(config)
        return pipe

    def picture(self, pipe: Pipe) -> bytes:
        return self._desktop.picture(self._painted(pipe))

    def text(self, pipe: Pipe) -> list[Any]:
        return self._desktop.text(self._painted(pipe) if _shows_terminal(pipe) else pipe)

    def _row(self, y: int, is_new: bool) -> bytes:
        if is_new:
            layers, self._layers = self._layers, []
            self._started_painter().ask(["layers", layers])
            self._panel = self._desktop.picture(self._started_painter())
        size = 2 * self._config["width"]
        return self._panel[y * size : (y + 1) * size]

    def _started_painter(self) -> Pipe:
        if not self._painter:
            self._painter = self._desktop.launch(self._config | _IDLE, lambda kind, value: None)
            self._painter.wait_for("halt")
        return self._painter

    def _painted(self, pipe: Pipe) -> Pipe:
        painter = self._started_painter()
        if _shows_terminal(pipe):
            painter.ask(["ending" if pipe.has_ended else "terminal", self._printed])
        else:
            painter.ask(["layers", pipe.ask("layers").items])
        return painter

    def close(self) -> None:
        if self._painter:
            self._painter.close()
