"""Puts the value of each constant where it is used, in every module, and drops its name.

A constant is a global that never changes, and is a whole number or is marked with `const()`.
"""

import ast
import operator
from collections.abc import Callable, Iterator
from typing import Any

from pocketbug.drive.link.editing import replace_expressions, replace_statements, walk
from pocketbug.drive.link.passes.qualify import UNUSED, Symbols, bound_by, symbol
from pocketbug.drive.link.program import (
    Module,
    Program,
    binds_module,
    import_of_module,
    imported_module,
    in_place_of,
)

_OPERATORS: dict[type[ast.AST], Callable[..., int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
}
_SMALL_INT = range(-(1 << 30), 1 << 30)  # A larger one is an object, and is better shared.


def fold(program: Program, symbols: Symbols, exported: set[str]) -> None:
    """`exported` are the symbols that code outside the program asks for."""
    values = _constants(program, symbols)
    unneeded = values.keys() - exported
    is_inert = {name: _is_inert(module, values, symbols) for name, module in program.items()}

    def with_value(node: ast.expr) -> ast.expr:
        name = getattr(node, "id", None) or getattr(node, "attr", None)
        if name in values and isinstance(getattr(node, "ctx", None), ast.Load):
            return _literal(values[name])
        return _unmarked(node)

    def without_name(node: ast.stmt) -> list[ast.stmt]:
        if binds_module(node, program) and is_inert[str(imported_module(node, program))]:
            is_used = not {*bound_by(node)} <= symbols.settled - exported - still_used
            return [node] * is_used
        if isinstance(node, ast.ImportFrom) and node.names[0].name in values:
            source, bound = str(imported_module(node, program)), str(node.names[0].asname)
            value = _literal(values[node.names[0].name])
            kept: list[ast.stmt] = []
            if not is_inert[source]:  # Loading it may matter.
                kept.append(import_of_module(source, unused))
            if bound not in unneeded:
                kept.append(ast.Assign([ast.Name(bound, ast.Store())], value))
            return [in_place_of(node, each) for each in kept]
        return [] if _only_sets(node, unneeded) else [node]

    for module in program.values():
        replace_expressions(module.tree, with_value)
    still_used = {name for module in program.values() for name in _read(module)}
    for module in program.values():
        unused = symbol(module.name, UNUSED)
        replace_statements(module.tree, without_name)


def _read(module: Module) -> Iterator[str]:
    for node in walk(module.tree):
        if isinstance(node, ast.Name | ast.Attribute | ast.alias):
            yield str(getattr(node, "id", "") or getattr(node, "attr", "") or vars(node)["name"])


def _constants(program: Program, symbols: Symbols) -> dict[str, Any]:
    values: dict[str, Any] = {}
    waiting = [node for module in program.values() for node in module.tree.body]
    while True:  # One constant may be made from another, in any module.
        known = len(values)
        waiting = [node for node in waiting if not _learn(node, values, symbols.settled)]
        if len(values) == known:
            return values


def _learn(node: ast.stmt, values: dict[str, Any], settled: set[str]) -> bool:
    """Whether there is no more to learn from this statement."""
    names = bound_by(node)
    if not names or not settled.issuperset(names):
        return True
    try:
        if isinstance(node, ast.ImportFrom):
            values[names[0]] = values[node.names[0].name]
        elif isinstance(node, ast.Assign) and len(node.targets) == 1:
            value = _evaluate(node.value, values)
            found = value if isinstance(node.targets[0], ast.Tuple) else [value]
            is_marked = _unmarked(node.value) is not node.value
            if is_marked or all(type(each) is int and each in _SMALL_INT for each in found):
                values.update(dict(zip(names, found, strict=True)))
    except KeyError:
        return False
    except (ArithmeticError, TypeError, ValueError):
        pass  # It is no constant. If it is a mistake, the program will say so.
    return True


def _evaluate(node: ast.expr, values: dict[str, Any]) -> Any:
    node = _unmarked(node)
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Name | ast.Attribute):
        return values[node.id if isinstance(node, ast.Name) else node.attr]
    if isinstance(node, ast.Tuple):
        return tuple(_evaluate(item, values) for item in node.elts)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range":
        return range(*(_evaluate(item, values) for item in node.args))
    if isinstance(node, ast.BinOp | ast.UnaryOp) and type(node.op) in _OPERATORS:
        sides = [node.left, node.right] if isinstance(node, ast.BinOp) else [node.operand]
        numbers = [_evaluate(side, values) for side in sides]
        if all(type(number) is int for number in numbers):
            return _OPERATORS[type(node.op)](*numbers)
    raise ValueError


def _unmarked(node: ast.expr) -> ast.expr:
    is_marked = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "const"
    return node.args[0] if isinstance(node, ast.Call) and is_marked else node


def _literal(value: Any) -> ast.expr:
    if isinstance(value, tuple):
        return ast.Tuple([_literal(item) for item in value], ast.Load())
    if isinstance(value, int | float) and value < 0:  # Or `-2 ** n` would lose its brackets.
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.Constant(value)


def _only_sets(node: ast.stmt, constants: set[str]) -> bool:
    names = bound_by(node)
    return isinstance(node, ast.Assign) and bool(names) and constants.issuperset(names)


def _is_inert(module: Module, values: dict[str, Any], symbols: Symbols) -> bool:
    """Whether it holds only values that cannot change, so that nobody can tell if it is loaded."""
    try:
        for node in module.tree.body:
            if not isinstance(node, ast.Assign) or not _only_sets(node, symbols.settled):
                return False
            _evaluate(node.value, values)
    except (ArithmeticError, KeyError, TypeError, ValueError):
        return False
    return True
