"""Finds the line of a game's source that makes one of its globals."""

import ast
from contextlib import suppress
from pathlib import Path, PurePosixPath

from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode
from pocketbug.errors import UserError


def find(drive: Path, loaded: list[str], name: str) -> tuple[str, int] | None:
    """`name` is as a census gives it, such as game.table. `loaded` has the modules' files."""
    module, _, variable = name.partition(".")
    for path in (PurePosixPath(file.lstrip("/")) for file in loaded):
        if path.stem == module and path.parts[:1] == ("games",):
            file = str(path.with_suffix(".py"))
            # The drive may have lost or changed the source since the import.
            with suppress(OSError, KeyError, SyntaxError, ValueError, UserError):
                source = bytecode.as_source(layout.read_folder(drive))[file]
                if line := _last_assignment(ast.parse(source), variable):
                    return file, line
    return None


def _last_assignment(module: ast.Module, variable: str) -> int:
    lines = [
        node.lineno
        for statement in module.body
        if isinstance(statement, ast.Assign | ast.AnnAssign)
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id == variable
    ]
    return max(lines, default=0)
