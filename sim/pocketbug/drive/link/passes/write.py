"""Turns a tree back into text for the compiler, and says where each line came from."""

import ast

from pocketbug.drive.link.editing import replace_expressions
from pocketbug.drive.link.program import Origin, blocks, origin, statements


def write(tree: ast.Module) -> tuple[str, list[Origin | None]]:
    """The text, and an origin for each of its lines."""
    for node in (tree, *statements(tree)):
        _fill_empty_blocks(node)
        for block in blocks(node):
            block[:] = _with_joined_imports(block)
    replace_expressions(tree, _as_format_call)
    text = unparse(tree) + "\n"
    pairs = zip(statements(ast.parse(text)), statements(tree), strict=True)
    starts = {written.lineno: origin(node) for written, node in pairs}
    origins: list[Origin | None] = []
    for line in range(1, text.count("\n") + 1):
        origins.append(starts.get(line) or (origins[-1] if origins else None))
    return text, origins


def unparse(tree: ast.Module) -> str:
    """As ast.unparse, but `a, b = c, d` gets no brackets, with which it would make garbage."""
    for node in statements(tree):
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):  # noqa: SIM102
            if isinstance(node.targets[0], ast.Tuple) and len(node.value.elts) > 1:
                node.value = ast.Name(", ".join(map(_item, node.value.elts)))
    return "\n".join(filter(None, ast.unparse(tree).split("\n")))


def _item(node: ast.expr) -> str:
    return ast.unparse(ast.List([node]))[1:-1]


def _fill_empty_blocks(node: ast.AST) -> None:
    for owner in (node, *getattr(node, "handlers", ())):
        if isinstance(owner, ast.Try) and not owner.handlers and not owner.finalbody:
            owner.finalbody.append(ast.Pass())
        if vars(owner).get("body") == []:
            vars(owner)["body"].append(ast.Pass())


def _with_joined_imports(block: list[ast.stmt]) -> list[ast.stmt]:
    joined: list[ast.stmt] = []
    for node in block:
        last = joined[-1] if joined else None
        if (
            isinstance(node, ast.ImportFrom)
            and isinstance(last, ast.ImportFrom)
            and (last.module, origin(last)) == (node.module, origin(node))
        ):
            last.names += node.names
        else:
            joined.append(node)
    return joined


def _as_format_call(node: ast.expr) -> ast.expr:
    """Turn an f-string into a format call, as a board's compiler does for simple ones."""
    if not isinstance(node, ast.JoinedStr):
        return node
    text, values = "", []
    for part in node.values:
        if isinstance(part, ast.Constant):
            text += str(part.value).replace("{", "{{").replace("}", "}}")
        elif isinstance(part, ast.FormattedValue):
            values.append(part.value)
            text += "{" + ("!" + chr(part.conversion) if part.conversion >= 0 else "")
            if isinstance(part.format_spec, ast.Call):  # It has been through here already.
                text += ":" + ast.literal_eval(vars(part.format_spec.func)["value"])
                values += part.format_spec.args
            text += "}"
    return ast.Call(ast.Attribute(ast.Constant(text), "format", ast.Load()), values, [])
