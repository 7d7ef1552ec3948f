"""Joins each chunk's modules into one, and points the imports at the chunks."""

import ast

from pocketbug.drive.link.editing import replace_expressions, replace_statements, walk
from pocketbug.drive.link.passes.group import Chunk
from pocketbug.drive.link.passes.qualify import UNUSED, Symbols, module_of, spelling
from pocketbug.drive.link.program import (
    Module,
    Program,
    binds_module,
    import_of_module,
    imported_module,
    in_place_of,
    statements,
)


def merge(program: Program, chunks: list[Chunk], symbols: Symbols, exported: set[str]) -> Program:
    """The chunks, as the modules of a new program. A string that names a module follows it."""
    merger = _Merger(program, chunks, symbols.settled, exported)
    trees = {chunk.name: merger.join(chunk) for chunk in chunks}
    merged = {}
    for name, tree in trees.items():
        merger.respell(name, tree)
        _declare_globals(tree)
        is_package = name in program and program[name].is_package
        path = name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
        merged[name] = Module(name, path, tree)
    return _without_empty_folders(merged, merger.needed)


class _Merger:
    def __init__(
        self, program: Program, chunks: list[Chunk], settled: set[str], exported: set[str]
    ) -> None:
        self._program = program
        self._chunk_of = {name: chunk.name for chunk in chunks for name in chunk.modules}
        self._moved = {chunk.top: chunk.name for chunk in chunks}
        self._settled = settled
        self._replaceable = settled - exported
        self._same_as: dict[str, str] = {}  # Symbols whose import has become needless.
        self.needed: set[str] = set()  # Modules that are imported.

    def join(self, chunk: Chunk) -> ast.Module:
        """A module's statements go where it is first imported, so all runs in the same order."""
        body: list[ast.stmt] = []
        added: set[str] = set()
        imported: dict[tuple[str, str], str] = {}

        def add(name: str) -> None:
            if name in added:
                return
            added.add(name)
            for node in self._program[name].tree.body:
                if other := imported_module(node, self._program):
                    add(other)
                if name in chunk.modules:
                    body.extend(self._at_top(node, chunk.name, imported))

        for name in sorted(chunk.modules, key=lambda name: name != chunk.top):
            add(name)
        return ast.Module(body, [])

    def _at_top(
        self, node: ast.stmt, chunk: str, imported: dict[tuple[str, str], str]
    ) -> list[ast.stmt]:
        if not isinstance(node, ast.Import | ast.ImportFrom):
            return [node]
        name, bound = node.names[0].name, str(node.names[0].asname)
        source = imported_module(node, self._program)
        gives_module = binds_module(node, self._program)
        is_replaceable = bound in self._replaceable and (
            not module_of(name) or name in self._settled
        )
        if source and self._chunk_of[source] == chunk:
            if gives_module:
                return []
            if is_replaceable:
                self._same_as[bound] = name
                return []
            copy = ast.Assign([ast.Name(bound, ast.Store())], ast.Name(name, ast.Load()))
            return [in_place_of(node, copy)]
        origin = self._chunk_of[source] if source else getattr(node, "module", "")
        key = origin, "" if gives_module else name
        if spelling(bound) == UNUSED:
            is_loaded = any(origin == other for other, _ in imported)
            imported[origin, UNUSED] = bound
            return [] if is_loaded else [node]
        if is_replaceable and imported.setdefault(key, bound) != bound:
            self._same_as[bound] = imported[key]
            return []
        return [node]

    def _final(self, name: str) -> str:
        return self._final(self._same_as[name]) if name in self._same_as else name

    def respell(self, chunk: str, tree: ast.Module) -> None:
        def expression(node: ast.expr) -> ast.expr:
            if isinstance(node, ast.Name):
                node.id = self._final(node.id)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = self._moved.get(node.value, node.value)
            elif isinstance(node, ast.Attribute) and (owner := module_of(node.attr)):
                node.attr = self._final(node.attr)
                if self._chunk_of[owner] == chunk and module_of(getattr(node.value, "id", "")):
                    return ast.Name(node.attr, node.ctx)
            return node

        def statement(node: ast.stmt) -> list[ast.stmt]:
            source = imported_module(node, self._program)
            if source and isinstance(node, ast.Import | ast.ImportFrom):
                alias, target = node.names[0], self._chunk_of[source]
                self.needed.add(target)
                if binds_module(node, self._program):
                    return [in_place_of(node, import_of_module(target, str(alias.asname)))]
                names = [ast.alias(self._final(alias.name), alias.asname)]
                return [in_place_of(node, ast.ImportFrom(target, names, 0))]
            return [] if isinstance(node, ast.Global) else [node]

        replace_expressions(tree, expression)
        replace_statements(tree, statement)


def _declare_globals(tree: ast.Module) -> None:
    """A symbol is a global wherever it is assigned to, as `host.game_id = ""` may now be."""
    for node in list(statements(tree)):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            inner = (each for statement in node.body for each in walk(statement))
            names = sorted({name for name in map(_assigned, inner) if module_of(name)})
            node.body[:0] = [in_place_of(node, ast.Global([name])) for name in names]


def _assigned(node: ast.AST) -> str:
    if isinstance(node, ast.Name):
        return "" if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.ExceptHandler):
        return node.name or ""
    return str(node.asname) if isinstance(node, ast.alias) else ""


def _without_empty_folders(merged: Program, needed: set[str]) -> Program:
    filled = [name for name, module in merged.items() if module.tree.body or not module.is_package]
    wanted = [name + "." for name in (*filled, *needed)]
    return {n: m for n, m in merged.items() if any(each.startswith(n + ".") for each in wanted)}
