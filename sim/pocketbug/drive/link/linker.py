"""Runs the passes: from our modules' source to the text of fewer and smaller modules."""

import itertools
from dataclasses import dataclass
from typing import Any

from pocketbug.drive.link import program as programs
from pocketbug.drive.link.inputs import MAIN_FILE, Inputs
from pocketbug.drive.link.names import inherited
from pocketbug.drive.link.names.plan import Plan, plan
from pocketbug.drive.link.passes import copy, fold, group, merge, qualify, rename, strip, write
from pocketbug.drive.link.program import Origin, Program


@dataclass
class Linked:
    texts: dict[str, str]  # By path.
    unspellable: dict[str, str]  # What stands in the texts for each hidden name, and its new name.
    map: dict[str, Any]  # See tracebacks.py.


def prepare(inputs: Inputs) -> tuple[Program, Plan]:
    """The stripped program, and what is to become of its names."""
    program = programs.read(inputs.linked)
    private = inherited.private_members(program)  # Some are declared only by an annotation.
    for module in program.values():
        strip.strip(module, program)
    return program, plan(program, inputs, {name for each in private.values() for name in each})


def link(inputs: Inputs) -> Linked:
    program, names = prepare(inputs)
    main = programs.module_name(MAIN_FILE)
    copy.copy(program, main, names.named, names.movable)
    symbols = qualify.qualify(program)
    named = names.named | symbols.own_file | symbols.passed_around
    exported = _exported(symbols, names, named | names.movable)
    symbols.settled -= {name for name in exported if qualify.spelling(name) in names.assigned}
    fold.fold(program, symbols, exported)
    chunks = group.group(program, main, names.starts, named, names.movable, names.file_names)
    merged = merge.merge(program, chunks, symbols, exported)

    placeholders = {name: f"_hidden_{number}" for number, name in enumerate(names.hidden)}
    rules = rename.Rules(
        kept=names.kept,
        fixed=placeholders,
        exported=exported,
        shown=names.shown,
        passed_around=symbols.passed_around,
        public=names.public,
        spare=names.spare,
    )
    renamed = rename.rename(merged, rules)
    # No name can begin with a digit, and few are shorter than a number.
    unspellable = {name: str(number) for number, name in enumerate(placeholders.values())}

    texts, files = {}, {}
    for chunk in chunks:
        module = merged.get(chunk.name)
        # One that had only constants is empty by now, and nobody imports it any more.
        if module and (module.tree.body or chunk.top in named | names.movable or module.is_package):
            texts[module.path], origins = write.write(module.tree)
            files[module.path.removesuffix(".py") + ".mpy"] = {
                "sources": [
                    program[name].path for name in sorted(chunk.modules, key=chunk.top.__ne__)
                ],
                "lines": _runs(origins),
                "members": rename.game_of(chunk.name),
                "globals": _reversed(renamed.symbols[chunk.name], unspellable),
            }
    members = {game: _reversed(each, unspellable) for game, each in renamed.members.items()}
    sources = sorted(inputs.linked)
    return Linked(texts, unspellable, {"sources": sources, "files": files, "members": members})


def _exported(symbols: qualify.Symbols, names: Plan, named: set[str]) -> set[str]:
    """The symbols that must stay in their modules."""
    return {
        name
        for name in symbols.bindings
        if qualify.module_of(name) in symbols.passed_around
        or (qualify.module_of(name) in named and qualify.spelling(name) in names.asked_for)
    }


def _runs(origins: list[Origin | None]) -> list[Any]:
    runs = itertools.groupby(origins, lambda at: (at.file, at.function) if at else ("", ""))
    return [[*place, [at.line if at else 0 for at in run]] for place, run in runs]


def _reversed(names: dict[str, str], unspellable: dict[str, str]) -> dict[str, str]:
    return {unspellable.get(new, new): qualify.spelling(old) for old, new in names.items()}
