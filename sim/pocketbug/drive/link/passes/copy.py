"""Gives a module its own copies of what it imports, so that they can be merged with it.

An import takes a board some 15 ms, however small the file. Modules that several screens share
would each be a file, and a change of screen would be a dozen imports.
"""

import ast
import pickle
from collections.abc import Callable, Iterable

from pocketbug.drive.link.editing import walk
from pocketbug.drive.link.names.copyable import stateless
from pocketbug.drive.link.program import (
    Module,
    Program,
    binds_module,
    imported_module,
    is_game,
    statements,
)

MARK = "ONE_FILE"  # A module that sets this gets the copies.
_KIT = "console.kit."


def copy(program: Program, main: str, named: set[str], by_string: set[str]) -> None:
    """An original that nobody imports any more is dropped, unless it is found by its name."""
    wanted = _imported(program, program)
    core = _reached([main], program, _at_top, program.keys())
    plain = stateless(program) - core - named
    # A kit module may have state if only games use it, since no two games are loaded together.
    others = [name for name in program if not name.startswith((_KIT, "games."))]
    shared = _reached(_imported(others, program) - plain, program, _anywhere, program.keys())
    kit = {name for name in program if name.startswith(_KIT)} - core - (shared - plain)
    for game in list(filter(is_game, program)):
        modules = [name for name in program if f"{name}.".startswith(game + ".")]
        if _import_kit_directly(modules, program, kit):
            _give_copies(modules, game, program, _anywhere, kit)
    marked = [name for name, module in program.items() if _take_mark(module)]
    loads = {name: _reached([name], program, _at_top, program.keys() - core) for name in marked}
    for name in sorted(marked, key=lambda name: -len(loads[name])):  # So that no copy is copied.
        owners = _own_parts(name, loads[name] - named - by_string, program)
        package = name.rpartition(".")[0]  # A game's members are renamed by the game that has them.
        home = package if is_game(package) else name.partition(".")[0]
        _give_copies(owners, home, program, _at_top, plain | _copies_in(home, program))
    while unwanted := (wanted & program.keys()) - _imported(program, program) - named - by_string:
        folders = {name for name in unwanted if program[name].is_package}
        for name in unwanted - folders:
            del program[name]
        for name in folders:
            program[name].tree.body.clear()
        wanted -= unwanted


def _copies_in(package: str, program: Program) -> set[str]:
    """A game's copies of the kit may be copied again, if they have no state."""
    prefix = package + ".copy"
    if not is_game(package) or not any(name.startswith(prefix) for name in program):
        return set()
    return {name for name in stateless(program) if name.startswith(prefix)}


def _at_top(module: Module) -> list[ast.stmt]:
    return module.tree.body


def _anywhere(module: Module) -> list[ast.stmt]:
    return list(statements(module.tree))


_Where = Callable[[Module], list[ast.stmt]]


def _imported(names: Iterable[str], program: Program, where: _Where = _anywhere) -> set[str]:
    nodes = (node for name in names for node in where(program[name]))
    return {other for node in nodes if (other := imported_module(node, program))}


def _reached(
    names: Iterable[str], program: Program, where: _Where, among: Iterable[str]
) -> set[str]:
    found = new = set(names)
    while new := (_imported(new, program, where) & set(among)) - found:
        found = found | new
    return found


def _own_parts(name: str, loaded: set[str], program: Program) -> list[str]:
    """This module, and those of the modules that it loads which nobody else imports."""
    parts = loaded | {name}
    leaving = program.keys() - parts
    while leaving := (parts - {name}) & _imported(leaving, program):
        parts -= leaving
    return sorted(parts)


def _take_mark(module: Module) -> bool:
    body = module.tree.body
    marks = [n for n in body if isinstance(n, ast.Assign) and ast.unparse(n.targets[0]) == MARK]
    body[:] = [node for node in body if node not in marks]
    return bool(marks)


def _import_kit_directly(modules: list[str], program: Program, kit: set[str]) -> bool:
    """The API has a table of the module that has each of the kit's names.

    False if the game has the API's module itself, through which it could reach the originals.
    """
    nodes = [node for name in modules for node in _anywhere(program[name])]
    nodes = [node for node in nodes if imported_module(node, program) == "console.api"]
    if not nodes or any(binds_module(node, program) for node in nodes):
        return False
    table = {
        getattr(key, "value", None): value.value
        for node in walk(program["console.api"].tree)
        if isinstance(node, ast.Dict)
        for key, value in zip(node.keys, node.values, strict=True)
        if isinstance(value, ast.Constant) and value.value in kit
    }
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.names[0].name in table:
            node.module = str(table[node.names[0].name])
    return True


def _give_copies(
    owners: list[str], package: str, program: Program, where: _Where, allowed: set[str]
) -> None:
    originals = sorted(_reached(owners, program, where, allowed & program.keys()) - set(owners))
    copies = {name: f"{package}.copy{len(program) + at}" for at, name in enumerate(originals)}
    for name, new in copies.items():
        tree = pickle.loads(pickle.dumps(program[name].tree))  # Far quicker than deepcopy.
        program[new] = Module(new, program[name].path, tree)
        _take_mark(program[new])
    for name in (*owners, *copies.values()):
        for node in where(program[name]):
            other = copies.get(imported_module(node, program) or "")
            if other and isinstance(node, ast.ImportFrom):
                if binds_module(node, program):
                    node.module, _, node.names[0].name = other.rpartition(".")
                else:
                    node.module = other
