"""The name of a program's folder on the drive, which is short, plain and its own."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from pathlib import Path

from pocketbug.errors import in_file

DISPLACED = "before-pocketbug"  # The id of the program that was on the drive first.
_LONGEST = 24


def shortened(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_]+", "-", name).strip("-")[:_LONGEST] or "program"


def assign(
    folders: Sequence[Path], known: Mapping[Path, str] = {}, taken: Collection[str] = ()
) -> dict[str, Path]:
    """Each folder by its id. `known` folders keep their ids, and `taken` ids are not free."""
    by_name: dict[str, Path] = {}
    for folder in folders:
        if by_name.setdefault(folder.resolve().name.lower(), folder).resolve() != folder.resolve():
            raise in_file(folder, 0, "another of the programs has this name; rename one folder")
    used = {each.lower() for each in (DISPLACED, *taken, *known.values())}  # FAT ignores case.
    found = {}
    for folder in by_name.values():
        program = known.get(folder)
        if not program or program in found:
            program = _unused(shortened(folder.resolve().name), used)
        used.add(program.lower())
        found[program] = folder
    return found


def _unused(short: str, used: set[str]) -> str:
    program, numbers = short, count(2)
    while program.lower() in used:
        ending = f"-{next(numbers)}"
        program = short[: _LONGEST - len(ending)] + ending
    return program
