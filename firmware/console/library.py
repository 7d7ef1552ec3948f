"""What is on the drive: games and level files."""

from __future__ import annotations

import os


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def names(folder: str) -> list[str]:
    """A folder's sorted names, without the dot files that desktops leave."""
    found = [name for name in os.listdir(folder) if name[0] != "."] if exists(folder) else []
    found.sort()
    return found


def game_ids() -> list[str]:
    return [name for name in names("/games") if exists(f"/games/{name}/game.py")]


def load(module: str, name: str) -> object:
    """Import one name from a module that is only known at run time."""
    return getattr(__import__(module, None, None, (name,)), name)
