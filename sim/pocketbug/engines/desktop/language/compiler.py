"""Compiles the drive's source for the desktop engine, and warns of what a board would not take."""

import __future__

import codecs
import contextlib
import importlib.util
import marshal
import os
import sys
import warnings
import zlib
from functools import cache, partial
from pathlib import Path
from types import CodeType
from typing import Any

from pocketbug.circuitpython import portability, syntax
from pocketbug.drive.link import hiding, inputs
from pocketbug.engines.desktop import notices
from pocketbug.engines.desktop.language import dialect
from pocketbug.standins.host._pipe import config

_NO_ANNOTATIONS = __future__.annotations.compiler_flag  # A board never evaluates them.


def compiled(source: bytes, name: str) -> CodeType:
    if notices.is_users(name):
        return _compile(source, name)
    # Our own files and the libraries are the same at nearly every start.
    path = _cache_folder() / name.replace("/", "+")
    with contextlib.suppress(OSError, EOFError, ValueError, TypeError):
        stored_source, code = marshal.loads(path.read_bytes())
        if stored_source == source and isinstance(code, CodeType):
            return code
    code = _compile(source, name)
    with contextlib.suppress(OSError):  # With no cache it is only slower.
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.{os.getpid()}")
        draft.write_bytes(marshal.dumps((source, code)))
        draft.replace(path)
    return code


@cache
def _cache_folder() -> Path:
    rules = b"".join(Path(str(each.__file__)).read_bytes() for each in (dialect, hiding, syntax))
    rules += " ".join(config["hidden"]).encode()
    stamp = zlib.crc32(rules + Path(__file__).read_bytes() + __file__.encode())
    return Path(config["cache"], f"{sys.implementation.cache_tag}-{stamp:08x}")


def _compile(source: bytes, name: str) -> CodeType:
    tree = syntax.parse(source, name)
    if notices.is_users(name):
        if source.startswith(codecs.BOM_UTF8):
            notices.warn(name, 1, "CircuitPython refuses a byte order mark; save as plain UTF-8")
        for trap in portability.traps(tree, source):
            # A game is for every board. What a slice is taken of is seen when it runs.
            is_relevant = config["is_console"] or not trap.is_only_in_old_versions
            if is_relevant and trap.what != portability.STEPPED_SLICE:
                notices.warn(name, trap.line, str(trap))
    if inputs.is_linked(name):
        hiding.hide(tree, set(config["hidden"]), partial(_is_module, name))
    if not name.startswith("console/"):  # Its own tests hold it to what both dialects share.
        tree = dialect.rewritten(tree, name)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        code: CodeType = compile(tree, name, "exec", _NO_ANNOTATIONS, dont_inherit=True)
    return code


def _is_module(importer: str, name: str) -> bool:
    package = importer.rpartition("/")[0].replace("/", ".")
    path = Path("drive", *importlib.util.resolve_name(name, package).split("."))
    return path.is_dir() or path.with_suffix(".py").is_file()


def compile_builtin(source: str | bytes, filename: str, mode: str) -> Any:
    """The drive's `compile`, with which one program may start another."""
    if mode != "exec":
        return compile(source, filename, mode, _NO_ANNOTATIONS, dont_inherit=True)
    return _compile(source.encode() if isinstance(source, str) else bytes(source), filename)


def exec_builtin(code: Any, names: Any = None, local_names: Any = None) -> None:
    """The drive's `exec`."""
    caller = sys._getframe(1)
    if not isinstance(code, CodeType):
        code = compile_builtin(code, "<string>", "exec")
    if names is None:
        names, local_names = caller.f_globals, caller.f_locals
    names.setdefault("__builtins__", caller.f_builtins)
    exec(code, names, local_names)
