"""Packs the stand-ins for the MicroPython engine.

A board's built-in modules take no heap, but their stand-ins do. So they lose their
annotations and their `@desktop_only` parts, and all share the one namespace
`__main__`, which halves their size. The drive's own files are never touched.
"""

import ast
import keyword
import re
from functools import cache
from pathlib import Path

_STANDINS = Path(__file__).parent / "standins"
_RESIDENT = (
    "_link _inputs _clock _pins _files _limits _probe _startup vm/displayio vm/main vm/bitmaptools"
    " future supervisor time os storage traceback microcontroller keypad digitalio analogio"
    " neopixel_write _speaker audioio audiopwmio synthio board"
).split()
_EARLY = (
    "lib/adafruit_imageload/bmp/indexed.py",
    "lib/adafruit_display_text/__init__.py",
    "lib/adafruit_display_text/label.py",
    "console/**/*.py",
    "games/*/*.py",
)
_ON_DEMAND = ["_text", "vm/layers", "vm/garbage"]


class _Slimmer(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST | None:
        if "desktop_only" in map(ast.unparse, node.decorator_list):
            return None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        self.generic_visit(node)
        node.body = node.body or [ast.Pass()]
        return node

    visit_ClassDef = visit_FunctionDef

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], node.value, lineno=0)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) == "__all__" else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_If(self, node: ast.If) -> ast.AST | None:
        return None if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if not node.level:
            return None if node.module == "__future__" else node
        if node.module:
            return ast.ImportFrom("__main__", node.names, 0)
        names = [a.name for a in node.names if a.name not in ("TYPE_CHECKING", "desktop_only")]
        return ast.Import([ast.alias("__main__", name) for name in names]) if names else None


def _defined(tree: ast.Module) -> list[str]:
    names = []
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign):
            names.extend(map(ast.unparse, node.targets))
    return names


def early_names(drive: Path) -> bytes:
    """Names from the drive's code, which the engine interns until its table has grown.

    MicroPython doubles its table of names in one piece when it is full, which
    CircuitPython never does. This makes it happen while the heap is whole. The names
    only take their memory sooner than they would on a board.
    """
    names: list[str] = []
    for path in [path for pattern in _EARLY for path in sorted(drive.glob(pattern))]:
        code = re.sub(r'(?s:""".*?""")|"[^"\n]*"|#.*', "", path.read_text("utf-8", "replace"))
        names.extend(re.findall(r"\b[A-Za-z_]\w{0,40}\b", code, re.ASCII))
    return "\n".join(name for name in dict.fromkeys(names) if not keyword.iskeyword(name)).encode()


def files(config: dict[str, object]) -> dict[str, bytes]:
    """The engine's files, with each `config["key"]` written out. launch.py starts it."""
    lookup = re.compile(r"config\['(\w+)'\]")
    return {
        name: lookup.sub(lambda found: f"({config[found[1]]!r})", text).encode()
        for name, text in _pack().items()
    }


@cache
def _pack() -> dict[str, str]:
    packed: dict[str, str] = {}
    owners = {module: "package" for module in _RESIDENT if module.startswith("_")}
    for module in _RESIDENT + _ON_DEMAND:
        tree = _Slimmer().visit(ast.parse((_STANDINS / f"{module}.py").read_bytes()))
        for name in _defined(tree):
            if owners.setdefault(name, module) != module:
                raise NameError(f"the stand-ins {owners[name]} and {module} both define {name}")
        # Each piece has its own table of names, and compiling all at once would take too much.
        name = str(_RESIDENT.index(module) // 9) if module in _RESIDENT else Path(module).name
        packed[name] = packed.get(name, "") + ast.unparse(tree) + "\n"
    return packed | {"launch.py": (_STANDINS / "vm" / "launch.py").read_text()}
