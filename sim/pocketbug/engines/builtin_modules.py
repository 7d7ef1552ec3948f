"""The board's built-in modules, as the desktop engine supplies them."""

import importlib
import sys
from types import ModuleType, SimpleNamespace
from typing import Any

from pocketbug import board_modules
from pocketbug.engines.blinka import displayio
from pocketbug.standins._link import config

_DISPLAYIO = "Bitmap ColorConverter Colorspace Group OnDiskBitmap Palette TileGrid"
_FREE_HEAP = 140 * 1024


def _module(name: str, **contents: Any) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(contents)
    return module


def _unsimulated(name: str) -> Any:
    def refuse(*values: object, **named: object) -> None:
        raise NotImplementedError(name + " is not simulated; use board.DISPLAY")

    return refuse


def system(modules: dict[str, ModuleType]) -> ModuleType:
    return _module(
        "sys",
        modules=modules,
        path=["", "/", ".frozen", "/lib"],
        implementation=SimpleNamespace(name="circuitpython", version=(10, 0, 0, "")),
        platform="MicroChip SAMD51" if "samd51" in config["machine"] else "RP2040",
        version="3.4.0; CircuitPython 10.0.0",
        maxsize=2**31 - 1,
        byteorder="little",
        exit=sys.exit,
        stdout=sys.stdout,
        stderr=sys.stdout,
    )


def load(name: str) -> ModuleType | None:
    if name in (*board_modules.SHARED, *board_modules.DESKTOP_STANDINS, config["audio_module"]):
        return importlib.import_module("pocketbug.standins." + name.strip("_"))
    if name in board_modules.STANDARD:
        real = importlib.import_module(name)
        names = board_modules.STANDARD[name].split()
        return _module(name, **{key: getattr(real, key) for key in names})
    if name == "displayio":
        classes = {key: getattr(displayio, key) for key in _DISPLAYIO.split()}
        release = _unsimulated("displayio.release_displays")
        return _module(name, CIRCUITPYTHON_TERMINAL=None, release_displays=release, **classes)
    if name in board_modules.GRAPHICS:
        return importlib.import_module(name)
    if name == "micropython":
        return _module(name, const=lambda value: value)
    if name == "gc":
        # Only the MicroPython engine has a heap to measure; the manual says so.
        idle = dict.fromkeys(("collect", "enable", "disable"), lambda: None)
        return _module(name, mem_free=lambda: _FREE_HEAP, mem_alloc=lambda: 0, **idle)
    if name in board_modules.NOT_SIMULATED:
        raise ImportError(f"{name} is on the board, but is not simulated")
    return None
