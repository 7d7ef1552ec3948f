"""Gathers all that the studio's own Python imports, and compiles it for MicroPython."""

from functools import cache
from pathlib import Path

import pytiled_parser

from pocketbug import firmware
from pocketbug.drive.link import bytecode
from pocketbug.studio.port import lowering

_PACKAGE = Path(__file__).parents[2]
_LIBRARY = "pocketbug.studio.port.library."
_ROOTS = {
    "pocketbug": _PACKAGE,
    "console": firmware.FIRMWARE / "console",
    "pytiled_parser": Path(pytiled_parser.__file__).parent,
}
_BUILT_IN = ("array", "binascii", "builtins", "io", "math", "micropython", "sys")
# Which file of library/ stands in for which of Python's modules.
_STANDARD = {
    "ast": "syntax_trees",
    "re": "patterns",
    "PIL": "pictures",
    **dict.fromkeys(("base64", "gzip", "json", "xml.etree.ElementTree", "zlib"), "notations"),
    **dict.fromkeys(("attr", "importlib.util", "typing_extensions"), "records"),
    **dict.fromkeys(("difflib", "fnmatch", "tokenize", "codecs"), "texts"),
    **dict.fromkeys(("os", "pathlib"), "paths"),
    **dict.fromkeys(("collections", "dataclasses", "struct", "typing"), "records"),
    **dict.fromkeys(("contextlib", "functools", "warnings"), "wrappers"),
}
# These need a computer or a board. What is used of them is in builder/substitutes.py.
_LEFT_OUT = (
    "console.hardware.noise",
    "pocketbug.drive.build.libraries",
    "pocketbug.drive.build.packed_levels",
    "pocketbug.drive.build.packs",
    "pocketbug.drive.link.cache",
    "pocketbug.drive.link.editing",
    "pocketbug.drive.link.firmware_code",
    "pocketbug.drive.link.inputs",
    "pocketbug.drive.zips",
    "pocketbug.engines.interface",
    "pocketbug.firmware",
    "pocketbug.formats.bmp",
    *("pytiled_parser.parser", "pytiled_parser.tiled_map", "pytiled_parser.world"),
)
_ABSENT = f"from {_LIBRARY}language import _absent as __getattr__\n"
_PRELUDE = f"from {_LIBRARY}language import *\n"


def _path_of(module: str) -> Path | None:
    top, *parts = module.split(".")
    stem = _ROOTS[top].joinpath(*parts) if top in _ROOTS else None
    paths = (stem / "__init__.py", stem.with_name(stem.name + ".py")) if stem else ()
    # By its exact name, since a disk may take the class Script for the file script.py.
    return next((path for path in paths if path in path.parent.glob("*.py")), None)


class _Gatherer:
    def __init__(self, given: tuple[str, ...]) -> None:
        """Modules whose names begin as one of `given` are in the VM already."""
        self.sources: dict[str, str] = {}  # By path.
        self._given = given

    def take(self, module: str) -> str:
        """Return the name that it has in the page. `package:name` is taken if it is a module."""
        if module == "xml.etree":  # Only its ElementTree is ever wanted.
            tree = self.take(module + ".ElementTree")
            self.sources["_python_xml_etree.py"] = f"import {tree} as ElementTree"
            return "_python_xml_etree"
        if ":" in module or module in _BUILT_IN or module.partition(".")[0] in _ROOTS:
            return self._take_ours(module)
        name = "_python_" + module.replace(".", "_")
        known = self.take(_LIBRARY + _STANDARD[module]) if module in _STANDARD else ""
        self.sources[name + ".py"] = f"from {known} import *\n" * bool(known) + _ABSENT
        return name

    def _take_ours(self, wanted: str) -> str:
        module = wanted.replace(":", ".")
        path = _path_of(module)
        if path and not module.startswith(self._given):
            name = module.replace(".", "/") + ("/__init__.py" if path.stem == "__init__" else ".py")
            if name not in self.sources:
                self.sources[name] = ""  # It may be imported again while it is being lowered.
                self.sources[name] = self._source(module, path)
        return wanted

    def _source(self, module: str, path: Path) -> str:
        if module in _LEFT_OUT:
            return _ABSENT
        if module == _LIBRARY + "language":
            return path.read_text("utf-8")
        if path.stem == "__init__" and module not in _ROOTS or module == "pocketbug":
            return ""
        package = module if path.stem == "__init__" else module.rpartition(".")[0]
        # The library itself is built on MicroPython's own modules.
        take = self._take_ours if module.startswith(_LIBRARY) else self.take
        return _PRELUDE + lowering.lowered(path.read_bytes(), package, take)


@cache
def gathered(folder: str, given: tuple[str, ...] = ()) -> dict[str, bytes]:
    """The modules in one of the studio's folders, and all that they import."""
    gatherer = _Gatherer(given)
    gatherer.take(_LIBRARY + "language")
    for path in sorted(_PACKAGE.glob(f"studio/{folder}/[!_]*.py")):
        gatherer.take(f"pocketbug.studio.{folder}.{path.stem}")
    compiled = {
        bytecode.compiled_name(name): bytecode.compile_file(name, text.encode())
        for name, text in gatherer.sources.items()
        if text
    }
    return bytecode.for_micropython(compiled)
