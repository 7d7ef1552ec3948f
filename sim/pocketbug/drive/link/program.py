"""The modules that are linked, as the passes hand them on."""

import ast
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from pocketbug.errors import UserError, in_file

_Statement = TypeVar("_Statement", bound=ast.stmt)


class BadSource(UserError):
    """A file that cannot be compiled or linked. `name` is its path on the drive."""

    def __init__(self, name: str, line: int, cause: str) -> None:
        super().__init__(*in_file(name, line, cause).args)
        self.name, self.line, self.cause = name, line, cause


class Origin(NamedTuple):
    """Where a statement was written."""

    file: str
    line: int
    function: str


@dataclass
class Module:
    name: str
    path: str  # For a copy, that of its original.
    tree: ast.Module

    @property
    def is_package(self) -> bool:
        return self.path == self.name.replace(".", "/") + "/__init__.py"

    def error(self, node: ast.AST, cause: str) -> BadSource:
        return BadSource(self.path, getattr(node, "lineno", 0), cause)


Program = dict[str, Module]


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_game(package: str) -> bool:
    return package.rpartition(".")[0] == "games"


def parse(path: str, source: bytes) -> Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source)
    except (SyntaxError, ValueError) as error:
        cause = f"SyntaxError: {getattr(error, 'msg', error)}"
        raise BadSource(path, getattr(error, "lineno", 0) or 0, cause) from None
    _note_origins(tree, path, "<module>")
    return Module(module_name(path), path, tree)


def read(sources: dict[str, bytes]) -> Program:
    """A folder with no __init__.py is an empty package, as on a board."""
    folders = {path[:at] for path in sources for at, char in enumerate(path) if char == "/"}
    files = {folder + "/__init__.py": b"" for folder in folders} | sources
    return {module_name(path): parse(path, files[path]) for path in sorted(files)}


def blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """The lists of statements that are directly in a statement."""
    for field in ("body", "handlers", "orelse", "finalbody"):
        if field == "handlers":
            yield from (handler.body for handler in getattr(node, field, ()))
        elif hasattr(node, field):
            yield getattr(node, field)


def statements(node: ast.AST) -> Iterator[ast.stmt]:
    """All that are in it, however deep, in the order of the text."""
    for block in blocks(node):
        for statement in block:
            yield statement
            if hasattr(statement, "body"):
                yield from statements(statement)


def _note_origins(node: ast.AST, path: str, function: str) -> None:
    for block in blocks(node):
        for statement in block:
            vars(statement)["origin"] = Origin(path, statement.lineno, function)
            _note_origins(statement, path, getattr(statement, "name", function))


def origin(statement: ast.stmt) -> Origin | None:
    return vars(statement).get("origin")


def in_place_of(old: ast.stmt, new: _Statement) -> _Statement:
    """A traceback will name the old statement's line for the new one."""
    vars(new)["origin"] = origin(old)
    return ast.copy_location(new, old)


def imported_module(statement: ast.AST, program: Program) -> str | None:
    """The module of the program that an import loads, if it is one. Imports have one name each."""
    if isinstance(statement, ast.Import):
        name = statement.names[0].name
    elif isinstance(statement, ast.ImportFrom):
        child = f"{statement.module}.{statement.names[0].name}"
        name = child if child in program else str(statement.module)
    else:
        return None
    return name if name in program else None


def binds_module(statement: ast.AST, program: Program) -> bool:
    """Whether an import gives one of the program's modules itself, and not a name from it."""
    name = imported_module(statement, program)
    return name is not None and name != getattr(statement, "module", None)


def import_of_module(name: str, bound: str) -> ast.Import | ast.ImportFrom:
    """Unlike `import a.b as c`, this form also works while the module is still loading."""
    package, _, child = name.rpartition(".")
    names = [ast.alias(child, bound)]
    return ast.ImportFrom(package, names, 0) if package else ast.Import(names)
