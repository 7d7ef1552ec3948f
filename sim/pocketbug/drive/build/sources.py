"""Looking into users' Python for the names of files and libraries."""

import ast
import warnings


def parse(source: bytes) -> ast.Module:
    """Empty if it has a syntax error, which is the compiler's or the board's to report."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return ast.Module([], [])


def template(node: ast.AST) -> str:
    """A string in the source, with {} for what is filled in when it runs."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    if isinstance(node, ast.JoinedStr):
        return "".join(template(part) or "{}" for part in node.values)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return "{}" + template(node.right)
    return ""
