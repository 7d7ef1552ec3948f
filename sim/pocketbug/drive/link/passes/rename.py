"""Gives out the new names. Each kind of name starts again from the first, so that few are needed.

- A *member* is an attribute, a name in a class's body, or a keyword argument. Nobody knows what
  stands before a dot, so a spelling gets the same new name wherever it is.
- A symbol only has to differ from the other names in its module.
- A local only has to differ from those of its function and the functions around it.
"""

import ast
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from pocketbug.drive.link import scopes
from pocketbug.drive.link.editing import walk
from pocketbug.drive.link.passes.qualify import UNUSED, module_of, spelling
from pocketbug.drive.link.program import BadSource, Program, is_game

_FOR_LOCALS = 12  # How many of the spare names are set aside for locals.


@dataclass
class Rules:
    kept: set[str]  # Members that others know by their spelling.
    fixed: dict[str, str]  # Members whose new names are decided already.
    exported: set[str]  # Symbols that must keep their spelling.
    shown: set[str]  # Classes whose spelling is worth keeping, since errors show it.
    passed_around: set[str]  # Modules whose symbols are members too.
    public: set[str]  # The modules of the API.
    spare: list[str]  # The new names, the cheapest first.


@dataclass
class Renamed:
    members: dict[str, dict[str, str]] = field(default_factory=dict)  # For each game, and "".
    symbols: dict[str, dict[str, str]] = field(default_factory=dict)  # For each module.


class _Names:
    """All the places in one module that have a name."""

    def __init__(self, tree: ast.Module) -> None:
        self.uses = scopes.uses(tree)
        nodes = walk(tree)
        self.attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        self.keywords = [node for node in nodes if isinstance(node, ast.keyword) and node.arg]
        self.imports = [node for node in nodes if isinstance(node, ast.alias)]


def rename(program: Program, rules: Rules) -> Renamed:
    found = {name: _Names(module.tree) for name, module in program.items()}
    # A parameter is a member if any call might name it.
    named = rules.kept | {str(node.arg) for each in found.values() for node in each.keywords}
    spelled = {name: _members(each, named, rules) for name, each in found.items()}
    defined = {name for each in found.values() for name in _defined(each, named, rules)}
    private = defined - rules.kept - rules.fixed.keys()
    staying = {name for each in spelled.values() for name in each} - private
    staying |= {spelling(name) for name in rules.exported} | rules.shown
    staying |= {use.name for each in found.values() for use in each.uses if use.is_global}
    spare = [name for name in rules.spare if name not in staying]
    for_locals, spare = spare[:_FOR_LOCALS], spare[_FOR_LOCALS:]

    result = Renamed(_member_names(spelled, private, rules.fixed, spare))
    for name, each in found.items():
        _rename_locals(each.uses, named, result.members[game_of(name)], for_locals)
        # An import makes a module an attribute of its package.
        children = {other.rpartition(".")[2] for other in program if other.startswith(name + ".")}
        free = [new for new in spare if new not in children]
        result.symbols[name] = _symbol_names(each, result.members[game_of(name)], rules, free)
    symbols = {old: new for each in result.symbols.values() for old, new in each.items()}
    for name, each in found.items():
        _apply(each, result.members[game_of(name)], symbols)
    return result


def game_of(module: str) -> str:
    """The package of the game that a module belongs to, or "" for a module of the console."""
    package = ".".join(module.split(".")[:2])
    return package if is_game(package) else ""


def _is_member(use: scopes.Use, named: set[str]) -> bool:
    """A parameter's other uses are found by `_rename_locals`."""
    return use.holder.is_class or (isinstance(use.node, ast.arg) and use.name in named)


def _members(found: _Names, named: set[str], rules: Rules) -> Counter[str]:
    names = [node.attr for node in found.attributes] + [str(node.arg) for node in found.keywords]
    names += [node.name for node in found.imports if module_of(node.name)]
    names += [use.name for use in found.uses if _is_member(use, named) or module_of(use.name)]
    return Counter(spelling(n) for n in names if module_of(n) in ("", *rules.passed_around))


def _defined(found: _Names, named: set[str], rules: Rules) -> Iterator[str]:
    """What the program only ever reads belongs to somebody else."""
    names = [node.attr for node in found.attributes if isinstance(node.ctx, ast.Store)]
    for use in found.uses:
        if use.binds and (_is_member(use, named) or module_of(use.name)):
            names.append(use.name)
    for name in names:
        if module_of(name) in ("", *rules.passed_around) and not _is_special(spelling(name)):
            yield spelling(name)


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def _member_names(
    spelled: dict[str, Counter[str]], private: set[str], fixed: dict[str, str], spare: list[str]
) -> dict[str, dict[str, str]]:
    """The games never meet, so each takes the names that it does not share with the console."""
    # The largest module is the core. With the first names, it has the same ones as its globals.
    wanted: dict[str, dict[str, int]] = {"": {}}
    for module in sorted(spelled, key=lambda module: -len(spelled[module])):
        wanted.setdefault(game_of(module), {}).update(spelled[module].most_common())
    chosen: dict[str, dict[str, str]] = {}
    for game, names in wanted.items():
        shared = {old: new for old, new in chosen.get("", {}).items() if old in names}
        taken = set(shared.values())
        own = [name for name in names if name in private and name not in shared]
        free = (name for name in spare if name not in taken)
        chosen[game] = shared | dict(zip(own, free, strict=False)) | fixed
    return chosen


def _rename_locals(
    uses: list[scopes.Use], named: set[str], members: dict[str, str], spare: list[str]
) -> None:
    """The bytecode holds the names of parameters and of functions, and of no other locals."""
    local = [use for use in uses if not use.is_global and not use.holder.is_class]
    new: dict[scopes.Scope, dict[str, str]] = {use.holder: {} for use in local}

    def around(scope: scopes.Scope | None) -> set[str]:
        return {*new.get(scope, {}).values(), *around(scope.parent)} if scope else set()

    for use in sorted((use for use in local if use.binds), key=lambda use: _depth(use.holder)):
        if use.name not in new[use.holder]:
            if _is_member(use, named):
                name = members.get(use.name, use.name)
            elif isinstance(use.node, ast.arg | ast.FunctionDef | ast.ClassDef):
                taken = around(use.holder)
                names = itertools.chain(spare, (f"_{number}" for number in itertools.count()))
                name = next(name for name in names if name not in taken)
            else:
                name = "_local_" + use.name
            new[use.holder][use.name] = name
    for use in local:
        use.rename(new[use.holder][use.name])


def _depth(scope: scopes.Scope) -> int:
    return 1 + _depth(scope.parent) if scope.parent else 0


def _symbol_names(
    found: _Names, members: dict[str, str], rules: Rules, spare: list[str]
) -> dict[str, str]:
    others = [use for use in found.uses if not module_of(use.name)]
    taken = {members.get(u.name, u.name) if u.holder.is_class else u.name for u in others}
    builtins = {use.name for use in others if use.is_global}
    own = Counter(use.name for use in found.uses if module_of(use.name))
    classes = {use.name for use in found.uses if isinstance(use.node, ast.ClassDef)}
    names = {}
    for name in own:
        old = spelling(name)
        if module_of(name) in rules.passed_around and old != UNUSED:
            names[name] = members.get(old, old)
        elif name in rules.exported or _is_special(old):
            names[name] = old
        if names.get(name) in builtins:
            file = module_of(name).replace(".", "/") + ".py"
            raise BadSource(file, 0, f"its {old} would hide Python's from what is merged with it")
    taken |= set(names.values())
    for name in own:
        if name in classes - names.keys() and spelling(name) in rules.shown - taken:
            names[name] = spelling(name)
            taken.add(names[name])
    # A star import skips names with an underscore, so these cannot replace a game's own.
    lead = "_" * any(module_of(name) in rules.public for name in own)
    free = (lead + name for name in spare if lead + name not in taken)
    unused = next(free)
    for name, _ in own.most_common():
        names[name] = names.get(name) or (unused if spelling(name) == UNUSED else next(free))
    return names


def _apply(found: _Names, members: dict[str, str], symbols: dict[str, str]) -> None:
    def new(name: str) -> str:
        """A symbol that no module defines is one that a module's `__getattr__` gives."""
        return symbols.get(name, spelling(name)) if module_of(name) else members.get(name, name)

    for use in found.uses:
        if use.holder.is_class or module_of(use.name):
            use.rename(new(use.name))
    for attribute in found.attributes:
        attribute.attr = new(attribute.attr)
    for keyword in found.keywords:
        keyword.arg = new(str(keyword.arg))
    for alias in found.imports:
        alias.name = new(alias.name) if module_of(alias.name) else alias.name
