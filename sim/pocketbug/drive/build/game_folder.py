"""A game's files, and which of them its code names."""

import ast
import re
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from pocketbug.drive.build import sources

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
        is_imported = any(getattr(node, "name", "") == "TileMap" for node in self._nodes)
        return self._arguments("TileMap") or (set() if is_imported else None)

    @cached_property
    def sheet_arguments(self) -> set[str]:
        return {name.lower() for name in self._arguments(".sheet")}

    def reads_itself(self, name: str) -> bool:
        """Whether its code may read a picture by itself, so that it need not be a sheet."""
        file = name.rpartition("/")[2]
        used = {getattr(node, "attr", "") or getattr(node, "id", "") for node in self._nodes}
        return "OnDiskBitmap" in used or any(
            each.endswith(file) for each in self._arguments("open")
        )

    def _arguments(self, function: str) -> set[str]:
        calls = [
            node
            for node in self._nodes
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(function)
        ]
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
