"""Packs the stand-ins as bytecode for MicroPython.

They lose their annotations and their `@desktop_only` parts, and most share one namespace, so
that they load quickly. Only the piece `_pipe` knows how the desktop is reached: another host for
MicroPython brings its own.
"""

import ast
import re
from functools import cache

from pocketbug.circuitpython import board_modules
from pocketbug.drive.link import bytecode
from pocketbug.drive.link.passes.write import unparse
from pocketbug.engines import standin_files

LAUNCHER = standin_files.path_of("vm/launch")
# Each piece is one module there, made of these stand-ins in this order.
PIECES = {
    "_pipe": "_pipe",
    "_standins": "_inputs _clock _pins _files _limits _probe _speaker _startup vm/displayio"
    " vm/heap vm/main vm/bitmaptools future supervisor time os storage traceback _memory alarm"
    " microcontroller keypad digitalio analogio neopixel_write audioio audiopwmio synthio board"
    " usb_cdc _bmp",
    "_looks": "_layers _text vm/layers",
    "_meter": "vm/garbage",
    "_gauge": "vm/census vm/gauge",
    "busio": "busio",
    "adafruit_bus_device": "vm/bus_device",
}
_PIECE_OF = {
    module.removeprefix("vm/"): piece
    for piece, modules in PIECES.items()
    for module in modules.split()
}
_ABSENT = ("DESKTOP", "TYPE_CHECKING", "desktop_only")
# Where standins/vm/main.py finds a module. In the bytecode they take less room than in the config.
_MODULES = {
    "standins": (*board_modules.SHARED, "bitmaptools", "displayio", "gc"),
    "late": ("busio", "adafruit_bus_device", "adafruit_bus_device.i2c_device"),
    "built_in": (*board_modules.STANDARD, "builtins", "micropython", "sys"),
}
_STACK_WORDS = 1024  # See standins/vm/heap.py.


class _Slimmer(ast.NodeTransformer):
    def __init__(self, piece: str) -> None:
        self._piece = piece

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
        return node.value and ast.Assign([node.target], self.visit(node.value), lineno=0)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.targets[0]) == "__all__" else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        is_absent = ast.unparse(node.test) in _ABSENT
        if is_absent:
            node.body = []  # It may import what this engine lacks.
        self.generic_visit(node)
        return node.orelse if is_absent else node

    def visit_Raise(self, node: ast.Raise) -> ast.AST:
        return ast.Raise(node.exc)  # MicroPython warns of `from`.

    def visit_Starred(self, node: ast.Starred) -> ast.AST | list[ast.expr]:
        if ast.unparse(node.value) == "stack_words":
            return [node.value] * _STACK_WORDS
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if not node.level:
            return None if node.module == "__future__" else node
        module = (node.module or "").rpartition(".")[2]
        if not module or module in standin_files.FOLDERS:
            names = [alias.name for alias in node.names if alias.name not in _ABSENT]
            return ast.Import([ast.alias(_PIECE_OF[n], n) for n in names]) if names else None
        piece = _PIECE_OF.get(module, "")  # With none, only a type checker gets here.
        wanted = [alias for alias in node.names if alias.asname or piece != self._piece]
        return ast.ImportFrom(piece, wanted, 0) if wanted else None


def _defined(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    return list(map(ast.unparse, node.targets)) if isinstance(node, ast.Assign) else []


def _joined(piece: str) -> list[ast.stmt]:
    body: dict[object, ast.stmt] = {}
    owners = {name: "package" for name in _PIECE_OF if name.startswith("_")}
    for module in PIECES[piece].split():
        tree = _Slimmer(piece).visit(ast.parse(standin_files.path_of(module).read_bytes()))
        for node in tree.body:
            for name in _defined(node):
                if owners.setdefault(name, module) != module:
                    raise NameError(f"the stand-ins {owners[name]} and {module} both define {name}")
            is_import = isinstance(node, ast.Import | ast.ImportFrom)
            body.setdefault(ast.unparse(node) if is_import else node, node)
    return list(body.values())


def sources() -> dict[str, str]:
    lookup = re.compile(rf"config\['({'|'.join(_MODULES)})'\]")
    texts = {piece: unparse(ast.Module(_joined(piece), [])) for piece in PIECES}
    return {
        piece: lookup.sub(lambda found: repr(_MODULES[found[1]]), text)
        for piece, text in texts.items()
    }


@cache
def files() -> dict[str, bytes]:
    """Every piece. Tracebacks leave out what is in /.sim/."""
    pieces = {
        piece + ".mpy": bytecode.compile_file(f"/.sim/{piece}", source.encode())
        for piece, source in sources().items()
    }
    return bytecode.for_micropython(pieces)
