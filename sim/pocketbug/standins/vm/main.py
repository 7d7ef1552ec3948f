"""The MicroPython engine. launch.py starts it."""

from __future__ import annotations

import builtins
import gc
import io
import sys

from .. import TYPE_CHECKING, _clock, _files, _probe, _startup
from .._link import config
from . import displayio

if TYPE_CHECKING:
    from typing import Any

_system: Any = sys  # MicroPython's has more than the type checker knows.
_memory: Any = gc
_real_import = builtins.__import__


class Engine:
    modules = sys.modules
    open = staticmethod(open)

    def __init__(self, nvm_file: object) -> None:
        self.nvm_file = nvm_file
        self.display = displayio.Display(config["width"], config["height"])

    def resolve(self, path: str) -> str:
        return path

    def run_file(self, name: str) -> None:
        builtins.execfile(name, {"__name__": "__main__"})  # type: ignore[attr-defined]

    def forget_modules(self) -> None:
        for name in list(sys.modules):
            if not name.startswith("standins") and name != "__future__":
                del sys.modules[name]
        gc.collect()

    def format_exception(self, error: Exception) -> str:
        text = io.StringIO()
        _system.print_exception(error, text)
        return "\n".join([line for line in text.getvalue().split("\n") if "standins/" not in line])

    def answer(self, question: str) -> object:
        if question == "heap":
            gc.collect()
            return _memory.mem_alloc()
        if question == "layers":
            self.display.send_layers()
            return None
        return _probe.answer(question)


def _import(name: str, caller: Any = None, _: Any = None, names: Any = (), level: int = 0) -> Any:
    """Give the drive's code the board's modules, and only those."""
    if level or (caller and caller["__name__"].startswith("standins")):
        return _real_import(name, caller, None, names, level)
    word = " " + name.partition(".")[0] + " "
    if word in config["standins"]:
        folder = "standins.vm." if word in " displayio bitmaptools " else "standins."
        return _real_import(folder + name.strip("_"), None, None, ("_",))
    if word in config["refused"]:
        raise ImportError(f"no module named '{name}'")
    if word in config["unsimulated"]:
        raise ImportError(f"{name} is not simulated on the MicroPython engine")
    if name == "gc" and _clock.meter:
        return _clock.meter
    return _real_import(name, caller, None, names, 0)


def run(nvm_file: object) -> None:
    _clock.engine = Engine(nvm_file)
    if config["meter"]:
        from .garbage import Meter

        _clock.meter = Meter()
    builtins.__import__ = _import  # type: ignore[assignment]
    builtins.open = _files.open_file  # type: ignore[assignment]
    sys.path[:] = ["", "/", "/lib"]
    _startup.run()
