"""What each file of a game's folder becomes on the drive."""

import ast
import re
from codecs import BOM_UTF8
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from pocketbug.drive.build import sources
from pocketbug.errors import UserError, warn
from pocketbug.formats import maps, sheets

# The pictures that the console looks for itself, by their names less the suffix.
_CONSOLE_PICTURES = {"icon": sheets.check_icon, "title": sheets.check_title}
_DATA = (".txt", ".json", ".csv")
_BLANK = re.compile(r"\{[^{}]*\}|%\d*[sd]")  # As in "tiles-{}.png" and "tiles-%d.png".


class GameFolder:
    """The files of a game that are meant for the board, by their paths within its folder."""

    def __init__(self, folder: Path, names: list[str]) -> None:
        self.folder = folder
        self.names = names

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def names_outright(self, name: str) -> bool:
        return name.lower() in self._strings

    def may_name(self, name: str) -> bool:
        """Whether its code could put this name together, or read it from a file."""
        file = name.lower().rpartition("/")[2]
        endings = (text.rpartition("/")[2] for text in self._strings if text.endswith(file[-4:]))
        patterns = [re.sub(r"^(?=[._-])", "*", _BLANK.sub("*", ending)) for ending in endings]
        return file.encode() in self._data or any(fnmatchcase(file, each) for each in patterns)

    @cached_property
    def map_arguments(self) -> set[str] | None:
        """The strings that it hands to TileMap. None if it makes no map."""
        calls = [
            node
            for node in self._nodes
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("TileMap")
        ]
        if not calls and not any(getattr(node, "name", "") == "TileMap" for node in self._nodes):
            return None
        given = [node for call in calls for node in call.args + [k.value for k in call.keywords]]
        return set(map(sources.template, given))

    @cached_property
    def _nodes(self) -> set[ast.AST]:
        trees = (sources.parse(self.read(name)) for name in self.names if name.endswith(".py"))
        return {node for tree in trees for node in ast.walk(tree)}

    @cached_property
    def _strings(self) -> set[str]:
        nodes = self._nodes
        parts = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
        return {text.lower() for text in map(sources.template, nodes - parts)}

    @cached_property
    def _data(self) -> bytes:
        return b"\n".join(self.read(name) for name in self.names if name.endswith(_DATA)).lower()


def _warn(path: Path, error: UserError, consequence: str = "") -> None:
    """A game loads whatever is wrong with a picture that it may never use."""
    warn(path, 0, str(error).removeprefix(f"{path}: ") + consequence)


def _unchanged(game: GameFolder, name: str) -> dict[str, bytes]:
    return {name: game.read(name)}


def _module(game: GameFolder, name: str) -> dict[str, bytes]:
    """A board would take an editor's byte order mark for part of the first word."""
    source = game.read(name).removeprefix(BOM_UTF8)
    # An empty one is there for the desktop's tools. A board needs none, and takes 20 ms to load it.
    return {name: source} if source or name != "__init__.py" else {}


def _bmp(game: GameFolder, name: str) -> dict[str, bytes]:
    data, stem = game.read(name), name.lower().removesuffix(".bmp")
    try:
        if stem in _CONSOLE_PICTURES and not game.names_outright(name):
            _CONSOLE_PICTURES[stem](data, game.folder / name)
        elif game.may_name(name):
            sheets.measure(data, game.folder / name)
    except UserError as error:
        _warn(game.folder / name, error)
    return {name: data}


def _png(game: GameFolder, name: str) -> dict[str, bytes]:
    """One that the game never names, such as a screenshot, stays off the drive."""
    path, stem = game.folder / name, name.lower().removesuffix(".png")
    found = {name + ".bmp": sheets.from_png(path)} if game.names_outright(name) else {}
    try:
        if not found and game.may_name(name):
            found[name + ".bmp"] = sheets.from_png(path)
        if stem in _CONSOLE_PICTURES and not game.names_outright(stem + ".bmp"):
            picture = sheets.from_png(path)
            _CONSOLE_PICTURES[stem](picture, path)
            found[stem + ".bmp"] = picture
    except UserError as error:
        if not found:
            _warn(path, error, "; it stays off the drive")
    return found


def _map(game: GameFolder, name: str) -> dict[str, bytes]:
    """The file may as well be other data, so its fault waits until the game loads it as a map."""
    if game.map_arguments is None or not game.may_name(name):
        return _unchanged(game, name)
    path = game.folder / name
    try:
        made = maps.convert(path)
    except UserError as error:
        if name in game.map_arguments:
            raise
        made = maps.refusal(name + str(error).removeprefix(str(path)))
    return ({} if name in game.map_arguments else _unchanged(game, name)) | {name + ".map": made}


_BY_SUFFIX: dict[str, Callable[[GameFolder, str], dict[str, bytes]]] = {
    ".py": _module,
    ".bmp": _bmp,
    ".png": _png,
    **dict.fromkeys(maps.SUFFIXES, _map),
}


def convert(folder: Path, names: list[str]) -> dict[str, bytes]:
    """What is made from another file wins over a file of that name: icon.png over icon.bmp."""
    game = GameFolder(folder, names)
    plain: dict[str, bytes] = {}
    made: dict[str, bytes] = {}
    for name in names:
        converter = _BY_SUFFIX.get(Path(name).suffix.lower(), _unchanged)
        for target, data in converter(game, name).items():
            (plain if target == name else made)[target] = data
    return plain | made
