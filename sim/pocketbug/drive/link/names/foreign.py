"""The names that belong to Python, to CircuitPython and to the libraries that our code imports."""

import array
import ast
import builtins
import collections
import io
import keyword
import re
import time
import types
from collections.abc import Iterator
from dataclasses import dataclass

from pocketbug.circuitpython import missing_names
from pocketbug.drive.link.editing import walk
from pocketbug.drive.link.names import stubs
from pocketbug.drive.link.program import Program, module_name, parse, statements

_TYPES = (
    *(array.array, bytearray, bytes, collections.deque, collections.OrderedDict, float, int),
    *(io.BytesIO, io.StringIO, io.TextIOBase, list, memoryview, OSError, property, range),
    *(re.Match, re.Pattern, set, slice, StopIteration, str, time.struct_time, tuple),
    types.GeneratorType,
)
PYTHON = {name for kind in _TYPES for name in dir(kind) if not re.match("_[a-z]", name)}
PYTHON |= {"self", *keyword.kwlist}
BUILTINS = {*dir(builtins), "const", "execfile", "micropython"}
# Every interpreter has these names, and never asks an object for one of them unless told to.
# The compiler knows `range` and `super` by sight, and the last five come from CPython's `site`.
HARMLESS = {name for name in (*dir(builtins), *dir(str), *dir(set)) if name.islower()} - {
    *missing_names.BUILTINS,
    *missing_names.METHODS,
    *dir(dict),
    *dir(list),
    *("range", "super", "copyright", "credits", "exit", "license", "quit"),
}


@dataclass
class Foreign:
    members: set[str]
    inherited: set[str]  # What our objects may have, or be asked for, without our saying so.


def foreign(program: Program, libraries: dict[str, bytes]) -> Foreign:
    imported = {name for module in program.values() for name in _imports(module.tree)}
    theirs = stubs.of_circuitpython({name.partition(".")[0] for name in imported})
    called = {name for tree in _libraries(imported, libraries) for name in _public_names(tree)}
    members = PYTHON | called | {name for tree in theirs for name in stubs.declared(tree)}
    functions = members | BUILTINS
    bases = set()
    for module in program.values():
        members.update(_used_directly(module.tree, program, functions))
        classes = (node for node in statements(module.tree) if isinstance(node, ast.ClassDef))
        bases |= {ast.unparse(base).split(".")[-1] for node in classes for base in node.bases}
    extended = (n for tree in theirs for n in tree.body if getattr(n, "name", "") in bases)
    inherited = {name for node in extended for name in stubs.declared(node)}
    inherited |= {name for base in bases & BUILTINS for name in dir(getattr(builtins, base, None))}
    return Foreign(members, inherited | called | (PYTHON | BUILTINS) - HARMLESS)


def _imports(tree: ast.Module) -> Iterator[str]:
    for node in statements(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _libraries(imported: set[str], libraries: dict[str, bytes]) -> Iterator[ast.Module]:
    paths = {module_name(path.removeprefix("lib/")): path for path in libraries}
    wanted = sorted(imported)
    for name in wanted:
        if path := paths.pop(name, None):
            tree = parse(path, libraries[path]).tree
            wanted += [name.rpartition(".")[0], *_imports(tree)]
            yield tree


def _public_names(tree: ast.Module) -> Iterator[str]:
    """What a library may ask of our objects, and what we may ask of its own."""
    for node in walk(tree):
        name = getattr(node, "attr", None) or getattr(node, "name", None)
        if isinstance(node, ast.keyword):
            name = node.arg
        elif isinstance(node, ast.Constant):
            name = node.value
        if isinstance(name, str) and name.isidentifier() and name[0] != "_":
            yield name


def _used_directly(tree: ast.Module, program: Program, functions: set[str]) -> Iterator[str]:
    """Names such as `board.DISPLAY`, which is in no stub, and `key` in `sorted(x, key=len)`."""
    imported = {
        alias.asname
        for node in statements(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        if (getattr(node, "module", None) or alias.name).partition(".")[0] not in program
    }
    for node in walk(tree):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in imported:
            yield node.attr
        elif isinstance(node, ast.Call) and node.keywords:
            called = ast.unparse(node.func).split(".")
            if called[0] in imported or called[-1] in functions or called[-1] == "__init__":
                yield from (each.arg for each in node.keywords if each.arg)
