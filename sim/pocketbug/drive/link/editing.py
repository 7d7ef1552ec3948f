"""Quick ways to go through a syntax tree, and to change it in place."""

import ast
from collections.abc import Callable

from pocketbug.drive.link.program import blocks


def walk(tree: ast.AST) -> list[ast.AST]:
    """As ast.walk, with each node before those within it, in a third of the time."""
    nodes = [tree]
    for node in nodes:
        if type(node) is not ast.Name and type(node) is not ast.Constant:
            for value in node.__dict__.values():
                if type(value) is list:
                    nodes += [each for each in value if isinstance(each, ast.AST)]
                elif isinstance(value, ast.AST):
                    nodes.append(value)
    return nodes


def replace_statements(node: ast.AST, change: Callable[[ast.stmt], list[ast.stmt]]) -> None:
    """Put what `change` returns in the place of each statement, the innermost first."""
    for block in blocks(node):
        for statement in block:
            replace_statements(statement, change)
        block[:] = [new for statement in block for new in change(statement)]


def replace_expressions(node: ast.AST, change: Callable[[ast.expr], ast.expr]) -> None:
    """The same for expressions. It takes half the time of an ast.NodeTransformer."""

    def changed(value: object) -> object:
        if not isinstance(value, ast.AST):
            return value
        if not isinstance(value, ast.Name | ast.Constant):
            replace_expressions(value, change)
        return change(value) if isinstance(value, ast.expr) else value

    for field in node._fields:
        value = getattr(node, field, None)
        if isinstance(value, list):
            value[:] = map(changed, value)
        elif isinstance(value, ast.AST) and field != "ctx":
            setattr(node, field, changed(value))
