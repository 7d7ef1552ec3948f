"""Decides which modules share a file: those that are always loaded together.

An *entry* is a module at which loading can begin. Modules that the same entries load, through
the imports at their tops, make one *chunk*. The core is always there before anything is loaded
late, so only code outside the program, such as boot.py, can split a piece off it.
"""

from dataclasses import dataclass

from pocketbug.drive.link.program import Program, imported_module, statements


@dataclass
class Chunk:
    name: str  # By which it is imported.
    top: str  # The module that imports most of the others.
    modules: list[str]


def group(program: Program, main: str, starts: set[str], named: set[str]) -> list[Chunk]:
    """`starts` may be imported before `main`. `named` must still be found under their names."""
    imports = {name: _at_top(name, program) for name in program}
    loads = {name: _loaded_with(name, program, imports) for name in program}
    homes = {name: _home(name, program) for name in program}
    core = loads[main]
    starts = starts | {main}
    named = named | starts | {name for name, module in program.items() if module.is_package}
    # A named module in the middle of the core counts on the core's having begun to load.
    starts |= {name for start in starts - {main} for name in loads[start] & named}

    entries = named | {other for name in program for other in _late(name, program)}
    entries |= {other for name in program for other in imports[name] if homes[other] != homes[name]}
    entries |= program.keys() - {name for entry in entries for name in loads[entry]}
    groups: dict[object, list[str]] = {}
    for name in program:
        by = frozenset(e for e in (starts if name in core else entries) if name in loads[e])
        is_alone = name in core and name in named - starts
        groups.setdefault(name if is_alone else (homes[name], name in core, by), []).append(name)

    chunks: list[Chunk] = []
    for modules in groups.values():
        top = max(modules, key=lambda name: len(loads[name]))
        flat = top if top in named else _flattened(top, homes[top])
        is_taken = flat in program or any(flat == chunk.name for chunk in chunks)
        chunks.append(Chunk(top if is_taken else flat, top, modules))
    return chunks


def _at_top(name: str, program: Program) -> list[str]:
    found = (imported_module(node, program) for node in program[name].tree.body)
    return [other for other in found if other and other != name]


def _late(name: str, program: Program) -> list[str]:
    inner = (node for top in program[name].tree.body for node in statements(top))
    return [other for node in inner if (other := imported_module(node, program))]


def _loaded_with(name: str, program: Program, imports: dict[str, list[str]]) -> frozenset[str]:
    found = [name]
    for each in found:
        if name in imports[each]:
            node = next(n for n in program[each].tree.body if imported_module(n, program) == name)
            cause = f"{name} and {each} need each other to load; import one inside a function"
            raise program[each].error(node, cause)
        found += [other for other in dict.fromkeys(imports[each]) if other not in found]
    return frozenset(found)


def _home(name: str, program: Program) -> str:
    """The package that a module may not leave: a game's, the console's, or one that has code."""
    package = name if program[name].is_package else name.rpartition(".")[0]
    while "." in package and not program[package].tree.body and not is_game(package):
        package = package.rpartition(".")[0]
    return package


def is_game(package: str) -> bool:
    return package.rpartition(".")[0] == "games"


def _flattened(name: str, home: str) -> str:
    """A board takes as long to import an empty package as a module, so this leaves them out."""
    return f"{home}.{name.removeprefix(home + '.').replace('.', '_')}" if home else name
