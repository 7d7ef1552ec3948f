"""Start a game of your own."""

import argparse
import re
import shlex
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

from pocketbug import firmware
from pocketbug.drive.build import layout
from pocketbug.errors import UserError

TEMPLATES = ("dodge", "platformer", "puzzle", "adventure", "shooter")

_FOLDER = Path(__file__).parents[1] / "templates"
_OWN_IMPORT = re.compile(rb"(?m)^from \.(\w+ import .*)$")
_BOTH_IMPORTS = rb"""if TYPE_CHECKING:  # To mypy, a folder of this name is no package.
    from \1
else:
    from .\1"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="NAME", type=Path)
    note = "the game to start from; dodge unless told"
    parser.add_argument("--template", type=str.lower, choices=TEMPLATES, default="dodge", help=note)


def main(options: argparse.Namespace) -> int:
    folder: Path = options.folder
    if folder.name.lower() in firmware.game_ids():
        raise UserError(f"{folder.name} is a built-in game's name; choose another")
    if folder.exists():
        raise UserError(f"{folder} exists already; choose another name")
    if not layout.GAME_NAME.fullmatch(folder.name):
        raise UserError(f"{folder.name}: begin with a letter, and use up to 24 of A-Z 0-9 - _")
    layout.write(_files(options.template, folder.name), folder)
    path = shlex.quote(folder.as_posix())
    print(
        f"Made {folder}. Try:\n  pocketbug play {path}\n  pytest {path}\n  pocketbug bench {path}"
    )
    return 0


def _files(template: str, name: str) -> dict[str, bytes]:
    files = layout.read_folder(_FOLDER / "common") | layout.read_folder(_FOLDER / template)
    title = name.replace("_", " ").replace("-", " ").capitalize()
    files["about.txt"] = re.sub(rb"(?m)^title: .*", f"title: {title}".encode(), files["about.txt"])
    for file in (file for file in files if file.startswith("levels")):
        files[file] = re.sub(rb'(game(: | = "))\w+', rb"\g<1>" + name.lower().encode(), files[file])
    test = files.pop("test_game.py")
    if _can_be_package(name):
        files["__init__.py"] = b""
    else:
        test = _OWN_IMPORT.sub(rb"from \1", test)
        files["game.py"] = _with_both_imports(files["game.py"])
    return files | {f"test_{name.replace('-', '_')}.py": test}


def _can_be_package(name: str) -> bool:
    """To pytest and mypy, which need one for `from .rules import`. A board takes any name."""
    taken = {"console", "games", "micropython", *sys.stdlib_module_names, *packages_distributions()}
    return name.isidentifier() and name not in taken


def _with_both_imports(source: bytes) -> bytes:
    if not (found := _OWN_IMPORT.search(source)):
        return source
    rest = source[found.end() :].replace(b"\nTYPE_CHECKING = False", b"", 1)
    return source[: found.start()] + b"TYPE_CHECKING = False\n" + found.expand(_BOTH_IMPORTS) + rest
