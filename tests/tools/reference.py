"""Fills the lists of docs/reference from the stubs: python -m tests.tools.reference

A page has `<!-- api: NAMES -->`, and the list follows, up to the next empty line. A name is a
function, a variable, `Class.member`, `Class.*` for its members, or `Class` for it and those.
"""

import ast
import re
from itertools import pairwise

from pocketbug import firmware

STUBS = firmware.ROOT / "sim/pocketbug/templates/common/typings/console"
PAGES = firmware.ROOT / "docs" / "reference"
LIST = re.compile(r"(?m)^<!-- api: (.*) -->\n(?:- .*\n)*")


def signature(name, function):
    for parameter in ast.walk(function.args):
        if isinstance(parameter, ast.arg):
            parameter.annotation = None
    words = re.sub(r"^self(, )?|, /$", "", ast.unparse(function.args))
    return f"{name}({words})".replace("'", '"').replace("colors.", "")


def _members(body, owner=""):
    for node, following in pairwise([*body, None]):
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            shown = node.name if node.decorator_list else signature(node.name, node)
            yield owner + node.name, shown, ast.get_docstring(node)
        elif isinstance(node, ast.AnnAssign):
            text = following.value.value if isinstance(following, ast.Expr) else None
            yield owner + node.target.id, node.target.id, text
        elif isinstance(node, ast.ClassDef):
            made = [each for each in node.body if getattr(each, "name", "") == "__init__"]
            if not node.name.startswith("_"):
                shown = signature(node.name, made[0]) if made else node.name
                yield node.name, shown, ast.get_docstring(node)
            yield from _members(node.body, node.name + ".")


def entries(*files):
    """Each public name's signature and docstring."""
    trees = [ast.parse((STUBS / file).read_text("utf-8")) for file in files]
    return {name: rest for tree in trees for name, *rest in _members(tree.body)}


def named(words, known):
    for word in words.split():
        owner = word.removesuffix("*").removesuffix(".")
        found = [name for name in known if name == word or name.startswith(owner + ".")]
        if not found:
            raise KeyError(f"the stubs have no {word}")
        yield from found


def _as_written(name, shown, text):
    """A method that a game defines, a name that it uses on itself, or another class's member."""
    owner = name.rpartition(".")[0]
    if owner not in ("Scene", "BaseGame"):
        return "." * bool(owner) + shown
    if text.startswith("Called"):
        return "def " + shown.replace("(", "(self, ", 1).replace(", )", ")")
    return "self." + shown


def filled(page):
    known = entries("api.pyi", "level.pyi")

    def listed(found):
        names = list(named(found[1], known))
        rows = [(_as_written(name, *known[name]), known[name][1]) for name in names]
        lines = "".join(f"- `{shown}`: {' '.join(text.split())}\n" for shown, text in rows)
        return f"<!-- api: {found[1]} -->\n{lines}"

    return LIST.sub(listed, page)


if __name__ == "__main__":
    for path in PAGES.glob("*.md"):
        path.write_text(filled(path.read_text("utf-8")), encoding="utf-8")
