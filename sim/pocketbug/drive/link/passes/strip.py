"""Takes out what only a reader or a type checker needs, and gives every import one form."""

import ast
import importlib.util

from pocketbug.drive.link.editing import replace_statements
from pocketbug.drive.link.program import Module, Program, import_of_module, in_place_of

# CircuitPython compiles the first three in its own way. The rest it does not have.
_UNSUPPORTED = "AsyncFunctionDef AsyncFor AsyncWith Match TryStar TypeAlias".split()
_FOR_THE_DESKTOP = ("TYPE_CHECKING", "const")


def strip(module: Module, program: Program) -> None:
    """Afterwards an import is absolute, has one name and has an `as`."""

    def stripped(node: ast.stmt) -> list[ast.stmt]:
        if type(node).__name__ in _UNSUPPORTED:
            raise module.error(node, f"the linker does not take {type(node).__name__} statements")
        if isinstance(node, ast.Import | ast.ImportFrom):
            return [in_place_of(node, single) for single in _single_imports(node, module, program)]
        if isinstance(node, ast.Global | ast.Nonlocal):
            return [in_place_of(node, type(node)([name])) for name in node.names]
        if isinstance(node, ast.AnnAssign):
            return [in_place_of(node, ast.Assign([node.target], node.value))] if node.value else []
        if isinstance(node, ast.FunctionDef):
            _drop_annotations(node)
        return [] if _does_nothing(node, module) else [node]

    replace_statements(module.tree, _without_type_checking)
    replace_statements(module.tree, stripped)


def _without_type_checking(node: ast.stmt) -> list[ast.stmt]:
    if isinstance(node, ast.If):
        is_negated = isinstance(node.test, ast.UnaryOp) and isinstance(node.test.op, ast.Not)
        if getattr(getattr(node.test, "operand", node.test), "id", "") == "TYPE_CHECKING":
            return node.body if is_negated else node.orelse
    return [node]


def _does_nothing(node: ast.stmt, module: Module) -> bool:
    """CircuitPython ignores `__all__`. A package keeps TYPE_CHECKING, for unlinked code."""
    if isinstance(node, ast.Assign):
        name = getattr(node.targets[0], "id", "")
        return name == "__all__" or (name == "TYPE_CHECKING" and not module.is_package)
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Pass)


def _drop_annotations(function: ast.FunctionDef) -> None:
    function.returns = None
    for node in ast.iter_child_nodes(function.args):
        if isinstance(node, ast.arg):
            node.annotation = None


def _single_imports(
    node: ast.Import | ast.ImportFrom, module: Module, program: Program
) -> list[ast.stmt]:
    singles: list[ast.stmt] = []
    for alias in node.names:
        bound = alias.asname or alias.name
        if bound == "*" or "." in bound:
            raise module.error(node, "the linker needs a name for this: from MODULE import NAME")
        if isinstance(node, ast.Import):
            foreign = ast.Import([ast.alias(alias.name, bound)])
            singles.append(
                import_of_module(alias.name, bound) if alias.name in program else foreign
            )
        elif node.module != "__future__" and bound not in _FOR_THE_DESKTOP:
            singles.append(ast.ImportFrom(_source(node, module), [ast.alias(alias.name, bound)], 0))
    return singles


def _source(node: ast.ImportFrom, module: Module) -> str:
    package = module.name if module.is_package else module.name.rpartition(".")[0]
    try:
        return importlib.util.resolve_name("." * node.level + (node.module or ""), package)
    except ImportError as error:
        raise module.error(node, str(error)) from None
