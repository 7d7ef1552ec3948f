"""Reads the names out of the API's stubs and CircuitPython's."""

import ast
from collections.abc import Iterator
from functools import cache

from pocketbug.circuitpython import board_modules, missing_names
from pocketbug.drive.link import inputs
from pocketbug.drive.link.editing import walk

# Their objects may reach our code, so our code may be using their names.
_USED = (
    *board_modules.SHARED,
    *board_modules.GRAPHICS,
    *board_modules.DESKTOP_STANDINS,
    *("adafruit_bus_device", "audioio", "audiopwmio", "nvm", "usb_cdc"),
)


def declared(tree: ast.AST) -> Iterator[str]:
    """The classes, functions and attributes of a stub, however deep."""
    yield from at_top(tree)
    for node in getattr(tree, "body", ()):
        yield from declared(node)


def at_top(tree: ast.AST) -> Iterator[str]:
    for node in getattr(tree, "body", ()):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.AnnAssign):
            yield ast.unparse(node.target).rpartition(".")[2]
        elif isinstance(node, ast.ImportFrom):  # With an `as`, a stub passes a name on.
            yield from (alias.asname for alias in node.names if alias.asname)


def keywords(tree: ast.AST) -> Iterator[str]:
    for node in walk(tree):
        if isinstance(node, ast.arguments):
            yield from (argument.arg for argument in (*node.args, *node.kwonlyargs))


@cache
def api() -> dict[str, ast.Module]:
    """The API's stubs, by the names of their modules."""
    return {f"console.{path.stem}": ast.parse(path.read_bytes()) for path in inputs.api_stubs()}


@cache
def circuitpython(module: str) -> list[ast.Module]:
    folder = inputs.circuitpython_stubs() / f"{module}-stubs"
    return [ast.parse(path.read_bytes()) for path in sorted(folder.rglob("*.pyi"))]


def of_circuitpython(imported: set[str]) -> list[ast.Module]:
    """The stubs of the modules that our code may meet."""
    return [tree for module in sorted({*_USED, *imported}) for tree in circuitpython(module)]


def in_flash() -> list[str]:
    """Names that a PyBadge's interpreter has in its flash, where they take no heap.

    The names that the most builds of CircuitPython have come first.
    """
    tiers = [set(" ".join(board_modules.STANDARD.values()).split())]
    lacking = ("audiopwmio", *missing_names.SINCE)
    for modules in (
        board_modules.SHARED,
        _USED,
        board_modules.FROM_PIP + board_modules.NOT_SIMULATED,
    ):
        there = [module for module in modules if module not in lacking]
        trees = (tree for module in there for tree in circuitpython(module))
        tiers.append({*there, *(name for tree in trees for name in declared(tree))})
    later = {name.rpartition(".")[2] for name in missing_names.SINCE}
    names = (name for tier in tiers for name in sorted(sorted(tier - later), key=len))
    return list(dict.fromkeys(name for name in names if name[0] != "_"))
