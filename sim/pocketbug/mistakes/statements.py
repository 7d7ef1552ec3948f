"""Lines that do nothing, or that stop the whole console."""

import ast
from collections.abc import Iterator

from pocketbug.mistakes import api
from pocketbug.mistakes.calls import button_meant
from pocketbug.mistakes.kinds import Kinds
from pocketbug.mistakes.program import Mistake, Program, mistake, own_nodes, string, waits

_WAYS_OUT = ast.Break | ast.Return | ast.Raise | ast.Yield | ast.YieldFrom | ast.Await


def find(program: Program, kinds: Kinds) -> Iterator[Mistake]:
    for statement in program.all(ast.Expr):
        yield from _in_bare_expression(statement.value, program, kinds)
    for branch in program.all(ast.If):
        yield from _not_called(branch.test, program, kinds)
    for loop in program.all(ast.While):
        is_forever = isinstance(loop.test, ast.Constant) and loop.test.value
        may_end = any(isinstance(node, _WAYS_OUT) for node in own_nodes(loop))
        if is_forever and not may_end and not program.is_tried(loop):
            yield mistake(loop, "endless")
    for call in program.all(ast.Call):
        yield from _in_call(call, program)
    for choice in program.all(ast.BoolOp):
        yield from _in_choice(choice, program)
    for test in program.all(ast.Compare):
        meant = button_meant(string(test.comparators[0]))
        if meant and _is_button(test.left, program):
            yield mistake(test, "button name", text=meant)
    for node in program.all(ast.BinOp):
        sides = {kinds.of(node.left): node.left, kinds.of(node.right): node.right}
        if isinstance(node.op, ast.Add) and sides.keys() == {"str", "int"}:
            yield mistake(node, "text and number", text=sides["int"])


def _in_bare_expression(node: ast.expr, program: Program, kinds: Kinds) -> Iterator[Mistake]:
    match node:
        case ast.Compare(ast.Name() | ast.Attribute() as left, [ast.Eq()], [right]):
            yield mistake(node, "comparison", text=f"{ast.unparse(left)} = {ast.unparse(right)}")
        case ast.Call(called):
            function = program.own_function(called)
            if isinstance(function, ast.FunctionDef) and waits(function):
                yield mistake(node, "task not started", name=function.name, text=node)
        case _:
            yield from _not_called(node, program, kinds)


def _not_called(node: ast.expr, program: Program, kinds: Kinds) -> Iterator[Mistake]:
    function = kinds.member(node) or program.own_function(node)
    if isinstance(function, ast.FunctionDef):
        yield mistake(node, "not called", text=node, parameters=api.usage(function))


def _in_call(call: ast.Call, program: Program) -> Iterator[Mistake]:
    if ast.unparse(call.func) == "time.sleep":
        yield mistake(call, "sleep")
    elif isinstance(call.func, ast.Name):
        bindings = program.bindings(call.func)
        modules = [getattr(program.parent[each], "module", "") for each in bindings]
        if call.func.id == "sleep" and modules == ["time"]:
            yield mistake(call, "sleep")
        elif call.func.id == "input" and not bindings:
            yield mistake(call, "input")


def _in_choice(node: ast.BoolOp, program: Program) -> Iterator[Mistake]:
    """Finds `if button == A or B`, which is always true."""
    match node:
        case ast.BoolOp(ast.Or(), [ast.Compare(left, [ast.Eq()], [first]), *others]):
            is_fixed = (isinstance(each, ast.Constant) or program.api_name(each) for each in others)
            if all(is_fixed) and isinstance(program.parent[node], ast.If):
                choices = ", ".join(map(ast.unparse, [first, *others]))
                yield mistake(node, "or", text=f"{ast.unparse(left)} in ({choices})")


def _is_button(node: ast.expr, program: Program) -> bool:
    bindings = program.bindings(node) if isinstance(node, ast.Name) else []
    return len(bindings) == 1 and (
        isinstance(bindings[0], ast.arg)
        and getattr(program.scope_of(bindings[0]), "name", "") in ("on_press", "on_release")
    )
