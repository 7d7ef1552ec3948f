"""Finds the lines that allocate, by making a copy of the code say where it is as it runs."""

import ast
import builtins
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from pocketbug import firmware
from pocketbug.drive.link.passes import write

_ENTER, _LEAVE = "enter ", "leave "
_SHOWN = 4


def mark_drive(drive: Path, game: str | None) -> None:
    """In an author's game only its own lines are marked, so they get the blame for their calls."""
    is_own = game and game not in firmware.game_ids()
    folders = [f"games/{game}"] if is_own else ["games", "console"]
    for path in [path for folder in folders for path in (drive / folder).rglob("*.py")]:
        marked = _marked(path.relative_to(drive).as_posix(), path.read_bytes())
        path.write_text(marked, encoding="utf-8")


@cache
def _marked(name: str, source: bytes) -> str:
    return write.unparse(_Marker(name).visit(ast.parse(source)))


def culprits(changes: list[tuple[int, str, str]]) -> str:
    """The lines that allocate most, from each change in the heap's use and the marks around it."""
    made: Counter[str] = Counter()
    borrowers: dict[str, list[str]] = {}
    under_way: set[str] = set()  # Calls from the frame before, which will be made again.
    for change, before, after in changes:
        # A call may borrow its frame from the heap, and gives it back when it returns.
        if change > 0 and after in under_way:
            under_way.remove(after)
            before = after
        elif change > 0 and after.startswith(_ENTER):
            borrowers.setdefault(after.removeprefix(_ENTER), []).append(before)
        elif change < 0 and (callers := borrowers.get(before.removeprefix(_LEAVE))):
            before = callers.pop()
        elif change < 0:
            under_way.add(_ENTER + before.removeprefix(_LEAVE))
        made[before.removeprefix(_ENTER).removeprefix(_LEAVE)] += change
    return ", ".join(f"{site} ({size} B)" for site, size in (+made).most_common(_SHOWN))


def _mark(site: str, value: ast.expr | None = None) -> ast.expr:
    """A call that reports the site and returns `value`. See standins/vm/garbage.py."""
    return ast.Call(ast.Name("_statement"), [ast.Constant(site), *filter(None, [value])], [])


class _Marker(ast.NodeTransformer):
    """Marks each function's start and ends, each statement, and the way back from each call."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._function: ast.FunctionDef | ast.Lambda | None = None

    def _site(self, node: ast.stmt | ast.expr | None) -> str:
        assert node
        return f"{self._file}:{node.lineno} in {getattr(self._function, 'name', '<lambda>')}"

    def visit(self, node: ast.AST) -> Any:
        if self._function and isinstance(node, ast.stmt):
            return [ast.Expr(_mark(self._site(node))), super().visit(node)]
        return super().visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.Lambda) -> ast.AST:
        outer, self._function = self._function, node
        self.generic_visit(node)
        site = self._site(node)
        if isinstance(node, ast.Lambda):
            steps = [_mark(_ENTER + site), _mark(_LEAVE + site, node.body)]
            node.body = ast.BoolOp(ast.Or(), steps)
        else:
            node.body = [ast.Expr(_mark(_ENTER + site)), *node.body, ast.Expr(_mark(_LEAVE + site))]
        self._function = outer
        return node

    visit_Lambda = visit_FunctionDef

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        return ast.Return(_mark(_LEAVE + self._site(self._function), node.value))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        # The compiler treats range() and super() specially, and inside a mark they would allocate.
        is_built_in = isinstance(node.func, ast.Name) and hasattr(builtins, node.func.id)
        return _mark(self._site(node), node) if self._function and not is_built_in else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node  # A mark's quotes would not fit inside.
