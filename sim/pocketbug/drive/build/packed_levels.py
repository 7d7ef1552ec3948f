"""Puts games/<id>/levels.bin on the drive, for the built-in games and for an author's alike.

With it a board starts a level without loading the reader and the game's checks. A bad level gets
a warning here, and stops only the player who comes to it.
"""

import json
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path

from pocketbug import firmware
from pocketbug.errors import warn
from pocketbug.formats import about, level_files
from pocketbug.formats.packed_levels import Fault, pack

_MAX_SECONDS = 10
_CHILD = "pocketbug.drive.build.authors_format"


@cache
def files() -> dict[str, bytes]:
    """The packed levels of the built-in games."""
    found = {}
    for game, form in level_files.formats().items():
        folder, levels = firmware.FIRMWARE / "games" / game, firmware.LEVELS / game
        texts = {path.name: path.read_bytes() for path in levels.glob("[!.]*") if path.is_file()}
        modes = about.modes(about.read_about(folder / "about.txt"))
        data, faults = pack(form, (folder / "levels.py").read_bytes(), modes, texts)
        _warn_of(faults, levels)
        found[f"games/{game}/levels.bin"] = data
    return found


def of_author(game: str, drive: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    """`drive` has the game's files, and `folder` is where its author keeps them."""
    own, levels = _within(drive, f"games/{game}/"), _within(drive, f"levels/{game}/")
    if "levels.py" not in own or not levels:
        return {}
    sources = {name: data for name, data in own.items() if name.endswith(".py")}
    texts = {name: data for name, data in levels.items() if "/" not in name}
    modes = about.modes(own["about.txt"].decode())
    answer = json.loads(_ask_child(pickle.dumps((game, sources, modes, texts))))
    if "failure" in answer:
        file, line, cause = answer["failure"]
        warn(folder / file, line, f"{cause}; so the levels are not packed, and start more slowly")
        return {}
    _warn_of([Fault(*fault) for fault in answer["faults"]], folder / "levels")
    return {f"games/{game}/levels.bin": bytes.fromhex(answer["data"])}


def _within(drive: dict[str, bytes], folder: str) -> dict[str, bytes]:
    return {name[len(folder) :]: data for name, data in drive.items() if name.startswith(folder)}


@cache
def _ask_child(job: bytes) -> bytes | str:
    """An author's code gets a process of its own, since it may crash, hang or change modules."""
    # The working folder may be the game's, whose random.py must not stand in for Python's.
    paths = [path for path in sys.path if not Path(path, "game.py").exists()]
    start = f"import sys; sys.path[:] = sys.argv[1:]; from {_CHILD} import main; main()"
    command = [sys.executable, "-I", "-S", "-c", start, *paths]
    try:
        child = subprocess.run(command, input=job, capture_output=True, timeout=_MAX_SECONDS)
    except subprocess.TimeoutExpired:
        return json.dumps({"failure": ["levels.py", 0, f"it ran for over {_MAX_SECONDS} s"]})
    return child.stdout or json.dumps({"failure": ["levels.py", 0, "it stopped Python"]})


def _warn_of(faults: list[Fault], folder: Path) -> None:
    for name, line, cause in faults:
        warn(folder / name, line, f"{cause}; this level cannot be played")
