"""Finds Python that CircuitPython lacks, including what MicroPython would let through."""

import ast
import builtins
import contextlib
import io
import re
import tokenize
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pocketbug.circuitpython import board_modules, missing_names, syntax

STEPPED_SLICE = "slice with a step, except of lists"
_CHECKED_MODULES = ("collections", "math", "os", "random", "struct")
_UTF_8 = ("utf-8", "utf8", "ascii")
_BEFORE = " before version "
_NO_KEYWORDS = {"split": {"sep", "maxsplit"}, "rsplit": {"sep", "maxsplit"}, "zip": {"strict"}}


class Trap(NamedTuple):
    line: int
    what: str

    @property
    def is_only_in_old_versions(self) -> bool:
        return _BEFORE in self.what

    def __str__(self) -> str:
        return f"CircuitPython has no {self.what}"


def problems(path: Path) -> list[str]:
    """Each trap in a source file, for CircuitPython 9 or 10, as file:line: cause."""
    source = path.read_bytes()
    try:
        tree = syntax.parse(source, str(path))
    except SyntaxError as error:
        return [f"{path}:{error.lineno}: {error.msg}"]
    return [f"{path}:{trap.line}: {trap}" for trap in traps(tree, source)]


def traps(tree: ast.Module, source: bytes) -> list[Trap]:
    file = _File(tree, source)
    found = {Trap(getattr(node, "lineno", 0), file.trap(node)) for node in _executed(tree)}
    return sorted(trap for trap in found if trap.what)


def _executed(node: ast.AST) -> Iterator[ast.AST]:
    """All but annotations, and imports that are only for type checkers."""
    if isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test):
        return
    yield node
    skipped = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    if isinstance(node, ast.Try):
        caught = [ast.unparse(each.type) if each.type else "Exception" for each in node.handlers]
        if any("ImportError" in names or names == "Exception" for names in caught):
            skipped += [line for line in node.body if isinstance(line, ast.Import | ast.ImportFrom)]
    if isinstance(node, ast.FormattedValue):
        skipped.append(node.format_spec)
    for child in ast.iter_child_nodes(node):
        if child not in skipped:
            yield from _executed(child)


def _called(node: ast.AST | None) -> str:
    """The last name of what is called, if this is a call."""
    function = getattr(node, "func", None)
    return getattr(function, "attr", None) or getattr(function, "id", "")


class _File:
    """What a name means, as far as its own file tells."""

    def __init__(self, tree: ast.Module, source: bytes) -> None:
        self._lines = source.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True)
        self._functions = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
        self._methods: set[str] = set()
        self._variables: set[str] = set()
        makers: dict[str, set[str]] = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                self._methods.add(node.name)
            elif isinstance(node, ast.arg):
                self._variables.add(node.arg)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._variables.add(node.id)
            elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    makers.setdefault(ast.unparse(target), set()).add(_called(node.value))
        self._types = {name: each.pop() for name, each in makers.items() if len(each) == 1}

    def trap(self, node: ast.AST) -> str:
        if isinstance(node, ast.Import):
            return next(filter(None, (_missing_name(alias.name) for alias in node.names)), "")
        if isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names = (_missing_name(f"{node.module}.{alias.name}") for alias in node.names)
            return next(filter(None, names), "")
        if isinstance(node, ast.Attribute):
            return self._attribute(node)
        if isinstance(node, ast.Name) and node.id in missing_names.BUILTINS:
            return "" if node.id in self._variables | self._functions else node.id
        if isinstance(node, ast.FunctionDef):
            slash = "/ among parameters" if node.args.posonlyargs else ""
            return "__del__" if node.name == "__del__" else slash
        if isinstance(node, ast.Subscript):
            return self._subscript(node)
        if isinstance(node, ast.For | ast.comprehension) and self._type(node.iter) == "deque":
            return f"loop over a deque{_BEFORE}{missing_names.DEQUE_SINCE}"
        if isinstance(node, ast.JoinedStr):
            return self._f_string(node)
        return self._call(node) if isinstance(node, ast.Call) else ""

    def _type(self, node: ast.expr) -> str:
        is_named = isinstance(node, ast.Name | ast.Attribute)
        return self._types.get(ast.unparse(node), "") if is_named else ""

    def _attribute(self, node: ast.Attribute) -> str:
        owner, kind = getattr(node.value, "id", ""), self._type(node.value)
        if node.attr in missing_names.METHODS and node.attr not in self._methods:
            return f"{node.attr} method"
        if node.attr in missing_names.METHODS_OF.get(kind, ()):
            return f"{kind}.{node.attr}"
        if kind == "deque" and node.attr in ("appendleft", "extend", "pop"):
            return f"deque.{node.attr}{_BEFORE}{missing_names.DEQUE_SINCE}"
        if owner in self._variables:
            return ""
        if owner in self._functions and isinstance(node.ctx, ast.Store):
            return "attributes on functions"
        if node.attr == "__init__" and (owner == "Exception" or owner.endswith("Error")):
            return f"{owner}.__init__; call super().__init__" * (owner in dir(builtins))
        dotted = ast.unparse(node) if isinstance(node.value, ast.Name | ast.Attribute) else ""
        return (
            _missing_name(dotted)
            if owner in _CHECKED_MODULES or dotted in missing_names.SINCE
            else ""
        )

    def _subscript(self, node: ast.Subscript) -> str:
        if isinstance(node.slice, ast.Slice) and node.slice.step:
            return STEPPED_SLICE if isinstance(node.ctx, ast.Load) else "change to a stepped slice"
        is_deque = self._type(node.value) == "deque"
        return f"index into a deque{_BEFORE}{missing_names.DEQUE_SINCE}" * is_deque

    def _f_string(self, node: ast.JoinedStr) -> str:
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        literals = _literals(b"".join(lines)[node.col_offset :].decode(errors="replace"))
        plain = [text for text in literals if "f" not in re.split("['\"]", text.lower())[0]]
        if any("{" in text or "}" in text for text in plain):
            return "f-string next to a string with braces; join them with +"
        for part in node.values:
            inner = ast.unparse(part.value) if isinstance(part, ast.FormattedValue) else ""
            if any(inner.count(left) != inner.count(right) for left, right in ("[]", "{}")):
                return "unbalanced brackets inside an f-string's braces"
        return f"f-string next to an f-string{_BEFORE}10" * (len(literals) - len(plain) > 1)

    def _call(self, call: ast.Call) -> str:
        name = _called(call)
        keywords = {keyword.arg for keyword in call.keywords}
        first = call.args[0] if call.args else None
        constant = first.value if isinstance(first, ast.Constant) else ...
        if name in self._methods:
            return ""
        if name == "next" and len(call.args) > 1:
            return "default for next()"
        if name == "deque" and len(call.args) < 2:
            return "deque without both an iterable and a length, in that order"
        if name == "deque" and first and ast.unparse(first) != "()":
            return f"deque made from anything but (){_BEFORE}{missing_names.DEQUE_SINCE}"
        if name in ("startswith", "endswith") and isinstance(first, ast.Tuple):
            return f"{name} with a tuple{_BEFORE}10"
        if name == "set_next_code_file" and "working_directory" in keywords:
            return f"working_directory= for {name}{_BEFORE}10"
        if name == "title" and not call.args:
            return "title method"
        if name == "center" and len(call.args) == 2 and isinstance(call.args[1], ast.Constant):
            return "fill character for center()" * isinstance(call.args[1].value, str)
        if name in ("strip", "lstrip", "rstrip") and isinstance(constant, str):
            return f"{name} by characters outside ASCII: it goes by bytes" * (
                not constant.isascii()
            )
        if name == "rsplit" and constant is None:
            return "rsplit(None)"
        if name == "getrandbits" and isinstance(constant, int) and constant > 32:
            return "getrandbits of over 32 bits"
        if name == "from_bytes" and "signed" in keywords:
            return f"signed= for {name}"
        if name == "open" and keywords & {"newline", "errors"}:
            return "newline= or errors= for open()"
        if name in ("dump", "dumps") and ast.unparse(call.func) == "json." + name:
            return f"keyword but separators= for json.{name}" * bool(keywords - {"separators"})
        if keywords & _NO_KEYWORDS.get(name, set()):
            return f"keywords for {name}()"
        is_other_encoding = isinstance(constant, str) and constant.lower() not in _UTF_8
        if name in ("decode", "encode") and (keywords or len(call.args) > 1 or is_other_encoding):
            return f"{name[:-1]}ing but plain, strict UTF-8"
        return ""


def _literals(text: str) -> list[str]:
    """The string literals that stand side by side in it. Of an f-string, its start will do."""
    found, depth = [], 0
    with contextlib.suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(f"({text})").readline):
            kind = tokenize.tok_name[token.type]  # From Python 3.12, an f-string is many tokens.
            if not depth and kind in ("STRING", "FSTRING_START"):
                found.append(token.string)
            depth += (kind == "FSTRING_START") - (kind == "FSTRING_END")
    return found


def _missing_name(dotted: str) -> str:
    module, _, name = dotted.partition(".")
    if module in missing_names.MODULES or module in board_modules.MICROPYTHON_ONLY:
        return module + " module"
    if late := next((each for each in (dotted, module) if each in missing_names.SINCE), ""):
        return f"{late}{_BEFORE}{missing_names.SINCE[late]}"
    known = board_modules.STANDARD.get(module, name).split() + ["below"]  # The console's Random.
    return dotted if dotted == "os.path" or (name and name not in known) else ""
