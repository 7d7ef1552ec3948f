"""Rewrites a module of the desktop's in the Python that MicroPython knows."""

import ast
import builtins
import re
from collections.abc import Callable
from importlib.util import resolve_name

from pocketbug.studio.port import match_statements

# library/language.py has a function for each of these methods.
_METHODS = "decode encode expandtabs is_integer isascii removeprefix removesuffix"
_GENERICS = ("dict", "list", "set", "tuple", "Callable")


def lowered(source: bytes, package: str, imported_as: Callable[[str], str]) -> str:
    """`imported_as` gives the name under which the page has a module."""
    tree = _Lowering(package, imported_as).visit(ast.parse(source))
    return ast.unparse(ast.fix_missing_locations(tree))


def _call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function), list(arguments), [])


def _operands(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
        return [*_operands(node.left), node.right]
    return [node]


class _Lowering(ast.NodeTransformer):
    def __init__(self, package: str, imported_as: Callable[[str], str]) -> None:
        self._package = package
        self._imported_as = imported_as

    def visit_Import(self, node: ast.Import) -> ast.AST:
        for alias in node.names:
            if (name := self._imported_as(alias.name)) != alias.name:
                alias.name, alias.asname = name, alias.asname or alias.name.partition(".")[0]
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if node.module == "__future__":
            return ast.Pass()
        module = resolve_name("." * node.level + (node.module or ""), self._package)
        for alias in node.names:
            self._imported_as(f"{module}:{alias.name}")  # It may be a module too.
        return ast.ImportFrom(self._imported_as(module), node.names, 0)

    def visit_If(self, node: ast.If) -> ast.AST:
        if ast.unparse(node.test) == "TYPE_CHECKING":
            node.body = [ast.Pass()]
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return ast.Pass() if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """library/records.py cannot see annotations, so it is told the fields."""
        marks = " ".join(map(ast.unparse, [*node.bases, *node.decorator_list]))
        if any(mark in marks for mark in ("NamedTuple", "dataclass", "attr.s")):
            fields = [ast.unparse(n.target) for n in node.body if isinstance(n, ast.AnnAssign)]
            inherited = "".join(f"{ast.unparse(base)}._fields + " for base in node.bases)
            node.body += ast.parse(f"_fields = {inherited}{tuple(fields)}").body
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if not node.value:
            return ast.Pass()
        return self.generic_visit(ast.Assign([node.target], node.value, lineno=0))

    def visit_Raise(self, node: ast.Raise) -> ast.AST:
        return self.generic_visit(ast.Raise(node.exc))

    def visit_Match(self, node: ast.Match) -> list[ast.stmt]:
        return [self.visit(statement) for statement in match_statements.as_ifs(node)]

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if ast.unparse(node) == "int.__sub__":
            return ast.parse("lambda a, b: a - b", mode="eval").body
        self.generic_visit(node)
        return _call("vars", node.value) if node.attr == "__dict__" else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        """An object's `__dict__` cannot be written to there."""
        match node.targets:
            case [ast.Subscript(ast.Call(ast.Name("vars"), [owner]), name)]:
                return self.generic_visit(ast.Expr(_call("setattr", owner, name, node.value)))
        return self.generic_visit(node)

    def visit_DictComp(self, node: ast.DictComp) -> ast.AST:
        pairs = ast.ListComp(ast.Tuple([node.key, node.value]), node.generators)
        return _call("_OrderedDict", self.visit(pairs))

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        return node.value if ast.unparse(node.value) in _GENERICS else self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        if not isinstance(node.op, ast.BitOr):
            return self.generic_visit(node)
        operands = [self.visit(operand) for operand in _operands(node)]
        if all(re.fullmatch(r"ast\.[A-Z]\w+", ast.unparse(each)) for each in operands):
            return ast.Tuple(operands)  # The same, and much quicker.
        return _call("_union", *operands)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if ast.unparse(node.left).endswith(".keys()"):
            node.left = _call("set", node.left)
        return self.generic_visit(node)

    def visit_List(self, node: ast.List | ast.Tuple | ast.Set) -> ast.AST:
        self.generic_visit(node)
        is_target = isinstance(getattr(node, "ctx", None), ast.Store)
        if is_target or not any(isinstance(item, ast.Starred) for item in node.elts):
            return node
        runs = [n.value if isinstance(n, ast.Starred) else ast.List([n]) for n in node.elts]
        return _call(type(node).__name__.lower(), _call("_chained", *runs))

    visit_Tuple = visit_Set = visit_List

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        """MicroPython's own keeps no order. Its ordered one is slow, so only for small ones."""
        self.generic_visit(node)
        keys = filter(None, node.keys)
        pairs: list[ast.expr] = [ast.Tuple([*pair]) for pair in zip(keys, node.values, strict=True)]
        return _call("_OrderedDict", ast.List(pairs)) if pairs else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                pieces = getattr(part.format_spec, "values", ())
                spec = "".join(":" + piece.value for piece in pieces)
                template += "{" + "!r" * (part.conversion == ord("r")) + spec + "}"
                values.append(self.visit(part.value))
            elif isinstance(part, ast.Constant):
                template += str(part.value).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(template), "format"), values, [])

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if ast.unparse(node) == "dir(builtins)":  # The desktop's, so that both warn alike.
            return ast.List([ast.Constant(name) for name in dir(builtins)])
        self.generic_visit(node)
        called = ast.unparse(node.func)
        node.keywords = [] if called == "zip" else node.keywords  # It has no `strict`.
        if isinstance(node.func, ast.Attribute) and node.func.attr in _METHODS.split():
            node.args, node.func = [node.func.value, *node.args], ast.Name("_" + node.func.attr)
        elif called in ("dict", "dict.fromkeys"):
            node.func = ast.Name(called.replace("dict", "_OrderedDict"))
        return node
