"""Names that are misspelt, not imported, or taken from some other library."""

import ast
import builtins
from collections.abc import Iterator

from pocketbug.circuitpython import board_modules
from pocketbug.mistakes import api
from pocketbug.mistakes.kinds import Kinds
from pocketbug.mistakes.messages import (
    DESKTOP_MODULES,
    MESSAGES,
    OTHER_NAMES,
    OTHER_WORDS,
)
from pocketbug.mistakes.program import Mistake, Program, bound_name, hint, is_self, mistake

_ALWAYS_THERE = {*dir(builtins), "__file__", "const"}


def find(program: Program, kinds: Kinds) -> Iterator[Mistake]:
    for alias in program.all(ast.alias):
        yield from _in_import(alias, program)
    for name in program.all(ast.Name):
        yield from _in_name(name, program)
    for node in program.all(ast.Attribute):
        kind = kinds.of(node.value)
        is_new_game = kind == "BaseGame" and isinstance(node.value, ast.Call)  # Wrong by itself.
        if api.members(kind) and node.attr[0] != "_" and not is_new_game:
            yield from _in_attribute(node, kind, program, kinds)


def _in_import(alias: ast.alias, program: Program) -> Iterator[Mistake]:
    statement, name = program.parent[alias], alias.name
    if getattr(statement, "level", 0) or program.is_tried(alias):
        return
    module = getattr(statement, "module", None) or name
    top = module.partition(".")[0]
    if module == "console.api" and name == "START":
        yield mistake(alias, "start button")
    elif module == "console.api" and name not in (module, "*", *api.exports()):
        yield mistake(alias, "not in api", name=name, hint=hint(name, api.exports()))
    elif top + ".py" in program.files:
        if board_modules.has(top) and program.file_of[alias] != top + ".py":
            relatives = [node for node in program.all(ast.ImportFrom) if node.level]
            if not any(top in (n.module, *(a.name for a in n.names)) for n in relatives):
                yield mistake(statement, "shadowed module", name=top)
    elif top in DESKTOP_MODULES.split():
        yield mistake(statement, "desktop module", name=top)


def _in_name(node: ast.Name, program: Program) -> Iterator[Mistake]:
    name, bindings = node.id, program.bindings(node)
    is_changed = [isinstance(program.parent[each], ast.AugAssign) for each in bindings]
    if bindings and not (all(is_changed) and node is bindings[0]):
        return
    if not bindings and (name in _ALWAYS_THERE or program.api_name(node) or is_self(node)):
        return
    if program.star_imports(node) - {"console.api"} or _is_annotation(node, program):
        return
    owner = program.class_of(node)
    inherited = api.members(program.base_of(owner)) if owner else {}
    is_own = any(program.class_of(each) is owner for each in program.attributes.get(name, []))
    if owner and (is_own or name in inherited) and name not in api.exports():
        yield mistake(node, "needs self", name=name)
    elif bindings:
        return
    elif name in api.exports():
        yield mistake(node, "not imported", name=name)
    elif name == "START":
        yield mistake(node, "start button")
    else:
        yield mistake(node, "unknown name", name=name, hint=_hint_for_name(node, program))


def _is_annotation(node: ast.AST, program: Program) -> bool:
    """Whether it is in an annotation, which a board never evaluates."""
    chain = [node, *program.around(node)]
    return any(
        inner in (getattr(outer, "annotation", None), getattr(outer, "returns", None))
        for inner, outer in zip(chain, chain[1:], strict=False)
    )


def _hint_for_name(node: ast.Name, program: Program) -> str:
    name = node.id
    meant = OTHER_WORDS.get(name) or f"colors.{name}" * (name in api.members("colors"))
    meant = meant or f"import {name}" * (board_modules.has(name) or name + ".py" in program.files)
    if meant:
        return MESSAGES["hint"].format(text=meant)
    known = map(bound_name, ast.walk(program.modules[program.file_of[node]]))
    return hint(name, {*known, *api.exports()} - {name})


def _in_attribute(
    node: ast.Attribute, kind: str, program: Program, kinds: Kinds
) -> Iterator[Mistake]:
    name, members = node.attr, api.members(kind)
    instead = OTHER_NAMES.get(name, "")
    instead = instead if instead.partition("(")[0] in members else ""
    if name in members:
        return
    if isinstance(node.ctx, ast.Store):
        if instead and api.is_drawing(kind) and not _is_put_to_use(name, instead, program, kinds):
            yield mistake(node, "no effect", name=name, owner=kind, thing=node.value, text=instead)
    elif name not in program.attributes and name not in program.strings:
        known = {*members, *(program.attributes if is_self(node.value) else ())}
        advice = MESSAGES["hint"].format(text=instead) if instead else hint(name, known)
        if not _may_have_anything(program):
            yield mistake(node, "unknown member", owner=node.value, name=name, hint=advice)


def _may_have_anything(program: Program) -> bool:
    is_set_by_name = any(node.id == "setattr" for node in program.all(ast.Name))
    return is_set_by_name or "__getattr__" in program.attributes


def _is_put_to_use(name: str, instead: str, program: Program, kinds: Kinds) -> bool:
    """A game may keep its own x on a sprite, and hand it to `move` itself."""
    method = instead.partition("(")[0]
    attributes = program.all(ast.Attribute)
    doers = {program.scope_of(node) for node in attributes if node.attr in (method, "layer")}
    return any(
        node.attr == name
        and isinstance(node.ctx, ast.Load)
        and (api.is_drawing(kinds.of(node.value)) or not kinds.of(node.value))
        and (program.scope_of(node) in doers or method != "move")
        for node in attributes
    )
