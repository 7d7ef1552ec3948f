"""Mistakes in the game's class, and in how methods are defined."""

import ast
import difflib
from collections.abc import Iterator

from pocketbug.mistakes import api
from pocketbug.mistakes.kinds import Kinds
from pocketbug.mistakes.messages import HOOKS, UPDATES
from pocketbug.mistakes.program import (
    Function,
    Mistake,
    Program,
    bound_name,
    is_self,
    mistake,
    own_nodes,
    waits,
)

_PLAIN_DATA = ast.Constant | ast.List | ast.Tuple | ast.Dict | ast.Set | ast.Compare


def find(program: Program, kinds: Kinds) -> Iterator[Mistake]:
    yield from _in_the_games_class(program)
    for function in program.functions():
        yield from _in_function(function, program)
    for name, places in program.attributes.items():
        for place in places:
            is_own = not isinstance(place, ast.Attribute) or is_self(place.value)
            if is_own and program.class_of(place) in program.game_classes:
                yield from _in_attribute(name, place, program, kinds)


def takes(function: Function | ast.Lambda, count: int) -> bool:
    """Whether it can be called with that many arguments."""
    given = function.args
    most = len(given.posonlyargs + given.args)
    return most - len(given.defaults) <= count and (count <= most or bool(given.vararg))


def _in_the_games_class(program: Program) -> Iterator[Mistake]:
    module = program.modules["game.py"]
    games = [node for node in own_nodes(module) if bound_name(node) == "Game"]
    if not games and program.star_imports(module) <= {"console.api"}:
        others = [each for each in program.game_classes if program.file_of[each] == "game.py"]
        yield mistake(others[0] if others else module, "no game")
    for game in games:
        if isinstance(game, ast.ClassDef) and not game.bases:
            yield mistake(game, "no base")
    for node in own_nodes(module) if program.game_classes else ():
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Game":
            yield mistake(node, "made by hand")


def _hook_parameters(hook: str) -> list[str]:
    stub = api.members("BaseGame")[hook]
    assert isinstance(stub, ast.FunctionDef)
    return ["self", *(each.arg for each in api.parameters(stub))]


def _in_function(function: Function, program: Program) -> Iterator[Mistake]:
    name, owner = function.name, program.parent[function]
    given = [each.arg for each in function.args.posonlyargs + function.args.args]
    if function.decorator_list:
        return
    if not isinstance(owner, ast.ClassDef):
        is_used = any(node.id == name for node in program.all(ast.Name))
        if name in HOOKS and program.file_of[function] == "game.py" and not is_used:
            yield mistake(function, "hook outside", name=name)
        return
    first = next(each for each in owner.body if getattr(each, "name", "") == name)
    if first is not function:
        yield mistake(function, "twice", name=name, line=first.lineno)
    selves = (node for node in ast.walk(function) if isinstance(node, ast.Name) and is_self(node))
    uses_self = not all(map(program.bindings, selves))
    is_in_game = owner in program.game_classes
    if "self" not in given and (uses_self or (is_in_game and not takes(function, 1))):
        yield mistake(function, "no self", name=name, parameters=", ".join(["self", *given]))
    elif is_in_game:
        yield from _in_games_method(function, program)


def _in_games_method(method: Function, program: Program) -> Iterator[Mistake]:
    name = method.name
    if name == "__init__":
        calls = [getattr(node, "attr", "") for node in ast.walk(method)]
        if not takes(method, 4) or "__init__" not in calls:  # The console gives it three things.
            yield mistake(method, "constructor")
    elif name in HOOKS:
        wanted = _hook_parameters(name)
        if not takes(method, len(wanted)):
            yield mistake(method, "parameters", name=name, parameters=", ".join(wanted))
        elif waits(method) and name != "pause_rows":
            yield mistake(method, "waiting hook", name=name)
    elif not _is_called(name, program):
        yield from _never_called(method)


def _is_called(name: str, program: Program) -> bool:
    """`self.world.update()` is some other object's method."""
    return name in program.strings or any(
        node.attr == name
        and not (isinstance(node.value, ast.Attribute) and "game" not in node.value.attr)
        for node in program.all(ast.Attribute)
    )


def _never_called(method: Function) -> Iterator[Mistake]:
    name, plain = method.name, method.name.lower().replace("_", "")
    hooks = {word: hook for hook, words in HOOKS.items() for word in words.split()}
    spellings = {hook.replace("_", ""): hook for hook in HOOKS}
    close = [spellings[each] for each in difflib.get_close_matches(plain, spellings, 1, 0.78)]
    if plain in UPDATES.split():
        yield mistake(method, "update", name=name)
    elif hook := hooks.get(plain) or next(iter(close), ""):
        parameters = ", ".join(_hook_parameters(hook))
        yield mistake(method, "misspelt hook", name=name, hook=hook, parameters=parameters)
    elif name.startswith("on_"):
        yield mistake(method, "unknown hook", name=name, hooks=", ".join(HOOKS))


def _in_attribute(name: str, place: ast.AST, program: Program, kinds: Kinds) -> Iterator[Mistake]:
    statement = program.parent[place]
    if isinstance(statement, ast.Assign | ast.AnnAssign) and (value := statement.value):
        is_data = isinstance(value, _PLAIN_DATA) or kinds.of(value) not in ("", "function")
        if is_data and isinstance(api.members("BaseGame").get(name), ast.FunctionDef):
            yield mistake(place, "hidden method", name=name)
