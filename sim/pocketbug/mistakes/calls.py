"""Mistakes in what a game hands to the API."""

import ast
from collections.abc import Iterator

from pocketbug.mistakes import api
from pocketbug.mistakes.kinds import Kinds
from pocketbug.mistakes.messages import KINDS, OTHER_NAMES
from pocketbug.mistakes.methods import takes
from pocketbug.mistakes.program import Mistake, Program, mistake, own_nodes, string, waits

_TIMES = ("ms", "period")
_PIXELS = ("x", "y", "dx", "dy", "width", "height", "tile", "limit")
_MAKERS = ("add", "every", "every_frame", "sheet")


def find(program: Program, kinds: Kinds) -> Iterator[Mistake]:
    for call in program.all(ast.Call):
        if stub := kinds.function(call):
            yield from _Call(call, stub, program, kinds).mistakes()


def arguments(call: ast.Call, stub: ast.FunctionDef) -> dict[ast.arg, ast.expr] | None:
    """Each parameter's value. None if they do not fit; with a * or **, none are known."""
    if any(isinstance(each, ast.Starred) for each in call.args):
        return {}
    positional = api.parameters(stub)
    by_name = {each.arg: each for each in positional + stub.args.kwonlyargs}
    given = dict(zip(positional, call.args, strict=False))
    for keyword in call.keywords:
        if not keyword.arg:
            return {}
        if keyword.arg not in by_name or by_name[keyword.arg] in given:
            return None
        given[by_name[keyword.arg]] = keyword.value
    needed = positional[: len(positional) - len(stub.args.defaults)]
    is_too_many = len(call.args) > len(positional) and not stub.args.vararg
    return None if is_too_many or not set(needed) <= set(given) else given


def button_meant(text: str) -> str:
    """The API's name for a button that is given as text, or ""."""
    name = text.upper()
    return name if isinstance(api.exports().get(name), ast.expr) else ""


class _Call:
    def __init__(
        self, call: ast.Call, stub: ast.FunctionDef, program: Program, kinds: Kinds
    ) -> None:
        self._call, self._stub, self._program, self._kinds = call, stub, program, kinds
        self._usage = {"name": call.func, "parameters": api.usage(stub)}

    def mistakes(self) -> Iterator[Mistake]:
        given = arguments(self._call, self._stub)
        if given is None:
            yield mistake(self._call, "arguments", **self._usage)
            return
        found = (each for pair in given.items() for each in self._in_argument(*pair))
        if first := next(found, None):  # Arguments in the wrong order are one mistake.
            yield first
        if self._stub.name == "__init__" and self._is_never_added():
            yield mistake(self._call, "not added", owner=self._kinds.of(self._call))
        if self._stub.name in _MAKERS and self._is_in_every_draw():
            yield mistake(self._call, "in draw")

    def _in_argument(self, parameter: ast.arg, value: ast.expr) -> Iterator[Mistake]:
        name, wanted, kind = parameter.arg, api.kind_of(parameter.annotation), self._kinds.of(value)
        text = string(value)
        if name in ("color", "background") and text:
            color = OTHER_NAMES.get(text.upper(), text.upper())
            meant = f"colors.{color}" if color in api.members("colors") else "colors.RED"
            yield mistake(value, "color name", text="0x" + text[1:] if text[0] == "#" else meant)
        elif name == "button" and button_meant(text):
            yield mistake(value, "button name", text=button_meant(text))
        elif name == "steps":
            yield from self._in_task(value)
        elif wanted == "int" and kind == "float":
            seconds = value.value if isinstance(value, ast.Constant) else None
            if name in _TIMES and isinstance(seconds, float) and seconds < 10:
                yield mistake(value, "seconds", ms=round(seconds * 1000), text=value)
            elif name in _PIXELS:
                yield mistake(value, "fraction", parameter=name, text=value)
        elif kind in KINDS and wanted and KINDS[kind] != KINDS.get(wanted) and wanted != "str":
            if wanted in KINDS or api.members(wanted):
                said = {
                    "wanted": KINDS.get(wanted, "a " + wanted.lstrip("_")),
                    "given": KINDS[kind],
                }
                yield mistake(value, "wrong kind", parameter=name, **said, **self._usage)
        elif wanted == "function":
            yield from self._in_callback(parameter, value)

    def _in_callback(self, parameter: ast.arg, value: ast.expr) -> Iterator[Mistake]:
        if isinstance(value, ast.Call):
            maker = self._program.own_function(value.func)
            returns = [n for n in own_nodes(maker) if isinstance(n, ast.Return)] if maker else []
            if isinstance(maker, ast.FunctionDef) and not any(each.value for each in returns):
                yield mistake(value, "called too soon", text=value.func)
        elif function := self._program.own_function(value):
            assert parameter.annotation
            lists = (n for n in ast.walk(parameter.annotation) if isinstance(n, ast.List))
            count, is_method = len(next(lists).elts), isinstance(value, ast.Attribute)
            if not takes(function, count + is_method):
                parameters = ", ".join(["self"] * is_method + ["value"] * count)
                things = ("no arguments", "one argument")[min(count, 1)]
                yield mistake(value, "callback", text=value, count=things, parameters=parameters)

    def _in_task(self, value: ast.expr) -> Iterator[Mistake]:
        if self._program.own_function(value):
            yield mistake(value, "task not called", text=value)
        elif isinstance(value, ast.Call) and (function := self._program.own_function(value.func)):
            returns = any(isinstance(node, ast.Return) for node in own_nodes(function))
            if isinstance(function, ast.FunctionDef) and not waits(function) and not returns:
                yield mistake(value, "no task", text=value.func)

    def _is_never_added(self) -> bool:
        """Whether all that the game ever does with this drawing is to call its methods."""
        program, kind = self._program, self._kinds.of(self._call)
        statement = program.parent[self._call]
        if not api.is_drawing(kind) or kind == "TileMap":  # A map may serve for collisions alone.
            return False
        match statement:
            case ast.Assign([ast.Attribute(attr=name)]):
                uses: list[ast.AST] = [n for n in program.all(ast.Attribute) if n.attr == name]
            case ast.Assign([ast.Name(name)]) if not isinstance(
                program.scope_of(statement), ast.Module | ast.ClassDef
            ):
                uses = [node for node in program.all(ast.Name) if node.id == name]
            case _:
                return isinstance(statement, ast.Expr)
        users = [program.parent[n] for n in uses if isinstance(getattr(n, "ctx", None), ast.Load)]
        return all(getattr(user, "attr", "layer") != "layer" for user in users)

    def _is_in_every_draw(self) -> bool:
        program = self._program
        draw, statement = program.scope_of(self._call), program.parent[self._call]
        if getattr(draw, "name", "") != "draw" or program.parent[draw] not in program.game_classes:
            return False
        tidies = [
            getattr(node, "attr", "") in ("clear", "remove", "stop") for node in ast.walk(draw)
        ]
        leaves = [isinstance(node, ast.Return) for node in ast.walk(draw)]
        return program.parent[statement] is draw and not any(tidies + leaves)
