"""What the code editor offers and explains: the API's stubs, as plain data."""

import ast
import copy
from itertools import pairwise

from pocketbug.drive.link.names import stubs
from pocketbug.mistakes import api
from pocketbug.mistakes.messages import HOOKS

Entries = dict[str, dict[str, object]]


def entries() -> dict[str, Entries]:
    """By what has them: a class, `colors`, or "" for console.api itself."""
    trees = stubs.api()
    top = trees["console.api"].body
    found = {"": _entries(top), "colors": _entries(trees["console.colors"].body)}
    found[""]["colors"] = _entry("namespace", "colors", trees["console.colors"], "colors")
    for kind in (node for node in top if isinstance(node, ast.ClassDef)):
        inherited = (found.get(ast.unparse(base), {}) for base in kind.bases)
        found[kind.name] = {name: entry for each in inherited for name, entry in each.items()}
        found[kind.name] |= _entries(kind.body)
    for hook in HOOKS:
        found["BaseGame"][hook] = found["BaseGame"][hook] | {"isHook": True}
    return found


def _entries(body: list[ast.stmt]) -> Entries:
    found: Entries = {}
    for node, following in pairwise([*body, ast.Pass()]):
        if isinstance(node, ast.ClassDef):
            usage = _usage(node.name, api.members(node.name).get("__init__"))
            found[node.name] = _entry("class", usage, node, node.name)
        elif isinstance(node, ast.FunctionDef):
            kind = "property" if node.decorator_list else "function"
            usage = node.name if node.decorator_list else _usage(node.name, node)
            found[node.name] = _entry(kind, usage, node, api.kind_of(node.returns))
        elif isinstance(node, ast.AnnAssign):
            name, holder = ast.unparse(node.target), ast.Module([following], [])
            kind = "constant" if name.isupper() else "property"
            found[name] = _entry(kind, name, holder, api.kind_of(node.annotation))
    return {name: entry for name, entry in found.items() if name[0] != "_"}


def _entry(
    kind: str, usage: str, holder: ast.Module | ast.ClassDef | ast.FunctionDef, gives: str
) -> dict[str, object]:
    text = " ".join((ast.get_docstring(holder) or "").split())
    return {"kind": kind, "usage": usage, "text": text, "gives": gives}


def _usage(name: str, function: object) -> str:
    """With its defaults, and without the types, which a beginner does not write."""
    if not isinstance(function, ast.FunctionDef):
        return name
    plain = copy.deepcopy(function.args)
    plain.posonlyargs, plain.args = [], [ast.arg(each.arg) for each in api.parameters(function)]
    for each in filter(None, [plain.vararg, *plain.kwonlyargs]):
        each.annotation = None
    return f"{name}({ast.unparse(plain)})"
