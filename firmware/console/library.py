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


def borrow(module: str, name: str) -> Any:
    """Like load, but what is newly imported is freed once nothing uses it."""
    kept = list(sys.modules)
    try:
        return load(module, name)
    finally:
        forget_all_but(kept, False)


def empty(holder: object) -> None:
    """The collector takes any stale word on the stack for a reference. Leave it little to hold."""
    for name in list(holder.__dict__):
        setattr(holder, name, None)  # Deleting would leave the value in the table's free slot.


def forget_all_but(kept: list[str], finished: bool = True) -> None:
    for name in [name for name in sys.modules if name not in kept]:
        module = sys.modules.pop(name)
        if finished:
            empty(module)
        package, _, child = name.rpartition(".")
        if package in kept and hasattr(sys.modules[package], child):
            delattr(sys.modules[package], child)
