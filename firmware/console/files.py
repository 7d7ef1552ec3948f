"""What is on the drive."""

from __future__ import annotations

import os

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


def has_code(stem: str) -> bool:
    """Whether a module is there, as bytecode or as source."""
    return any(exists(stem + ending) for ending in (".mpy", ".py"))


def names(folder: str) -> Iterator[str]:
    """A folder's names in no order, without the dot files that desktops leave."""
    if exists(folder):
        # Unlike os.listdir, this does not hold them all at once.
        entries: Iterator[Any] = storage.getmount("/").ilistdir(folder)
        for entry in entries:
            if not entry[0].startswith("."):
                yield entry[0]
