"""Our own modules, linked and compiled. Both results come from the cache when they can."""

import gc
import json
import marshal
from collections.abc import Iterator
from contextlib import contextmanager

from pocketbug.drive.link import compiler, mpy, tracebacks
from pocketbug.drive.link.cache import remembered
from pocketbug.drive.link.inputs import Inputs
from pocketbug.drive.link.program import BadSource


def linked(inputs: Inputs) -> tuple[dict[str, bytes], bytes]:
    """The .mpy files by their paths, and the map as JSON."""
    key = b"linked" + compiler.version() + inputs.digest()
    files, link_map = marshal.loads(remembered(key, lambda: _link(inputs), is_slow=True))
    return files, link_map


def hidden_names(inputs: Inputs) -> list[str]:
    """The private names that a subclass inherits, for an engine that runs the source."""

    def make() -> bytes:
        from pocketbug.drive.link import linker

        with _no_collections():
            return " ".join(linker.prepare(inputs)[1].hidden).encode()

    return remembered(b"hidden" + inputs.digest(), make, is_slow=True).decode().split()


@contextmanager
def _no_collections() -> Iterator[None]:
    """The syntax trees have no cycles, and searching them for some takes a third of a link."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _link(inputs: Inputs) -> bytes:
    from pocketbug.drive.link import linker  # A warm build need not import the passes.

    with _no_collections():
        result = linker.link(inputs)
    files = {}
    for path, text in result.texts.items():
        # A board keeps both the path that it loads and the name in the file, unless they are one.
        name = path.removesuffix(".py") + ".mpy"
        try:
            code = compiler.compile_file(name, text.encode())
        except BadSource as error:
            source, _, line = tracebacks.origin(result.map["files"][name], error.line)
            raise BadSource(source or name, line, error.cause) from None
        files[name] = mpy.with_names(code, result.unspellable)
    return marshal.dumps((files, json.dumps(result.map, separators=(",", ":")).encode()))
