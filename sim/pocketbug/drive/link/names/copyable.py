"""Which modules could be loaded twice without anybody being able to tell."""

import ast
from collections.abc import Iterator

from pocketbug.drive.link.editing import walk
from pocketbug.drive.link.program import Module, Program, statements

_CHANGEABLE = ast.List | ast.Dict | ast.Set | ast.ListComp | ast.DictComp | ast.SetComp
_PLAIN_CALLS = ("const", "len", "ord", "range")
_BY_IDENTITY = ("isinstance", "issubclass")
_MAY_TELL_APART = {ast.Attribute, ast.ExceptHandler, ast.Call, ast.Compare, ast.ClassDef}


def stateless(program: Program) -> set[str]:
    """The modules that only define things, which nobody changes or compares by identity."""
    marked = {name for module in program.values() for name in _told_apart(module)}
    return {
        name
        for name, module in program.items()
        if _only_defines(module.tree)
        and name.rpartition(".")[2] not in marked
        and not any(_has_identity(node, marked) for node in statements(module.tree))
    }


def _has_identity(node: ast.stmt, marked: set[str]) -> bool:
    return isinstance(node, ast.Global) or (isinstance(node, ast.ClassDef) and node.name in marked)


def _only_defines(owner: ast.Module | ast.ClassDef) -> bool:
    for node in owner.body:
        if isinstance(node, ast.ClassDef):
            is_plain = not node.decorator_list and _only_defines(node)
        elif isinstance(node, ast.FunctionDef):
            is_plain = all(map(_is_plain, (node.args, *node.decorator_list)))
        elif isinstance(node, ast.Assign):
            is_plain = _is_plain(node)
        else:
            is_plain = isinstance(node, ast.Import | ast.ImportFrom)
        if not is_plain:
            return False
    return True


def _is_plain(tree: ast.AST) -> bool:
    """Whether it makes nothing that can change, and changes nothing."""
    return not any(
        isinstance(node, _CHANGEABLE | ast.GeneratorExp)
        or (isinstance(node, ast.Call) and getattr(node.func, "id", "") not in _PLAIN_CALLS)
        or (isinstance(node, ast.Attribute | ast.Subscript) and isinstance(node.ctx, ast.Store))
        or getattr(node, "id", "") == "__name__"
        for node in walk(tree)
    )


def _told_apart(module: Module) -> Iterator[str]:
    """The classes and modules that it assigns attributes of, or compares by identity."""
    nodes = walk(module.tree)
    real = {node.asname: node.name for node in nodes if isinstance(node, ast.alias)}
    for node in [node for node in nodes if type(node) in _MAY_TELL_APART]:
        found: list[ast.AST] = []
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            found = [node.value]
        elif isinstance(node, ast.ExceptHandler) and node.type:
            found = walk(node.type)
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in _BY_IDENTITY:
            found = walk(node.args[-1])
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Is | ast.IsNot):
            found = [node.left, *node.comparators]
        elif isinstance(node, ast.ClassDef) and _changes_itself(node):
            yield node.name
        for each in found:
            name = getattr(each, "id", None) or getattr(each, "attr", "")
            if name in real or name[:1].isupper() or name[1:2].isupper():
                yield real.get(name, name)


def _changes_itself(node: ast.ClassDef) -> bool:
    """A class method may keep something on its class."""
    methods = (each for each in node.body if isinstance(each, ast.FunctionDef))
    return any("classmethod" in map(ast.unparse, each.decorator_list) for each in methods)
