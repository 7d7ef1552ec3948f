"""A game's source, and what can be told of it without running it."""

import ast
import difflib
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple, TypeVar

from pocketbug.mistakes import api
from pocketbug.mistakes.messages import MESSAGES

Function = ast.FunctionDef | ast.AsyncFunctionDef
_N = TypeVar("_N", bound=ast.AST)


class Mistake(NamedTuple):
    node: ast.AST
    text: str


def mistake(node: ast.AST, kind: str, **blanks: object) -> Mistake:
    """A blank may be given as a node, and is then its source."""
    texts = {k: ast.unparse(v) if isinstance(v, ast.AST) else v for k, v in blanks.items()}
    return Mistake(node, MESSAGES[kind].format(**texts))


def hint(name: str, known: Collection[str]) -> str:
    """The end of a message, with the name that was probably meant; or ""."""
    by_lower = {each.lower(): each for each in sorted(known)}
    close = difflib.get_close_matches(name.lower(), by_lower, 1, 0.75)
    return MESSAGES["hint"].format(text=by_lower[close[0]]) if close else ""


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """What runs as a part of it: not the insides of the functions and classes that it makes."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, Function | ast.Lambda | ast.ClassDef):
            yield from own_nodes(child)


def waits(function: ast.AST) -> bool:
    is_generator = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(function))
    return is_generator or isinstance(function, ast.AsyncFunctionDef)


def is_self(node: ast.AST) -> bool:
    return isinstance(node, ast.Name) and node.id == "self"


def string(node: ast.AST | None) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def bound_name(node: ast.AST) -> str:
    """The name that it gives a value, if any."""
    if isinstance(node, ast.Name):
        return "" if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, Function | ast.ClassDef | ast.ExceptHandler):
        return node.name or ""
    return node.arg if isinstance(node, ast.arg) else ""


class Program:
    def __init__(self, modules: dict[str, ast.Module], files: Collection[str], about: str) -> None:
        """The modules and the files go by their paths within the game's folder."""
        self.modules, self.files, self.about = modules, files, about
        self.parent: dict[ast.AST, ast.AST] = {}
        self.file_of: dict[ast.AST, str] = {}
        self._by_type: dict[type, list[ast.AST]] = defaultdict(list)
        # Where each name gets a value, by its scope; and each attribute, whatever object has it.
        self._bindings: dict[tuple[ast.AST, str], list[ast.AST]] = defaultdict(list)
        self.attributes: dict[str, list[ast.AST]] = defaultdict(list)
        for file, tree in modules.items():
            for node in ast.walk(tree):
                self.file_of[node] = file
                self._by_type[type(node)].append(node)
                self.parent |= dict.fromkeys(ast.iter_child_nodes(node), node)
                self._note_binding(node)
        self.strings = {string(node) for node in self.all(ast.Constant)}
        self.classes = {node.name: node for node in self.all(ast.ClassDef)}
        games = [each for each in self.all(ast.ClassDef) if self.base_of(each) == "BaseGame"]
        self.game_classes = list(dict.fromkeys(c for game in games for c in self.lineage(game)))

    def _note_binding(self, node: ast.AST) -> None:
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            self.attributes[node.attr].append(node)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            for name in node.names:
                self._bindings[self.scope_of(node), name].append(node)
                self._bindings[self.modules[self.file_of[node]], name].append(node)
        elif name := bound_name(node):
            self._bindings[self.scope_of(node), name].append(node)
            if isinstance(self.scope_of(node), ast.ClassDef):
                self.attributes[name].append(node)

    def all(self, kind: type[_N]) -> list[_N]:
        return [node for node in self._by_type[kind] if isinstance(node, kind)]

    def functions(self) -> list[Function]:
        return [*self.all(ast.FunctionDef), *self.all(ast.AsyncFunctionDef)]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """What it is in, from the inside out."""
        while node in self.parent:
            node = self.parent[node]
            yield node

    def scope_of(self, node: ast.AST) -> ast.AST:
        """A function's decorators and defaults belong to the scope that it is defined in."""
        inner = node
        for outer in self.around(node):
            is_default = isinstance(inner, ast.arguments) and not isinstance(node, ast.arg)
            is_outside = is_default or inner in getattr(outer, "decorator_list", ())
            if isinstance(outer, Function | ast.Lambda | ast.ClassDef) and not is_outside:
                return outer
            inner = outer
        return inner

    def is_tried(self, node: ast.AST) -> bool:
        """Whether it is in a `try`, so that its author may expect it to fail."""
        return any(isinstance(each, ast.Try) for each in self.around(node))

    def class_of(self, node: ast.AST) -> ast.ClassDef | None:
        return next((each for each in self.around(node) if isinstance(each, ast.ClassDef)), None)

    def bindings(self, node: ast.Name) -> list[ast.AST]:
        """Where this variable gets its values."""
        for scope in self.around(node):
            is_seen = not isinstance(scope, ast.ClassDef) or scope is self.scope_of(node)
            if is_seen and (found := self._bindings.get((scope, node.id))):
                return found
        return []

    def star_imports(self, node: ast.AST) -> set[str]:
        """The modules from which its file imports everything."""
        stars = self._bindings.get((self.modules[self.file_of[node]], "*"), [])
        return {getattr(self.parent[star], "module", None) or "" for star in stars}

    def api_name(self, node: ast.AST) -> str:
        """The name in console.api that it stands for, or ""."""
        if not isinstance(node, ast.Name):
            return ""
        match self.bindings(node):
            case [] if "console.api" in self.star_imports(node):
                return node.id if node.id in api.exports() else ""
            case [ast.alias(name) as alias] if name in api.exports():
                module = getattr(self.parent[alias], "module", "")
                return name if module == "console.api" else ""
        return ""

    def lineage(self, first: ast.ClassDef) -> list[ast.ClassDef]:
        """It, and the game's own classes that it inherits from."""
        found = [first]
        for each in found:
            bases = (self.classes.get(ast.unparse(base).rpartition(".")[2]) for base in each.bases)
            found += [base for base in bases if base and base not in found]
        return found

    def base_of(self, first: ast.ClassDef) -> str:
        """The class of the API that it builds on, or ""."""
        bases = [base for each in self.lineage(first) for base in each.bases]
        names = (self.api_name(base) or ast.unparse(base).rpartition(".")[2] for base in bases)
        return next((name for name in names if api.members(name) and name not in self.classes), "")

    def own_function(self, node: ast.AST) -> Function | ast.Lambda | None:
        """The function or method of the game's that it names, if it can be only that one."""
        found: list[ast.AST] = [node]
        if isinstance(node, ast.Name):
            found = self.bindings(node)
        elif isinstance(node, ast.Attribute) and is_self(node.value):
            found = self.attributes.get(node.attr, [])
            owner = self.class_of(node)
            if not owner or any(self.class_of(each) not in self.lineage(owner) for each in found):
                return None
        if len(found) != 1 or not isinstance(found[0], Function | ast.Lambda):
            return None
        return None if getattr(found[0], "decorator_list", None) else found[0]
