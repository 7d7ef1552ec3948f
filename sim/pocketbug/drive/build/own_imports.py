"""Lets a game write `import rules` for a rules.py beside it, as one would on a computer.

On the drive a game is a package, so such an import is made relative. Every line keeps its number.
"""

import ast
from pathlib import PurePosixPath

from pocketbug.circuitpython import board_modules
from pocketbug.drive.build import sources
from pocketbug.drive.build.game_folder import GameFolder


def made_relative(source: bytes, name: str, game: GameFolder) -> bytes:
    tops = {PurePosixPath(file).parts[0] for file in game.names if file.endswith(".py")}
    own = {module for top in tops if not _is_the_boards(module := top.removesuffix(".py"))}
    if not any(module.encode() in source for module in own):
        return source
    dots = "." * len(PurePosixPath(name).parts)
    lines = source.splitlines(keepends=True)
    imports = [
        n for n in ast.walk(sources.parse(source)) if isinstance(n, ast.Import | ast.ImportFrom)
    ]
    for node in sorted(imports, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        if text := _relative(node, own, dots):
            first, last = node.lineno - 1, (node.end_lineno or 0) - 1
            before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
            lines[first : last + 1] = [before + text.encode() + after + b"\n" * (last - first)]
    return b"".join(lines)


def _relative(node: ast.Import | ast.ImportFrom, own: set[str], dots: str) -> str:
    """The statement as it should be, or "" if it is right."""
    if isinstance(node, ast.ImportFrom):
        if node.level or (node.module or "").partition(".")[0] not in own:
            return ""
        return ast.unparse(ast.ImportFrom(node.module, node.names, len(dots)))
    if not any(alias.name.partition(".")[0] in own for alias in node.names):
        return ""
    return "; ".join(_one(alias, own, dots) for alias in node.names)


def _one(alias: ast.alias, own: set[str], dots: str) -> str:
    top = alias.name.partition(".")[0]
    if top not in own:
        return "import " + ast.unparse(alias)
    package, _, module = alias.name.rpartition(".")
    if package and not alias.asname:  # That loads the module, and binds only the top's name.
        return f"from {dots}{package} import {module} as {top}; from {dots} import {top}"
    return f"from {dots}{package} import {ast.unparse(ast.alias(module, alias.asname))}"


def _is_the_boards(module: str) -> bool:
    """A game with a random.py of its own still means the board's by `import random`."""
    return (
        module in ("console", "games")
        or module.startswith("adafruit_")
        or board_modules.has(module)
    )
