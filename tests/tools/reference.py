"""Fills the tables of docs/reference from the stubs: python -m tests.tools.reference

A page has `<!-- api: NAMES -->`, and the table follows, up to the next empty line. A name is a
function, a variable, `Class.member`, `Class.*` for its members, or `Class` for it and those.
"""

import ast
import re
from itertools import pairwise

from pocketbug import firmware

STUBS = firmware.ROOT / "sim/pocketbug/templates/common/typings/console"
PAGES = firmware.ROOT / "docs" / "reference"
TABLE = re.compile(r"(?m)^<!-- api: (.*) -->\n(?:\|.*\n)*")


def _signature(name, function):
    for parameter in ast.walk(function.args):
        if isinstance(parameter, ast.arg):
            parameter.annotation = None
    words = re.sub(r"^self(, )?|, /$", "", ast.unparse(function.args))
    return f"{name}({words})".replace("'", '"').replace("colors.", "")


def _members(body, owner=""):
    for node, following in pairwise([*body, None]):
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_"):
            shown = node.name if node.decorator_list else _signature(node.name, node)
            yield owner + node.name, shown, ast.get_docstring(node)
        elif isinstance(node, ast.AnnAssign):
            text = following.value.value if isinstance(following, ast.Expr) else None
            yield owner + node.target.id, node.target.id, text
        elif isinstance(node, ast.ClassDef):
            made = [each for each in node.body if getattr(each, "name", "") == "__init__"]
            if not node.name.startswith("_"):
                shown = _signature(node.name, made[0]) if made else node.name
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


def filled(page):
    known = entries("api.pyi", "level.pyi")

    def table(found):
        rows = [known[name] for name in named(found[1], known)]
        cells = [(shown, " ".join(text.split()).replace("|", "\\|")) for shown, text in rows]
        body = "".join(f"| `{shown}` | {text} |\n" for shown, text in cells)
        return f"<!-- api: {found[1]} -->\n| name | meaning |\n|---|---|\n{body}"

    return TABLE.sub(table, page)


if __name__ == "__main__":
    for path in PAGES.glob("*.md"):
        path.write_text(filled(path.read_text("utf-8")), encoding="utf-8")
