"""A program's paths from the drive's root, such as "/sound.wav", once it lives in a folder."""

import ast
import re
from collections.abc import Collection, Iterator

from pocketbug.drive.build import sources

_OPENING = re.compile(rb"""[rfuRFU]{0,2}('''|\"\"\"|'|")(?=/)""")
_FILE = re.compile(r"/[^/:\n][^:\n]*\.\w{1,4}")
_TAKES_A_PATH = ("open", "listdir", "chdir", "stat", "mkdir", "format")


def moved(source: bytes, tops: Collection[str], folder: str) -> tuple[bytes, list[tuple[int, str]]]:
    """The source with `folder` before each path into one of `tops`, the program's own files.

    Also the line and text of each other path from the root. Every line keeps its number.
    """
    lines, others = source.splitlines(keepends=True), []
    found = sorted(_paths(sources.parse(source)), key=lambda each: -each[0].col_offset)
    for node, text, is_path in found:
        line = lines[node.lineno - 1]
        opening = _OPENING.match(line, node.col_offset)
        if opening and text.split("/")[1].lower() in tops:
            lines[node.lineno - 1] = line[: opening.end()] + folder.encode() + line[opening.end() :]
        elif is_path or _FILE.fullmatch(text) or text.split("/")[1].lower() in tops:
            others.append((node.lineno, text))
    return b"".join(lines), sorted(others)


def _paths(node: ast.AST, is_path: bool = False) -> Iterator[tuple[ast.expr, str, bool]]:
    """Each string that starts with a slash, and whether its use shows it to be a path."""
    if isinstance(node, ast.Constant | ast.JoinedStr):
        if (text := sources.template(node)).startswith("/"):
            yield node, text, is_path or text.startswith(("/{", "/%"))
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        # What is on the right only continues a path. The usual `"/" + __file__` needs no help.
        if getattr(node.right, "id", "") != "__file__":
            yield from _paths(node.left, True)
        if not isinstance(node.right, ast.Constant | ast.JoinedStr):
            yield from _paths(node.right)
    else:
        called = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
        for child in ast.iter_child_nodes(node):
            yield from _paths(child, called in _TAKES_A_PATH)
