"""Python's rules for which variable a name means."""

import ast
from dataclasses import dataclass, field

_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_FIELDS = {ast.Name: "id", ast.arg: "arg", ast.alias: "asname"}


@dataclass(eq=False)
class Scope:
    node: ast.AST
    parent: "Scope | None" = None
    bound: set[str] = field(default_factory=set)
    globals: set[str] = field(default_factory=set)
    nonlocals: set[str] = field(default_factory=set)

    @property
    def is_class(self) -> bool:
        return isinstance(self.node, ast.ClassDef)

    def holder_of(self, name: str, is_inner: bool = False) -> "Scope":
        """The functions in a class do not see its names."""
        if not self.parent:
            return self
        if not (self.is_class and is_inner):
            if name in self.globals:
                return self.top()
            if name in self.bound and name not in self.nonlocals:
                return self
        return self.parent.holder_of(name, is_inner=True)

    def top(self) -> "Scope":
        return self.parent.top() if self.parent else self


@dataclass(eq=False)
class Use:
    """One place where a variable is read, bound or declared."""

    node: ast.AST
    name: str
    binds: bool
    scope: Scope  # The scope that it stands in.
    holder: Scope  # The scope that owns the variable. A built-in name counts as the module's.

    @property
    def is_global(self) -> bool:
        return self.holder.parent is None

    def rename(self, name: str) -> None:
        self.name = name
        if isinstance(self.node, ast.Global | ast.Nonlocal):
            self.node.names = [name]
        else:
            setattr(self.node, _FIELDS.get(type(self.node), "name"), name)


def uses(tree: ast.Module) -> list[Use]:
    """Every import must have an `as`, and every declaration one name: see passes/strip.py."""
    finder = _Finder(tree)
    finder.generic_visit(tree)
    for use in finder.found:
        use.holder = use.scope.holder_of(use.name)
        if use in finder.early_in_class and use.holder is use.scope:
            use.holder = use.scope.top()  # As the second `width` in `width = width`.
    return finder.found


class _Finder(ast.NodeVisitor):
    def __init__(self, tree: ast.Module) -> None:
        self.found: list[Use] = []
        self.early_in_class: set[Use] = set()
        self._scope = Scope(tree)

    def _note(self, node: ast.AST, name: str, binds: bool) -> None:
        use = Use(node, name, binds, self._scope, self._scope)
        self.found.append(use)
        if binds:
            self._scope.bound.add(name)
        elif self._scope.is_class and name not in self._scope.bound:
            self.early_in_class.add(use)

    def _visit_all(self, *nodes: ast.AST | None) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def _visit_within(self, owner: ast.AST, *nodes: ast.AST | None) -> None:
        outer = self._scope
        self._scope = Scope(owner, outer)
        self._visit_all(*nodes)
        self._scope = outer

    def visit_Constant(self, node: ast.Constant) -> None:
        """The inherited method is slow."""

    def visit_Name(self, node: ast.Name) -> None:
        self._note(node, node.id, not isinstance(node.ctx, ast.Load))

    def visit_arg(self, node: ast.arg) -> None:
        self._note(node, node.arg, True)

    def visit_alias(self, node: ast.alias) -> None:
        self._note(node, str(node.asname), True)

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> None:
        declared = self._scope.globals if isinstance(node, ast.Global) else self._scope.nonlocals
        declared.add(node.names[0])
        self._note(node, node.names[0], False)

    visit_Nonlocal = visit_Global

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        if node.name:
            self._note(node, node.name, True)
        self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> None:
        self._visit_all(node.value, *node.targets)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self.visit(node.value)
        inner = self._scope
        while self._scope.parent and isinstance(self._scope.node, _COMPREHENSIONS):
            self._scope = self._scope.parent
        self.visit(node.target)
        self._scope = inner

    def visit_Lambda(self, node: ast.Lambda | ast.FunctionDef) -> None:
        given = node.args
        self._visit_all(*given.defaults, *given.kw_defaults)
        body = node.body if isinstance(node.body, list) else [node.body]
        named = *given.posonlyargs, *given.args, *given.kwonlyargs
        self._visit_within(node, *named, given.vararg, given.kwarg, *body)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        self._visit_all(*node.decorator_list)
        self.visit_Lambda(node)
        self._note(node, node.name, True)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._visit_all(*node.decorator_list, *node.bases, *node.keywords)
        self._visit_within(node, *node.body)
        self._note(node, node.name, True)

    def visit_ListComp(self, node: _COMPREHENSIONS) -> None:
        first, *others = node.generators
        self.visit(first.iter)
        results = (node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,)
        self._visit_within(node, first.target, *first.ifs, *others, *results)

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp
