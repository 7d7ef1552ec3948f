"""Names that the program reaches through strings, which renaming cannot follow."""

import ast
import re
from collections.abc import Iterator

from pocketbug.drive.link.editing import walk
from pocketbug.drive.link.program import Module, statements

_BY_NAME = ("getattr", "setattr", "hasattr", "delattr")
_UNFOLLOWABLE = ("__dict__", "dir", "eval", "exec", "globals", "locals", "vars")
# These functions pass on a name that their caller writes out, or that another program asks for.
_FORWARDERS = ("load", "unload", "__getattr__")
_WORD = re.compile(r"[^\W\d]\w*")


def mentioned(tree: ast.Module) -> Iterator[str]:
    """The strings that may be names or modules: whole ones, and the fields of a namedtuple."""
    for node in walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.Call) and _called(node) in ("namedtuple", "format"):
            for text in walk(node):
                if isinstance(text, ast.Constant) and isinstance(text.value, str):
                    yield from _WORD.findall(text.value)


def loaded_modules(tree: ast.Module) -> Iterator[object]:
    """The modules that are loaded by name, such as "game" in `cartridge.load("game", "Game")`."""
    for node in walk(tree):
        if isinstance(node, ast.Call) and _called(node) == "load" and len(node.args) > 1:
            yield getattr(node.args[0], "value", None)


def check(module: Module, hidden: set[str]) -> None:
    """Refuse a name that is renamed in spite of its string, and one that is not written out."""
    forwarded: set[ast.AST] = set()
    for function in statements(module.tree):
        if isinstance(function, ast.FunctionDef) and function.name in _FORWARDERS:
            forwarded |= {node for node in walk(function) if isinstance(node, ast.Name)}
    for node in walk(module.tree):
        if isinstance(node, ast.Attribute) and node.attr == "__dict__":
            raise module.error(node, "__dict__ gives names as strings, and the linker renames them")
        if not isinstance(node, ast.Call):
            continue
        called, is_plain = _called(node), isinstance(node.func, ast.Name)
        if is_plain and called in _UNFOLLOWABLE:
            raise module.error(node, f"{called}() uses names as strings; the linker renames them")
        if len(node.args) > 1 and (called in _BY_NAME if is_plain else _is_loader(node)):
            name = node.args[1]
            if isinstance(name, ast.Constant) and name.value in hidden:
                cause = f"{name.value!s} is used by string, but subclasses inherit it"
                raise module.error(node, cause + ", so the linker renames it")
            if not isinstance(name, ast.Constant) and name not in forwarded:
                cause = f"the linker may rename what {ast.unparse(name)} names"
                raise module.error(node, cause + f"; give {called}() the name as one string")


def _called(node: ast.Call) -> str:
    return str(getattr(node.func, "id", "") or getattr(node.func, "attr", ""))


def _is_loader(node: ast.Call) -> bool:
    """Whether it is a call of `loader.load(module, name)`, or of a cartridge's `load`."""
    owner = ast.unparse(getattr(node.func, "value", node.func)).rpartition(".")[2].lstrip("_")
    return _called(node) == "load" and owner in ("loader", "cartridge", "game")
