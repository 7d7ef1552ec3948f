"""Rewrites a module, so that CPython runs it in CircuitPython's way where the two differ."""

import ast
import re
from collections.abc import Callable
from typing import Any

from pocketbug.circuitpython.portability import STEPPED_SLICE
from pocketbug.engines.desktop import notices

_ENCODING = re.compile(r"(?i)ascii|(latin|utf|iso|cp|windows)[-_]?\d.*")
_KEYS, _VALUES, _ITEMS = _VIEWS = type(vars().keys()), type(vars().values()), type(vars().items())
_SMALL_INT = range(-(1 << 30), 1 << 30)
_INTERNED_LENGTH = 10
_UNMANGLED = "___"  # CPython leaves the private names of a class alone if it is called this.


def _same(left: Any, right: Any) -> bool:
    """A board's small integers and floats are no objects, and its short strings are shared."""
    kind = type(left)
    if kind is not type(right) or kind not in (int, float, str) or left != right:
        return left is right
    if kind is str:
        return left is right or len(left) <= _INTERNED_LENGTH
    return left is right or kind is float or left in _SMALL_INT


def _changeable(items: Any) -> Any:
    """On a board, a loop may remove from the dict or the set that it goes through."""
    kind = type(items)
    if kind in (_VALUES, _ITEMS):
        owner = items.mapping
        keys = (key for key in list(owner) if key in owner)
        return (owner[key] if kind is _VALUES else (key, owner[key]) for key in keys)
    return (key for key in list(items) if key in items) if kind in (dict, set, _KEYS) else items


def _in_order(items: Any) -> Any:
    if type(items) in (dict, *_VIEWS) and len(items) > 1:
        notices.warn_caller("a dict keeps no order on CircuitPython; OrderedDict does")
    return items


def _stepped(items: Any) -> Any:
    if isinstance(items, str | bytes | bytearray | tuple):
        notices.warn_caller("CircuitPython has no " + STEPPED_SLICE)
    return items


def _watching_ties(key: Callable[[Any], Any] | None, file: str, line: int) -> Any:
    seen: dict[str, Any] = {}

    def watched(item: Any) -> Any:
        value = key(item) if key else item
        if seen.setdefault(repr(value), item) != item:
            notices.warn(file, line, "CircuitPython's sort may swap items whose keys are equal")
        return value

    return watched


# They are among the drive's builtins, under names that no program could write.
HELPERS = {
    f"<{helper.__name__}>": helper
    for helper in (_same, _changeable, _in_order, _stepped, _watching_ties)
}


def _through(helper: Callable[..., Any], *values: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(f"<{helper.__name__}>", ast.Load()), list(values), [])
    return ast.copy_location(call, values[0])


def _is_singleton(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, bool | None)


def _is_encoding(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and bool(_ENCODING.fullmatch(str(node.value)))


def _is_private(node: ast.AST) -> bool:
    name = str(getattr(node, "attr", "") or getattr(node, "id", "") or getattr(node, "name", ""))
    return name.startswith("__") and not name.endswith("__")


class _Rewriter(ast.NodeTransformer):
    def __init__(self, file: str) -> None:
        self._file = file

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        sides = [node.left, *node.comparators]
        if len(sides) > 2 or any(map(_is_singleton, sides)):
            return node
        if isinstance(node.ops[0], ast.IsNot):
            return ast.copy_location(ast.UnaryOp(ast.Not(), _through(_same, *sides)), node)
        return _through(_same, *sides) if isinstance(node.ops[0], ast.Is) else node

    def visit_For(self, node: ast.For) -> ast.AST:
        looped = node.iter
        is_copy = isinstance(looped, ast.Call) and ast.unparse(looped.func) in ("list", "tuple")
        vars(looped)["is_only_looped_over"] = is_copy
        self.generic_visit(node)
        if not isinstance(looped, ast.Call) or isinstance(looped.func, ast.Attribute):
            node.iter = _through(_changeable, node.iter)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.slice, ast.Slice) and node.slice.step and isinstance(node.ctx, ast.Load):
            node.value = _through(_stepped, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        function, method = getattr(node.func, "id", ""), getattr(node.func, "attr", "")
        if method in ("decode", "encode") and node.args and _is_encoding(node.args[0]):
            node.args = []  # It is UTF-8 whatever is asked for, and errors are never forgiven.
        elif function in ("str", "bytes", "bytearray") and any(map(_is_encoding, node.args[1:2])):
            node.args[1:] = [ast.Constant("utf-8")]
        elif function in ("list", "tuple", "iter", "enumerate") or method == "join":
            is_plain = len(node.args) == 1 and not isinstance(node.args[0], ast.Starred)
            if is_plain and not vars(node).get("is_only_looped_over"):
                node.args[0] = _through(_in_order, node.args[0])
        elif function == "sorted" or method == "sort":
            place = ast.Constant(self._file), ast.Constant(node.lineno)
            for keyword in node.keywords:
                if keyword.arg == "key":
                    keyword.value = _through(_watching_ties, keyword.value, *place)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | list[ast.stmt]:
        """A board neither mangles private names nor heeds `__slots__`."""
        self.generic_visit(node)
        for line in node.body:
            if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == "__slots__":
                line.targets = [ast.Name("<slots>", ast.Store())]
        if not any(map(_is_private, ast.walk(node))):
            return node
        name, node.name = node.name, _UNMANGLED
        naming = f"{name} = {_UNMANGLED}; {name}.__name__ = {name}.__qualname__ = {name!r}"
        after = ast.increment_lineno(ast.parse(naming), node.lineno - 1)
        return [node, *after.body]


def rewritten(tree: ast.Module, file: str) -> ast.Module:
    _Rewriter(file).visit(tree)
    return ast.fix_missing_locations(tree)


def build_class(*values: Any, **named: Any) -> Any:
    """`__build_class__`. On a board, a class with no `__init__` ignores its arguments."""
    made = __build_class__(*values, **named)
    if made.__init__ is object.__init__ and made.__new__ is object.__new__:

        def new(cls: type, *values: Any, **named: Any) -> Any:
            # An `__init__` in place of this would hide that of a class that is mixed in later.
            inherited = super(made, cls).__new__
            return (
                inherited(cls) if inherited is object.__new__ else inherited(cls, *values, **named)
            )

        made.__new__ = staticmethod(new)
    return made
