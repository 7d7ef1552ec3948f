"""The board's built-in modules, as the desktop engine supplies them."""

import builtins
import importlib
import sys
from collections import namedtuple
from collections.abc import Callable
from functools import cache
from types import ModuleType, SimpleNamespace
from typing import Any

from pocketbug.circuitpython import board_modules, missing_names, removed
from pocketbug.circuitpython.heap import LIMIT_KB
from pocketbug.engines import standin_files
from pocketbug.engines.desktop import stage
from pocketbug.engines.desktop.display import bitmaptools, displays, terminal
from pocketbug.engines.desktop.display.blinka import displayio
from pocketbug.engines.desktop.language import compiler, dialect, standard_modules
from pocketbug.standins.files import _files
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config
from pocketbug.standins.system import supervisor

_DISPLAYIO = "Bitmap ColorConverter Colorspace Group OnDiskBitmap Palette TileGrid"
_VECTORIO = "Circle Polygon Rectangle"
_HEAP = LIMIT_KB * 1024
# What the stand-ins import for their own use.
_PLUMBING = (
    "DESKTOP TYPE_CHECKING Device FileBytes annotations config desktop_only receive send"
    " send_number send_numbers"
)
_Version = namedtuple("_Version", ("major", "minor", "micro", "releaselevel"))


class NotSimulated(AttributeError):
    """A name that a board's module has, and the simulator's lacks."""


def _module(name: str, fallback: Any = None, /, **contents: Any) -> ModuleType:
    def missing(attribute: str) -> Any:
        if attribute in board_modules.NAMES_NOT_SIMULATED.get(name, "").split():
            raise NotSimulated(f"{name}.{attribute} is on the board, but is not simulated")
        if advice := removed.advice(f"{name}.{attribute}"):
            raise AttributeError(f"'module' object has no attribute '{attribute}'{advice}")
        if fallback:
            return fallback(attribute)
        raise AttributeError(f"'module' object has no attribute '{attribute}'")

    module = ModuleType(name)
    vars(module).update(contents, __getattr__=missing)
    return module


def _part(source: Any, names: str) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names.split()}


def _standin(name: str) -> ModuleType:
    source = importlib.import_module(standin_files.module_of(name.strip("_")))
    hidden = [] if name == "__future__" else _PLUMBING.split()
    public = getattr(source, "__all__", dir(source))
    names = " ".join(key for key in public if key[0] != "_" and key not in hidden)
    return _module(name, getattr(source, "__getattr__", None), **_part(source, names))


def _refusal(name: str, advice: str) -> type:
    """A class, so that libraries can still import it and name it."""

    def refuse(*values: object, **named: object) -> None:
        raise NotImplementedError(f"{name} is not simulated; {advice}")

    return type(name, (), {"__init__": refuse})


def _const(value: object) -> object:
    return value


def collect() -> None:
    """The meter counts the calls."""


@cache
def _note_on_heap() -> None:
    print("Note: the heap is not simulated, so gc's figures never change. --vm has a real heap.")


def _heap_figure(size: int) -> Callable[[], int]:
    def read() -> int:
        if not sys._getframe(1).f_code.co_filename.startswith("console/"):
            _note_on_heap()
        return size

    return read


def global_names(console: terminal.Console) -> dict[str, Any]:
    """What `builtins` holds, but for `__import__`."""

    def print_(*values: object, file: Any = None, **options: Any) -> None:
        print(*values, file=file or console, **options)
        _clock.poll()

    missing = [*missing_names.REFUSED_BUILTINS, "exit", "quit"]
    return {name: value for name, value in vars(builtins).items() if name not in missing} | {
        **dialect.HELPERS,
        "ReloadException": supervisor.ReloadException,
        "__build_class__": dialect.build_class,
        "compile": compiler.compile_builtin,
        "exec": compiler.exec_builtin,
        "const": _const,  # A board's compiler knows it without an import.
        "help": _refusal("help()", "there is no REPL"),
        "input": _refusal("input()", "the serial console only prints"),
        "open": _files.open_file,
        "print": print_,
    }


def system(modules: dict[str, ModuleType], console: terminal.Console) -> ModuleType:
    version = _Version(10, 0, 0, "")
    return _module(
        "sys",
        modules=modules,
        path=["", "/", ".frozen", "/lib"],
        argv=[],
        implementation=SimpleNamespace(
            name="circuitpython", version=version, _machine=config["machine"]
        ),
        platform="MicroChip SAMD51" if "samd51" in config["machine"] else "RP2040",
        version="3.4.0; CircuitPython 10.0.0",
        version_info=(3, 4, 0),
        maxsize=2**31 - 1,
        byteorder="little",
        exit=sys.exit,
        stdout=console,
        stderr=console,
    )


def load(name: str, console: terminal.Console) -> ModuleType | None:
    if name in (*board_modules.SHARED, *board_modules.DESKTOP_STANDINS, config["audio_module"]):
        return _standin(name)
    if name in board_modules.STANDARD:
        shared = _part(importlib.import_module(name), board_modules.STANDARD[name])
        return _module(name, **shared | standard_modules.CHANGED.get(name, {}))
    if name in board_modules.GRAPHICS:
        return _module(name, **_graphics(name, console))
    if name == "_stage":
        return frozen(name)
    if name == "micropython":
        return _module(name, const=_const)
    if name == "gc":
        idle = dict.fromkeys(("enable", "disable"), lambda: None) | {"collect": collect}
        return _module(name, mem_free=_heap_figure(_HEAP), mem_alloc=_heap_figure(0), **idle)
    if name in board_modules.NOT_SIMULATED:
        raise not_simulated(name)
    return None


def frozen(name: str) -> ModuleType:
    return _module(name, **stage.contents(name))


def not_simulated(name: str) -> ImportError:
    return ImportError(f"{name} is on the board, but is not simulated")


def _graphics(name: str, console: terminal.Console) -> dict[str, Any]:
    if name == "displayio":
        own = _part(displays, "release_displays") | {"CIRCUITPYTHON_TERMINAL": console.group}
        return _part(displayio, _DISPLAYIO) | own
    if name == "vectorio":
        return _part(importlib.import_module(name), _VECTORIO)
    return {
        "bitmaptools": bitmaptools.FUNCTIONS,
        "busdisplay": _part(displays, "BusDisplay"),
        "fontio": _part(terminal, "BuiltinFont Glyph"),
        "fourwire": _part(displays, "FourWire"),
        "terminalio": _part(terminal, "FONT Terminal"),
    }[name]
