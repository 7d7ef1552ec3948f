"""Gathers, from every source, what must keep its name. No list of such names is written down."""

import ast
import itertools
import keyword
import string
from dataclasses import dataclass

from pocketbug.drive.link.inputs import Inputs
from pocketbug.drive.link.names import foreign, inherited, outside, strings, stubs
from pocketbug.drive.link.program import Program, statements


@dataclass
class Plan:
    kept: set[str]  # Attributes and keywords.
    hidden: list[str]
    asked_for: set[str]  # Globals, in the named modules.
    assigned: set[str]  # Globals that outside code may change.
    named: set[str]  # Modules that are imported from outside, or by part of their name.
    movable: set[str]  # Modules whose whole name is one of our strings.
    public: set[str]  # Those that are the API.
    starts: set[str]  # Those that may be imported before the core.
    shown: set[str]  # Classes whose names a person may see in an error.
    spare: list[str]
    file_names: list[str]


def plan(program: Program, inputs: Inputs, private: set[str]) -> Plan:
    """The program has been stripped. `private` is what subclasses inherit beyond the API."""
    games = outside.of_games()
    profiles = outside.of_files(inputs.profiles, program)
    scripts = outside.of_files(inputs.scripts, program)
    theirs = foreign.foreign(program, inputs.libraries)
    texts = {text for module in program.values() for text in strings.mentioned(module.tree)}
    public = games.names | theirs.members | _arguments(program, profiles.modules)
    hidden = private - public
    for module in program.values():
        strings.check(module, hidden)
    asked_for = games.names | profiles.names | scripts.names | texts
    by_string = _in_named_folders(program, texts) | _loaded_parts(program)
    return Plan(
        kept=(asked_for | public) - hidden,
        hidden=sorted(hidden),
        asked_for=asked_for,
        assigned=scripts.assigned,
        named=(games.modules & program.keys()) | profiles.modules | scripts.modules | by_string,
        movable=program.keys() & texts,
        public=games.modules,
        starts=scripts.modules - games.modules,
        shown=inherited.api_classes().keys() | _errors(program),
        spare=_spare(theirs.inherited | games.names),
        file_names=_file_names(),
    )


def _arguments(program: Program, modules: set[str]) -> set[str]:
    """A home-made profile may use an argument that none of ours does."""
    return {name for module in modules for name in stubs.keywords(program[module].tree)}


def _in_named_folders(program: Program, texts: set[str]) -> set[str]:
    """A string that names one of the console's folders may stand for any module in it."""
    folders = tuple(t.rstrip(".") + "." for t in texts if t.startswith("console.") and t[8:])
    return {name for name in program if name.startswith(folders)}


def _loaded_parts(program: Program) -> set[str]:
    """The console loads a game's `game`, `levels` and `help` by those words."""
    words = {word for module in program.values() for word in strings.loaded_modules(module.tree)}
    return {n for n in program if n.startswith("games.") and n.rpartition(".")[2] in words}


def _errors(program: Program) -> set[str]:
    return {
        node.name
        for module in program.values()
        for node in statements(module.tree)
        if isinstance(node, ast.ClassDef)
        and any(ast.unparse(base).endswith(("Error", "Exception")) for base in node.bases)
    }


def _spare(unfit: set[str]) -> list[str]:
    """Names in the interpreter's flash cost nothing. When they run out, short ones cost least."""
    letters = string.ascii_letters
    made_up = map("".join, itertools.product(letters, letters + string.digits))
    python = sorted(name for name in foreign.HARMLESS if name[0] != "_")
    names = dict.fromkeys((*python, *stubs.in_flash(), *made_up))
    return [name for name in names if name not in unfit and not keyword.iskeyword(name)]


def _file_names() -> list[str]:
    """They are part of longer names, so short ones are best. The drive ignores letter case."""
    in_flash = sorted(filter(str.islower, stubs.in_flash()), key=len)
    return [name for name in in_flash if not keyword.iskeyword(name)]
