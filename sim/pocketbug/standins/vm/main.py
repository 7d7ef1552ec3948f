"""The MicroPython engine. Its host calls `launch`, with the pieces of pack.py on sys.path."""

from __future__ import annotations

import builtins
import io
import os as _os
import sys

from .. import TYPE_CHECKING
from ..files import _files
from ..host import _clock
from ..host._pipe import config
from ..running import _probe, _startup
from .displayio import _Screen
from .heap import check_heap, collect

if TYPE_CHECKING:
    from typing import Any

_micro: Any = sys  # Typed loosely, since MicroPython has names that CPython lacks.
_real_import: Any = builtins.__import__
_pieces: dict[str, Any] = {}  # Those that are loaded. The program's sys.modules has none.
_pieces.update(sys.modules)
_PIECES_FOLDER = sys.path[0]


class Engine:
    modules = sys.modules
    nvm_file = open("/.sim/nvm.bin", "r+b")  # noqa: SIM115 (open until the power goes)
    sleep_file = open("/.sim/sleep.bin", "r+b")  # noqa: SIM115
    open = staticmethod(open)
    print = staticmethod(print)
    change_folder = staticmethod(_os.chdir)
    folder = staticmethod(_os.getcwd)
    display = _Screen()
    gauge: Any = None
    main: dict[str, Any] = {}  # The globals of the file that runs.

    def resolve(self, path: str) -> str:
        return path

    def run_file(self, name: str) -> None:
        self.main = {"__name__": "__main__"}
        if config["is_console"]:
            exec(self._compiled(name), self.main)
        else:  # Its source may be large, and a board never holds all of it.
            builtins.execfile(name, self.main)  # type: ignore[attr-defined]

    def _compiled(self, name: str) -> Any:
        """`execfile` leaves the addresses of its freed parser on the stack while the file runs.

        Whatever came to lie there, such as the launcher's code, would never be freed.
        """
        with self.open(name) as file:
            return compile(file.read(), name, "exec")

    def forget_modules(self) -> None:
        sys.modules.clear()
        collect()

    def piece(self, name: str) -> Any:
        """The web page loads only the pieces that its game asks for."""
        if not _pieces.get(name):
            sys.path.insert(0, _PIECES_FOLDER)
            try:
                _pieces[name] = _real_import(name)
            finally:
                sys.path.pop(0)
            del sys.modules[name]
        return _pieces[name]

    def show_ending(self) -> None:
        """The host has what was printed, and draws it."""
        if self.gauge:
            self.gauge.has_ended = True

    def format_exception(self, error: BaseException) -> str:
        text = io.StringIO()
        _micro.print_exception(error, text)
        return "\n".join([line for line in text.getvalue().split("\n") if "/.sim/" not in line])

    def answer(self, question: Any) -> object:
        if question[0] == "intern":
            return self.gauge.intern(question[1])
        if question == "finish":  # With a score and a win, its result has the most to show.
            game = _probe.where()[2]
            game.score = game.score or 1
            return sys.modules["console.api"].BaseGame.finish(game, "The end", won=True)
        if question == "heap":
            return self.gauge.read()
        if question == "terminal":  # It shows until the program takes the display.
            return "root_group" not in self.display.__dict__
        if question == "layers":
            return _pieces["_looks"].send_layers()
        return _pieces["_looks"].send_text() if question == "text" else _probe.answer(question)


def _import(name: str, caller: Any = None, _: Any = None, names: Any = (), level: int = 0) -> Any:
    """Give the drive's code the board's modules, and only those."""
    check_heap()
    if level or name in sys.modules:
        return _real_import(name, caller, None, names, level)
    if name in config["standins"] or name == config["audio_module"]:
        return _pieces["_standins"]
    if name in _pieces or name in config["late"]:
        return _clock.engine.piece(name.partition(".")[0])
    if "" in sys.path and _os.getcwd() != "/":  # Here MicroPython would look in the root.
        sys.path[sys.path.index("")] = _os.getcwd()
    module = _real_import(name, caller, None, names, 0)
    if name not in sys.modules and name not in config["built_in"]:  # MicroPython's own.
        raise ImportError(f"no module named '{name}'")
    return module


def launch() -> None:
    engine, gauge = _clock.engine, None
    if config["meter"]:
        _clock.meter = engine.piece("_meter").Meter()
    if "gauge" in config:  # The web page has none.
        for name in ("_looks", "busio", "adafruit_bus_device"):
            engine.piece(name)  # Later they would count as the program's.
        gauge = engine.piece("_gauge").Gauge()
    builtins.__import__ = _import  # type: ignore[assignment]
    builtins.open = _files.open_file  # type: ignore[assignment]
    sys.path[:] = ["", "/", "/lib"]
    engine.forget_modules()
    if gauge:
        engine.gauge = gauge
        gauge.begin()
    _startup.run()


_clock.engine = Engine()
