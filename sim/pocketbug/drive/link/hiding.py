"""Hides the inherited private names where the source runs unlinked, on the desktop engine."""

import ast
from collections.abc import Callable, Collection
from typing import Any

MARK = "~"  # No name in a source can end with it.
_FIELDS = {ast.Name: "id", ast.Attribute: "attr", ast.arg: "arg", ast.keyword: "arg"}


def private(thing: object, name: str) -> Any:
    """One of the hidden attributes, for the simulator's own use. None if it is not there."""
    return getattr(thing, name + MARK, None)


def hide(tree: ast.Module, names: Collection[str], is_module: Callable[[str], bool]) -> None:
    """Mark these names wherever they stand, except as the name of a module that is imported."""

    def marked(name: str) -> str:
        return name + MARK if name in names else name

    for node in ast.walk(tree):
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = list(map(marked, node.names))
        elif isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                if (alias.asname or alias.name) in names or alias.name in names:
                    alias.asname = marked(alias.asname or alias.name)
                    if isinstance(node, ast.ImportFrom):
                        path = "." * node.level + f"{node.module}." * bool(node.module)
                        is_file = is_module(path + alias.name)
                        alias.name = alias.name if is_file else marked(alias.name)
        elif not isinstance(node, ast.alias):
            field = _FIELDS.get(type(node), "name")
            if getattr(node, field, None) in names:
                setattr(node, field, getattr(node, field) + MARK)
