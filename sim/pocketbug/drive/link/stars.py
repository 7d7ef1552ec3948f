"""Spells out `from console.api import *`, with which a board misses the names that load late."""

import ast
import re

from pocketbug.drive.link.names import stubs
from pocketbug.drive.link.program import BadSource, parse

_STAR = re.compile(rb"console\.api[\s\\]+import[\s\\]*\*")


def expanded(game: dict[str, bytes]) -> dict[str, bytes]:
    """A game's files, with the API's names that any of them uses in the place of each star."""
    sources = {name: data for name, data in game.items() if name.endswith(".py")}
    starred = [name for name, data in sources.items() if _STAR.search(data)]
    if not starred:
        return game
    try:
        trees = {name: parse(name, data).tree for name, data in sources.items()}
    except BadSource:
        return game  # The compiler will say what is wrong.
    used = {name for tree in trees.values() for name in _used(tree)}
    wanted = used & _offered()
    return game | {name: _with_names(sources[name], trees[name], wanted) for name in starred}


def renewed(sources: dict[str, bytes]) -> dict[str, bytes]:
    """The sources of a drive's games that still have a star, with the star spelled out."""
    games = {found[0] for name in sources if (found := re.match("games/[^/]+/", name))}
    new: dict[str, bytes] = {}
    for game in sorted(games):
        new |= expanded({name: data for name, data in sources.items() if name.startswith(game)})
    return {name: data for name, data in new.items() if data != sources[name]}


def _offered() -> set[str]:
    return {name for name in stubs.at_top(stubs.api()["console.api"]) if name[0] != "_"}


def _used(tree: ast.Module) -> set[str]:
    """One of the game's modules may pass the names on to another."""
    nodes = list(ast.walk(tree))
    imported = {n.asname or n.name for n in nodes if isinstance(n, ast.alias)}
    used = {n.name for n in nodes if isinstance(n, ast.alias)}
    used |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    attributes = (node for node in nodes if isinstance(node, ast.Attribute))
    return used | {node.attr for node in attributes if getattr(node.value, "id", "") in imported}


def _with_names(source: bytes, tree: ast.Module, wanted: set[str]) -> bytes:
    """Every line stays where it was, and a string that only looks like an import is left alone."""
    own = {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    names = ", ".join(sorted(wanted - own) or ["BaseGame"]).encode()
    lines = source.splitlines(keepends=True)
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module == "console.api":
            star = node.names[0]
            if star.name == "*":
                before, _, after = lines[star.lineno - 1].partition(b"*")
                lines[star.lineno - 1] = before + b" " * (before[-1:] != b" ") + names + after
    return b"".join(lines)
