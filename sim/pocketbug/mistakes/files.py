"""Where a game's code and its other files do not agree."""

import ast
from collections.abc import Iterator
from pathlib import PurePosixPath

from pocketbug.formats import about
from pocketbug.mistakes.calls import arguments
from pocketbug.mistakes.kinds import Kinds
from pocketbug.mistakes.program import Mistake, Program, hint, mistake, string

# The parameter that names a file, by what is called.
_FILES = {"sheet": "name", "Sprite": "sheet", "TileMap": "source", "load_song": "name"}
_OTHER_PICTURES = (".jpg", ".jpeg", ".webp", ".svg", ".ase", ".aseprite", ".piskel", ".psd", ".xcf")


def find(program: Program, kinds: Kinds) -> Iterator[Mistake]:
    for call in program.all(ast.Call):
        if stub := kinds.function(call):
            wanted = _FILES.get(getattr(kinds.member(call.func), "name", ""))
            for parameter, value in (arguments(call, stub) or {}).items():
                if parameter.arg == wanted:
                    yield from _in_file_name(value, program)
    for node in program.all(ast.Attribute):
        if kinds.of(node.value) == "BaseGame" and kinds.member(node):
            yield from _in_setting(node, program)


def _in_file_name(node: ast.expr, program: Program) -> Iterator[Mistake]:
    name = string(node)
    if not name or "\n" in name or program.is_tried(node):
        return
    path = PurePosixPath(name)
    if path.suffix.lower() in _OTHER_PICTURES:
        yield mistake(node, "picture kind", name=name)
    elif str(path).lower() not in {file.lower() for file in program.files}:
        is_made = name in ("icon.bmp", "title.bmp") or ".." in path.parts
        alike = [file for file in program.files if PurePosixPath(file).stem == path.stem]
        advice = hint(alike[0], alike) if alike else hint(name, program.files)
        if not is_made:
            yield mistake(node, "no file", name=name, hint=advice)


def _in_setting(node: ast.Attribute, program: Program) -> Iterator[Mistake]:
    user = program.parent[node]
    if node.attr == "level" and "levels.py" not in program.files:
        yield mistake(node, "no levels")
    elif node.attr == "mode" and isinstance(user, ast.Compare) and isinstance(user.ops[0], ast.Eq):
        name, modes = string(user.comparators[0]), about.modes(program.about)
        if name and name not in modes and "levels.py" not in program.files:
            yield mistake(node, "no mode", name=name, text=", ".join(modes))
    elif node.attr == "options" and isinstance(user, ast.Subscript):
        name, known = string(user.slice), about.option_names(program.about)
        if name and name not in known:
            advice = hint(name, known)
            yield mistake(
                node, "misspelt option" if advice else "no option", name=name, hint=advice
            )
