"""Lets the page interrupt an author's `while True: pass`, and so name its line.

The page gets a word in only when the interpreter calls one of its own functions, and a loop with
a constant condition may call none. In the page's copy, the condition looks up a name.
"""

import ast

from pocketbug.drive.link import bytecode

_ALWAYS_TRUE = b"(__name__)"


def interruptible(drive: dict[str, bytes]) -> dict[str, bytes]:
    ours = tuple(folder + "/" for folder in bytecode.firmware_packages())
    changed = {}
    for name, source in bytecode.archived(drive[bytecode.ARCHIVE]).items():
        is_authors = name.startswith("games/") and not name.startswith(ours)
        if is_authors and name.endswith(".py") and (new := with_look_ups(source)) != source:
            changed[bytecode.compiled_name(name)] = bytecode.compile_file(name, new)
    return drive | changed


def with_look_ups(source: bytes) -> bytes:
    """Every line keeps its number."""
    try:
        loops = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.While)]
    except (SyntaxError, ValueError):  # MicroPython's compiler has accepted it.
        return source
    lines = source.splitlines(keepends=True)
    for test in (loop.test for loop in loops):
        if isinstance(test, ast.Constant) and test.value and test.lineno == test.end_lineno:
            line = lines[test.lineno - 1]
            lines[test.lineno - 1] = (
                line[: test.col_offset] + _ALWAYS_TRUE + line[test.end_col_offset :]
            )
    return b"".join(lines)
