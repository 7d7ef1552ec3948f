"""Loads the code whose name is only known at run time, and frees code that has had its turn."""

from __future__ import annotations

import gc
import sys

from micropython import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from typing import Any

IS_SOURCE = __file__.endswith(".py")
_FIRST_SPARE = const(0xA0)
_LAST_SPARE = const(_FIRST_SPARE + 512)
_BATCH = const(48)  # Checking takes time, and each name too many takes room.
_GROWTH = const(7000)
_has_grown = False


def load(module: str, name: str) -> Any:
    """One name from a game's module or a board's profile."""
    return getattr(__import__(module, None, None, (name,)), name)


def _free() -> int:
    """It takes some milliseconds."""
    return int(gc.mem_free())  # type: ignore[attr-defined]


_HEAP = _free() + gc.mem_alloc()  # type: ignore[attr-defined]


def room() -> int:
    """How much of the heap is free, in hundredths. Garbage counts as used."""
    return int(100 * _free() // _HEAP)


def grow_names() -> None:
    """Have the VM double its table of names now, while the heap has a gap of 8 KB for it.

    The console alone nearly fills the table. Left to happen beside a game, that needs up to
    14 KB more of heap (measured on CircuitPython's VM).
    """
    global _has_grown
    if _has_grown:
        return
    _has_grown, free = True, _free()
    first, end = _FIRST_SPARE, _FIRST_SPARE + (_BATCH if IS_SOURCE else 7 * _BATCH)
    while first < _LAST_SPARE:
        for code in range(first, end):
            chr(code)  # Each character is a name.
        first, end = end, end + _BATCH
        if free - _free() > _GROWTH:
            break


def loaded() -> tuple[str, ...]:
    return tuple(sys.modules)


def unload(name: str) -> bool:
    """Forget a module, if it is loaded. It is freed once nothing uses it."""
    if name not in sys.modules:
        return False
    del sys.modules[name]
    package, _, child = name.rpartition(".")
    if hasattr(sys.modules.get(package), child):
        delattr(sys.modules[package], child)
    return True


def all_but(kept: tuple[str, ...]) -> list[str]:
    return [name for name in sys.modules if name not in kept]


def unload_all_but(kept: tuple[str, ...]) -> bool:
    """Return whether there were others."""
    return sum(map(unload, all_but(kept))) > 0
