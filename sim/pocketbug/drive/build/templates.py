"""The files of a new game, which `pocketbug new` and the studio make from a template."""

import re
import sys
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

from pocketbug import firmware
from pocketbug.drive.build import layout

NAMES = ("dodge", "platformer", "puzzle", "adventure", "shooter")
FOLDER = Path(__file__).parents[2] / "templates"
COURSE = firmware.ROOT / "docs" / "making" / "course"

_OWN_IMPORT = re.compile(rb"(?m)^from \.(\w+ import .*)$")
_BOTH_IMPORTS = rb"""if TYPE_CHECKING:  # To mypy, a folder of this name is no package.
    from \1
else:
    from .\1"""


def steps() -> dict[int, Path]:
    """The folders of the course by their numbers, in order."""
    folders = (path.parent for path in COURSE.glob("[0-9]*-*/game.py"))
    return dict(sorted((int(folder.name.partition("-")[0]), folder) for folder in folders))


def common_files() -> dict[str, bytes]:
    """What every new game gets, for editors and type checkers."""
    return layout.read_folder(FOLDER / "common")


def named(folder: Path, name: str) -> dict[str, bytes]:
    """The game in that folder, under a name of its own."""
    files = layout.read_folder(folder)
    title = name.replace("_", " ").replace("-", " ").capitalize()
    files["about.txt"] = re.sub(rb"(?m)^title: .*", f"title: {title}".encode(), files["about.txt"])
    for file in (file for file in files if file.startswith("levels")):
        files[file] = re.sub(rb'(game(: | = "))\w+', rb"\g<1>" + name.lower().encode(), files[file])
    test = files.pop("test_game.py", b"")
    if name.isidentifier() and name not in taken_names():
        files["__init__.py"] = b""
    else:
        test = _OWN_IMPORT.sub(rb"from \1", test)
        files["game.py"] = _with_both_imports(files["game.py"])
    return files | ({f"test_{name.replace('-', '_')}.py": test} if test else {})


@cache
def taken_names() -> set[str]:
    """These cannot be packages to pytest and mypy, which need one for `from .rules import`."""
    return {"console", "games", "micropython", *sys.stdlib_module_names, *packages_distributions()}


def _with_both_imports(source: bytes) -> bytes:
    if not (found := _OWN_IMPORT.search(source)):
        return source
    rest = source[found.end() :].replace(b"\nTYPE_CHECKING = False", b"", 1)
    return source[: found.start()] + b"TYPE_CHECKING = False\n" + found.expand(_BOTH_IMPORTS) + rest
