"""Runs every check of the source on a game."""

import ast
from collections.abc import Collection
from functools import cache
from pathlib import Path

from pocketbug.circuitpython import syntax
from pocketbug.errors import warn
from pocketbug.mistakes import calls, files, methods, names, statements
from pocketbug.mistakes.kinds import Kinds
from pocketbug.mistakes.program import Program


def warn_of(folder: Path, for_board: Collection[str], about: str) -> None:
    """`for_board` names the folder's files that go on the drive."""
    sources = {name: (folder / name).read_bytes() for name in for_board if name.endswith(".py")}
    _warn_once(folder, tuple(sources.items()), tuple(for_board), about)


@cache  # A command may lay the same game out several times.
def _warn_once(
    folder: Path, sources: tuple[tuple[str, bytes], ...], for_board: tuple[str, ...], about: str
) -> None:
    for file, line, text in find(dict(sources), for_board, about):
        warn(folder / file, line, text)


def find(
    sources: dict[str, bytes], for_board: Collection[str], about: str
) -> list[tuple[str, int, str]]:
    """Each mistake's file, line and message. One that is repeated is given once for each file."""
    try:
        modules = {name: syntax.parse(source, name) for name, source in sources.items()}
        program = Program(modules, for_board, about)
        kinds = Kinds(program)
        checks = (methods, names, calls, statements, files)
        found = [each for check in checks for each in check.find(program, kinds)]
    except (SyntaxError, ValueError, RecursionError):
        return []  # Source that cannot be parsed is the compiler's to report.
    lines: dict[tuple[str, str], int] = {}
    for node, text in sorted(found, key=lambda each: _line(each.node)):
        lines.setdefault((program.file_of[node], text), _line(node))
    return sorted((file, line, text) for (file, text), line in lines.items())


def _line(node: ast.AST) -> int:
    return getattr(node, "lineno", 1)
