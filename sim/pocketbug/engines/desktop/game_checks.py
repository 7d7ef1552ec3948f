"""Warns a game's author of what the console lets pass, having no room to check it."""

import ast
from collections.abc import Iterator

from pocketbug.engines.desktop import notices

# As in docs/api.md. The list never grows.
RESERVED = (
    "build deliver_posted deliver_press deliver_release folder layers let_go on_covered pass_time"
    " screen stale tasks _held _is_over _posted _session"
).split()


def warn_of_reserved_names(tree: ast.Module, file: str) -> None:
    for game in _game_classes(tree):
        for line, name in _defined(game):
            if name in RESERVED:
                cause = f"the console keeps the name {name} of a game for itself; choose another"
                notices.warn(file, line, cause)


def _game_classes(tree: ast.Module) -> list[ast.ClassDef]:
    """With those that they inherit from, as far as this file has them."""
    classes = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    bases = {name: [ast.unparse(base) for base in node.bases] for name, node in classes.items()}
    found = [n for n in classes if n == "Game" or any(b.endswith("BaseGame") for b in bases[n])]
    for name in found:
        found += [base for base in bases[name] if base in classes and base not in found]
    return [classes[name] for name in found]


def _defined(game: ast.ClassDef) -> Iterator[tuple[int, str]]:
    for member in game.body:
        if isinstance(member, ast.FunctionDef):
            yield member.lineno, member.name
        for node in ast.walk(member) if not isinstance(member, ast.ClassDef) else ():
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                if ast.unparse(node.value) == "self":
                    yield node.lineno, node.attr
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):  # noqa: SIM102
                if not isinstance(member, ast.FunctionDef):
                    yield node.lineno, node.id
