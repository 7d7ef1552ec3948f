"""What is on the drive, and loading and freeing its code."""

from __future__ import annotations

import gc
import os
import sys
import traceback

import storage

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def names(folder: str) -> Iterator[str]:
    """A folder's names in no order, without the dot files that desktops leave."""
    if exists(folder):
        # Unlike os.listdir, this does not hold them all at once.
        entries: Iterator[Any] = storage.getmount("/").ilistdir(folder)
        for entry in entries:
            if entry[0][0] != ".":
                yield entry[0]


def load(module: str, name: str) -> Any:
    """Import one name from a module that is only known at run time."""
    # A first try that fails has overwritten stale words on the stack, which frees what they held.
    for _ in range(2):
        gc.collect()  # Compiling among garbage would scatter the code over the heap.
        try:
            return getattr(__import__(module, None, None, (name,)), name)
        except MemoryError as error:
            failure = error
    if "games/" in "".join(traceback.format_exception(failure)):
        raise failure  # It names the game's own line.
    raise MemoryError(f"no room to compile {module}")


def empty(holder: object) -> None:
    """The collector takes any stale word on the stack for a reference. Leave it little to hold."""
    for name in list(holder.__dict__):
        if name[:2] != "__" or name == "__init__":
            setattr(holder, name, None)  # Deleting would leave the value in the table's free slot.


def forget(name: str) -> None:
    """Let a module be freed once nothing uses it."""
    del sys.modules[name]
    package, _, child = name.rpartition(".")
    if hasattr(sys.modules.get(package), child):
        delattr(sys.modules[package], child)


def forget_all_but(kept: list[str]) -> None:
    """None of the others' code may run again."""
    for name in [name for name in sys.modules if name not in kept]:
        module = sys.modules[name]
        forget(name)
        for key, value in list(module.__dict__.items()):
            if isinstance(value, type) and getattr(value, "__module__", "") == name:
                empty(value)
            setattr(module, key, None)
