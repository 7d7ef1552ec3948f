"""Makes `from console.api import *` bring the kit's names too.

They are loaded when a game asks for them by name, so a star alone leaves them out.
"""

import ast
import re
from functools import cache

from pocketbug import firmware
from pocketbug.drive.build import sources

_STAR = re.compile(rb"(?m)^from +console\.api +import *\*")


@cache
def _kit_names() -> set[str]:
    tree = ast.parse((firmware.FIRMWARE / "console" / "api.py").read_bytes())
    table = next(node for node in ast.walk(tree) if isinstance(node, ast.Dict))
    return set(ast.literal_eval(table))


def with_kit_names(source: bytes) -> bytes:
    """The names that the module uses are imported on the star's own line, so no line moves."""
    tree = sources.parse(source)
    star = next((node for node in tree.body if _is_star(node)), None)
    if not star:
        return source
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    own = {name for node in tree.body for name in _bound_by(node)}
    names = ", ".join(sorted((used - own) & _kit_names()))
    added = f"; from console.api import {names}".encode() if names else b""
    return _STAR.sub(lambda found: found[0] + added, source, count=1)


def _is_star(node: ast.stmt) -> bool:
    return ast.unparse(node) == "from console.api import *"


def _bound_by(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [alias.asname or alias.name for alias in node.names]
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]
