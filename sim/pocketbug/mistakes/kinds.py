"""What kind of value an expression has: int, float, str, function, a class of the API, or a list.

The kind is "" wherever it is in doubt, and no check says anything of such a value.
"""

import ast

from pocketbug.mistakes import api
from pocketbug.mistakes.program import Function, Program, is_self


class Kinds:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._known: dict[ast.AST, str] = {}

    def of(self, node: ast.AST) -> str:
        if node not in self._known:
            self._known[node] = ""  # A value that depends on itself is in doubt.
            self._known[node] = self._work_out(node)
        return self._known[node]

    def member(self, node: ast.AST) -> api.Member | None:
        """The part of the API that it names, unless the game has put its own in that place."""
        if isinstance(node, ast.Attribute):
            is_own = node.attr in self._program.attributes and self._may_be_own(node)
            return None if is_own else api.members(self.of(node.value)).get(node.attr)
        return api.exports().get(self._program.api_name(node))

    def _may_be_own(self, node: ast.Attribute) -> bool:
        program, kind = self._program, self.of(node.value)
        for place in program.attributes[node.attr]:
            owner = program.class_of(place)
            if isinstance(place, ast.Attribute):
                if self.of(place.value) == kind:
                    return True
            elif owner and kind == self._of_self(owner):
                return True
        return False

    def function(self, call: ast.Call) -> ast.FunctionDef | None:
        """The stub of what it calls in the API."""
        member = self.member(call.func)
        if isinstance(member, ast.ClassDef):
            member = api.members(member.name).get("__init__")
        return member if isinstance(member, ast.FunctionDef) else None

    def _of_self(self, owner: ast.ClassDef) -> str:
        return "BaseGame" if owner in self._program.game_classes else self._program.base_of(owner)

    def _work_out(self, node: ast.AST) -> str:
        match node:
            case ast.Constant(value):
                return type(value).__name__ if type(value) in (int, float, str) else ""
            case ast.JoinedStr():
                return "str"
            case ast.Lambda():
                return "function"
            case ast.UnaryOp(ast.USub(), operand):
                return self.of(operand)
            case ast.BinOp(left, operator, right):
                return _of_operation(self.of(left), operator, self.of(right))
            case ast.List(items):
                return _list_of(_agreed([self.of(item) for item in items]))
            case ast.ListComp(item):
                return _list_of(self.of(item))
            case ast.Subscript(value, index) if not isinstance(index, ast.Slice):
                return _item_of(self.of(value))
            case ast.Call():
                return self._of_call(node)
            case ast.Name() if is_self(node):
                owner = self._program.class_of(node)
                return self._of_self(owner) if owner else ""
            case ast.Name() | ast.Attribute():
                return self._of_variable(node)
        return ""

    def _of_call(self, call: ast.Call) -> str:
        member, program = self.member(call.func), self._program
        if isinstance(member, ast.ClassDef):
            return member.name
        if isinstance(member, ast.FunctionDef):
            is_add = member.name == "add" and call.args
            return self.of(call.args[0]) if is_add else api.kind_of(member.returns)
        if not isinstance(call.func, ast.Name):
            return ""
        if call.func.id in program.classes:
            return program.base_of(program.classes[call.func.id])
        kinds = {"int": "int", "len": "int", "str": "str"}
        return "" if program.bindings(call.func) else kinds.get(call.func.id, "")

    def _of_variable(self, node: ast.Name | ast.Attribute) -> str:
        member = self.member(node)
        if isinstance(member, ast.expr):
            return api.kind_of(member)
        if member:
            return "function"
        if isinstance(node, ast.Name):
            places = self._program.bindings(node)
        else:
            places = self._program.attributes.get(node.attr, []) if is_self(node.value) else []
        kinds = [kind for place in places for kind in self._given(place)]
        return _agreed(kinds or self._appended(node))

    def _given(self, place: ast.AST) -> list[str]:
        """The kind that a binding gives. None, or an empty list, only holds the place."""
        parent = self._program.parent[place]
        if isinstance(place, Function):
            return ["" if place.decorator_list else "function"]
        if isinstance(parent, ast.For | ast.comprehension) and place is parent.target:
            return [_item_of(self.of(parent.iter))]
        if isinstance(parent, ast.AugAssign):
            return [_of_operation(self.of(parent.value), parent.op, self.of(parent.value))]
        if isinstance(parent, ast.Assign | ast.AnnAssign) and parent.value:
            is_empty = ast.unparse(parent.value) in ("None", "[]")
            return [] if is_empty else [self.of(parent.value)]
        return [""]

    def _appended(self, node: ast.expr) -> list[str]:
        method = ast.unparse(node) + ".append"
        return [
            _list_of(self.of(call.args[0]))
            for call in self._program.all(ast.Call)
            if getattr(call.func, "attr", "") == "append" and ast.unparse(call.func) == method
            if call.args
        ]


def _of_operation(left: str, operator: ast.operator, right: str) -> str:
    if isinstance(operator, ast.Div):
        return "float"
    if left == "str" and isinstance(operator, ast.Add | ast.Mod):
        return "str"
    if not isinstance(operator, ast.Pow) and {left, right} <= {"int", "float"}:
        return "float" if "float" in (left, right) else "int"
    return ""


def _agreed(kinds: list[str]) -> str:
    """A number that is ever a fraction counts as one."""
    if set(kinds) == {"int", "float"}:
        return "float"
    return kinds[0] if len(set(kinds)) == 1 else ""


def _list_of(kind: str) -> str:
    return kind and f"list[{kind}]"


def _item_of(kind: str) -> str:
    return kind[5:-1] if kind.startswith("list[") else ""
