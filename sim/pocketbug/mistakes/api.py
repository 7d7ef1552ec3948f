"""The game API as its stubs describe it."""

import ast
from functools import cache
from pathlib import Path

_STUBS = Path(__file__).parents[1] / "templates" / "common" / "typings" / "console"

Member = ast.FunctionDef | ast.ClassDef | ast.expr  # The last is a variable's annotation.


def _members(body: list[ast.stmt]) -> dict[str, Member]:
    found: dict[str, Member] = {}
    for node in body:
        if isinstance(node, ast.FunctionDef) and node.decorator_list and node.returns:
            found[node.name] = node.returns  # A property.
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            found[node.name] = node
        elif isinstance(node, ast.AnnAssign):
            found[ast.unparse(node.target)] = node.annotation
    return found


@cache
def _module(name: str) -> dict[str, Member]:
    return _members(ast.parse((_STUBS / f"{name}.pyi").read_bytes()).body)


@cache
def exports() -> dict[str, Member]:
    public = {name: member for name, member in _module("api").items() if name[0] != "_"}
    return public | {"colors": ast.Name("colors")}


@cache
def members(kind: str) -> dict[str, Member]:
    """The members of a class of the API, with those that it inherits. Other kinds have none."""
    if kind == "colors":
        return _module(kind)
    node, found = _module("api").get(kind), dict[str, Member]()
    if isinstance(node, ast.ClassDef):
        for base in node.bases:
            found |= members(ast.unparse(base))
        found |= _members(node.body)
    return found


def kind_of(annotation: ast.expr | None) -> str:
    """Such as int, Sprite or list[Hitbox]; or "" if it may be several things."""
    text = ast.unparse(annotation).removesuffix(" | None") if annotation else ""
    text = text[6:-1] if text.startswith("Final[") else text
    if text.startswith("Callable["):
        return "function"
    is_known = text in ("int", "str", "colors") or text.startswith("list[") or members(text)
    return text if is_known else ""


def is_drawing(kind: str) -> bool:
    return "set_visible" in members(kind)


def parameters(function: ast.FunctionDef) -> list[ast.arg]:
    """Those that may be given by position, without self."""
    return [each for each in function.args.posonlyargs + function.args.args if each.arg != "self"]


def usage(function: ast.FunctionDef) -> str:
    """Its parameters, as a message shows them."""
    rest = [f"*{function.args.vararg.arg}"] if function.args.vararg else []
    return ", ".join([each.arg for each in parameters(function)] + rest)
