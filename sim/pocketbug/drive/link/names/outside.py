"""What code that is not linked asks of the program: games, code.py, boot.py, board profiles."""

import ast
from dataclasses import dataclass, field

from pocketbug.drive.link.editing import walk
from pocketbug.drive.link.names import strings, stubs
from pocketbug.drive.link.program import BadSource, Program, parse


@dataclass
class Outside:
    names: set[str] = field(default_factory=set)
    assigned: set[str] = field(default_factory=set)  # The attributes that it changes.
    modules: set[str] = field(default_factory=set)


def of_games() -> Outside:
    """All that the API's stubs show."""
    trees = stubs.api().values()
    names = {name for tree in trees for name in (*stubs.declared(tree), *stubs.keywords(tree))}
    return Outside(names, set(), set(stubs.api()))


def of_files(sources: dict[str, bytes], program: Program) -> Outside:
    found = Outside()
    for path, source in sources.items():
        try:
            tree = parse(path, source).tree
        except BadSource:
            continue  # Whoever compiles or runs it will say so.
        texts = set(strings.mentioned(tree))
        found.names |= texts
        found.modules |= {text for text in texts if "." in text}
        for node in walk(tree):
            if isinstance(node, ast.Attribute):
                found.names.add(node.attr)
                found.assigned.update([node.attr] * isinstance(node.ctx, ast.Store))
            elif isinstance(node, ast.keyword | ast.FunctionDef):
                found.names.add(node.name if isinstance(node, ast.FunctionDef) else str(node.arg))
            elif isinstance(node, ast.Import):
                found.modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found.names |= {alias.name for alias in node.names}
                found.modules |= {
                    str(node.module),
                    *(f"{node.module}.{a.name}" for a in node.names),
                }
    found.modules &= program.keys()
    return found
