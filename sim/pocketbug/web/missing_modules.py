"""Finds what a game imports that a board has and the page has not."""

import ast
from pathlib import Path

from pocketbug.circuitpython.board_modules import NOT_ON_MICROPYTHON
from pocketbug.drive.build import layout, packs
from pocketbug.errors import warn


def warn_of(game: Path) -> None:
    """Only a warning, since the game may catch the ImportError."""
    folder = packs.game_folder(game)
    for name in (path.relative_to(folder) for path in layout.walk(folder)):
        if name.suffix == ".py" and layout.is_for_board(name):
            for line, cause in found_in((folder / name).read_bytes()):
                warn(game / name, line, cause)


def found_in(source: bytes) -> list[tuple[int, str]]:
    return [
        (line, f"the page has no {module}, so this import fails there")
        for line, module in _imports(source)
        if module in NOT_ON_MICROPYTHON
    ]


def _imports(source: bytes) -> list[tuple[int, str]]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):  # MicroPython's compiler has accepted it.
        return []
    found = [(n.lineno, a.name) for n in nodes if isinstance(n, ast.Import) for a in n.names]
    found += [
        (n.lineno, n.module or "") for n in nodes if isinstance(n, ast.ImportFrom) and not n.level
    ]
    return sorted((line, name.partition(".")[0]) for line, name in found)
