"""Writes each global as a *symbol*, `module:name`, so that the program has one namespace.

In `host.game_id` and in `from console.engine.host import game_id`, the name becomes the same
symbol as it does within that module. The later passes then need to know little about scopes.
"""

import ast
from collections import Counter
from dataclasses import dataclass, field

from pocketbug.drive.link import scopes
from pocketbug.drive.link.editing import walk
from pocketbug.drive.link.program import (
    Module,
    Program,
    binds_module,
    imported_module,
    statements,
)

UNUSED = "<unused>"  # What an import binds that is only there to load its module.
_OWN_NAMES = ("__name__", "__file__", "__path__", "__getattr__")


@dataclass
class Symbols:
    bindings: Counter[str] = field(default_factory=Counter)  # How many places assign to each.
    # Those that one statement at the top of their module sets, and nothing changes.
    settled: set[str] = field(default_factory=set)
    passed_around: set[str] = field(default_factory=set)  # Modules that are used as values.
    own_file: set[str] = field(default_factory=set)  # Modules that would notice being merged.


def symbol(module: str, name: str) -> str:
    return f"{module}:{name}"


def module_of(name: str) -> str:
    """The module of a symbol, or "" if the name is no symbol."""
    return name.rpartition(":")[0]


def spelling(name: str) -> str:
    return name.rpartition(":")[2]


def qualify(program: Program) -> Symbols:
    symbols = Symbols()
    uses = {name: scopes.uses(module.tree) for name, module in program.items()}
    for name, module in program.items():
        _qualify_globals(module, uses[name], program, symbols)
    aliases = _Aliases(program, uses, symbols)
    for name, module in program.items():
        _qualify_attributes(module, uses[name], aliases, symbols)
    for module in program.values():
        _check_defined(module, symbols)
        at_top = {name for node in module.tree.body for name in bound_by(node)}
        if module.name not in symbols.passed_around:
            symbols.settled |= {name for name in at_top if symbols.bindings[name] == 1}
    return symbols


def bound_by(node: ast.stmt) -> list[str]:
    """The names that a simple statement or a definition sets."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        return [str(node.names[0].asname)]
    if isinstance(node, ast.Assign):
        targets = [each for target in node.targets for each in getattr(target, "elts", [target])]
        return [target.id for target in targets if isinstance(target, ast.Name)]
    return [node.name] if isinstance(node, ast.FunctionDef | ast.ClassDef) else []


def _qualify_globals(
    module: Module, uses: list[scopes.Use], program: Program, symbols: Symbols
) -> None:
    for use in uses:
        if use.is_global and use.name in _OWN_NAMES:
            symbols.own_file.add(module.name)
        if use.is_global:
            use.holder.bound.update([use.name] * use.binds)
    for use in uses:
        if use.is_global and (use.name in use.holder.bound or use.name in use.scope.globals):
            use.rename(symbol(module.name, use.name))
            symbols.bindings[use.name] += use.binds
    for node in statements(module.tree):
        if isinstance(node, ast.ImportFrom) and imported_module(node, program) == node.module:
            node.names[0].name = symbol(str(node.module), node.names[0].name)


class _Aliases:
    """Knows the variables that always hold one module of the program."""

    def __init__(
        self, program: Program, uses: dict[str, list[scopes.Use]], symbols: Symbols
    ) -> None:
        self._symbols = symbols
        imports = {
            node.names[0]: node
            for module in program.values()
            for node in statements(module.tree)
            if isinstance(node, ast.Import | ast.ImportFrom) and imported_module(node, program)
        }
        # What each variable is bound to: a module, a symbol, or None for anything else.
        self._values: dict[object, set[str | None]] = {}
        for use in (use for each in uses.values() for use in each if use.binds):
            node = imports.get(use.node) if isinstance(use.node, ast.alias) else None
            value = node.names[0].name if node else None
            if node and binds_module(node, program):
                value = imported_module(node, program)
            self._values.setdefault(self.key(use), set()).add(value)
        for key, values in self._values.items():
            is_unclear = len(values) > 1 or (isinstance(key, tuple) and key[0].is_class)
            for value in filter(None, values):
                target = self.module(value) if module_of(value) else value
                if target and is_unclear:
                    symbols.passed_around.add(target)

    @staticmethod
    def key(use: scopes.Use) -> object:
        return use.name if use.is_global else (use.holder, use.name)

    def module(self, key: object, seen: tuple[object, ...] = ()) -> str | None:
        values = self._values.get(key, ())
        value = next(iter(values)) if len(values) == 1 and key not in seen else None
        if not value or not module_of(value):
            return value
        target = self.module(value, (*seen, key))
        if target:  # One module takes it from another, so it has to exist.
            self._symbols.own_file.add(target)
        return target


def _qualify_attributes(
    module: Module, uses: list[scopes.Use], aliases: _Aliases, symbols: Symbols
) -> None:
    # The expressions that give a module, until they turn out to stand before a dot.
    modules: dict[ast.AST, str | None] = {
        use.node: aliases.module(aliases.key(use))
        for use in uses
        if isinstance(use.node, ast.Name) and not use.binds
    }
    attributes = [node for node in walk(module.tree) if isinstance(node, ast.Attribute)]
    for node in reversed(attributes):  # The inner ones first.
        if node.attr not in _OWN_NAMES and (owner := modules.pop(node.value, None)):
            node.attr = symbol(owner, node.attr)
            symbols.bindings[node.attr] += not isinstance(node.ctx, ast.Load)
            if inner := aliases.module(node.attr):
                symbols.own_file.add(inner)
                modules[node] = inner
    symbols.passed_around.update(filter(None, modules.values()))


def _check_defined(module: Module, symbols: Symbols) -> None:
    for node in walk(module.tree):
        if isinstance(node, ast.Attribute | ast.ImportFrom):
            name = node.attr if isinstance(node, ast.Attribute) else node.names[0].name
            owner = module_of(name)
            answers_any = symbols.bindings[symbol(owner, "__getattr__")]
            if owner and not symbols.bindings[name] and not answers_any:
                raise module.error(node, f"{owner} has no {spelling(name)}")
