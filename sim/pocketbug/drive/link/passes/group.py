"""Decides which modules share a file: those that are always loaded together.

An *entry* is a module at which loading can begin. Modules that the same entries load, through
the imports at their tops, make one *chunk*. The core is always there before anything is loaded
late, so only code outside the program, such as boot.py, can split a piece off it.
"""

from dataclasses import dataclass

from pocketbug.drive.link.program import Program, imported_module, is_game, statements


@dataclass
class Chunk:
    name: str  # The name by which it is imported.
    top: str  # The module that imports most of the others.
    modules: list[str]


def group(
    program: Program,
    main: str,
    starts: set[str],
    named: set[str],
    movable: set[str],
    spare: list[str],
) -> list[Chunk]:
    """`starts` may be imported before `main`, and `named` must still be found under their names.

    `movable` are loaded by a string that the linker can change. A chunk that may have any name
    gets one of `spare`, directly in its home: a board keeps a module's name three times over, and
    takes as long to import an empty package as a module.
    """
    imports = {name: _at_top(name, program) for name in program}
    loads = {name: _loaded_with(name, program, imports) for name in program}
    homes = {name: _home(name, program) for name in program}
    core = loads[main]
    starts = starts | {main}
    named = named | starts | {name for name, module in program.items() if module.is_package}
    known = named | movable
    # A named module in the middle of the core counts on the core's having begun to load.
    starts |= {name for start in starts - {main} for name in loads[start] & known}

    late = {name: _late(name, program) for name in program}
    entries = known | {other for others in late.values() for other in others}
    crossing = {other for name in program for other in imports[name] if homes[other] != homes[name]}
    entries |= crossing
    entries |= program.keys() - {name for entry in entries for name in loads[entry]}
    # What is there already, whenever an entry is imported, need not be a file for its sake.
    there = _there_before(entries - known - crossing, entries, loads, late)
    brings = {entry: loads[entry] - there[entry] | {entry} for entry in entries}

    groups: dict[object, list[str]] = {}
    for name in program:
        by = frozenset(e for e in (starts if name in core else entries) if name in brings[e])
        is_alone = name in core and name in known - starts
        groups.setdefault(name if is_alone else (homes[name], name in core, by), []).append(name)

    chunks = []
    free = {home: iter(spare) for home in homes.values()}
    for modules in groups.values():
        name = top = max(modules, key=lambda name: len(loads[name]))
        while top not in named and name in program:
            name = f"{homes[top]}.{next(free[homes[top]])}"
        chunks.append(Chunk(name, top, modules))
    return chunks


def _there_before(
    late_only: set[str],
    entries: set[str],
    loads: dict[str, frozenset[str]],
    late: dict[str, list[str]],
) -> dict[str, frozenset[str]]:
    """For each entry, the modules that have been loaded on every way to it."""
    leads_to = {
        entry: {other for name in loads[entry] for other in late[name]} for entry in entries
    }
    ways = {entry: [way for way in entries if entry in leads_to[way]] for entry in late_only}
    there: dict[str, frozenset[str]] = dict.fromkeys(entries, frozenset())
    while True:
        found = there | {
            entry: frozenset.intersection(*(loads[way] | there[way] for way in ways[entry]))
            for entry in late_only
            if ways[entry]
        }
        if found == there:
            return there
        there = found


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
