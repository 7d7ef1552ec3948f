"""What the solver has answered before, so that it searches only a level that has changed.

An answer is filed under the whole question and the source of every module that the solver imports.
After any change to those it is not found, and the search runs: an old file is only slower.
`make answers` searches anew, and writes the file.
"""

import hashlib
import json
import os
from functools import cache
from modulefinder import ModuleFinder
from pathlib import Path

from pocketbug import firmware, solver

PATH = Path(__file__).with_suffix(".json")
IS_RENEWING = bool(os.environ.get("POCKETBUG_RENEW_ANSWERS"))
known = {} if IS_RENEWING else json.loads(PATH.read_text("utf-8"))


def solver_files():
    folders = [str(firmware.ROOT / "sim"), str(firmware.FIRMWARE)]
    finder = ModuleFinder(folders, excludes=[firmware.__name__])  # It only says where they are.
    finder.import_hook(solver.__name__)
    files = (module.__file__ for _, module in sorted(finder.modules.items()))
    return [Path(file) for file in files if file]


@cache
def solver_digest():
    sources = [path.read_text("utf-8") for path in solver_files()]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()


def solutions(cells, lefties, blocks, most=1):
    """Up to `most` ways to win with at most this many blocks."""
    question = solver_digest(), cells.hex(), lefties, blocks, most
    key = hashlib.sha256(json.dumps(question).encode()).hexdigest()[:20]
    if key not in known:
        known[key] = solver.search(cells, lefties=lefties).solutions(blocks, most)
    return known[key]


def write():
    lines = [f'"{key}": {json.dumps(answer)}' for key, answer in sorted(known.items())]
    PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
