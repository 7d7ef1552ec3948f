"""From a drive's source to the bytecode that a board loads, and back through source.zip."""

import ast
import io
import json
import marshal
import re
import zipfile
from typing import Any

from pocketbug.drive import zips
from pocketbug.drive.link import firmware_code, inputs
from pocketbug.drive.link.cache import remembered
from pocketbug.drive.link.compiler import compile_file as compile_file
from pocketbug.drive.link.program import BadSource as BadSource
from pocketbug.errors import in_file

ARCHIVE = "source.zip"
MAP = "link.json"  # In the archive.
_FOLDERS = ("console/", "games/", "lib/")
_SAMPLE_PROFILE = "console/boards/palm.py"  # People copy it, on the drive, for a board of theirs.
_OTHER_MAGIC = {b"C": b"M", b"M": b"C"}  # CircuitPython's first byte, and MicroPython's.
_MAX_SOURCE_BYTES = 32 << 20

firmware_packages = inputs.packages


def compiled(
    files: dict[str, bytes], *, strict: bool = True, link: bool = True
) -> dict[str, bytes]:
    """The drive with CircuitPython's bytecode in place of its modules, which go in source.zip.

    A file with a syntax error raises BadSource or, if not `strict` and not one that is linked,
    is left for the board to find.
    """
    drive, sources = dict(files), {}
    if link and inputs.MAIN_FILE in files:
        ours = inputs.gather(files)
        code, sources[MAP] = firmware_code.linked(ours)
        sources |= {name: drive.pop(name) for name in ours.linked}
        drive |= code
    for name, source in list(drive.items()):
        if not name.endswith(".py") or not name.startswith(_FOLDERS):
            continue
        try:
            module = compile_file(name, source)
        except BadSource:
            if strict:
                raise
            continue
        if name != _SAMPLE_PROFILE and not _uses_async(source):
            sources[name] = drive.pop(name)
            drive[compiled_name(name)] = module
    return drive | {ARCHIVE: archive(sources)}


def for_micropython(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same drive for MicroPython, which then loads and refuses just what a board does."""
    return files | {
        name: _OTHER_MAGIC.get(code[:1], code[:1]) + code[1:]
        for name, code in files.items()
        if name.endswith(".mpy")
    }


def as_source(files: dict[str, bytes]) -> dict[str, bytes]:
    """The drive with source.zip's files in place of their bytecode.

    As on a board, a .py on the drive wins, but one alone cannot replace a module that is linked.
    """
    drive = dict(files)
    sources = sources_in(files)
    if (linked := _parsed(sources.get(MAP)))["files"].keys() & drive.keys():
        places = {_place_of(name) for name in linked["files"].keys() & drive.keys()}
        ours = [name for name in linked["sources"] if _place_of(name) in places]
        drive = {name: data for name, data in drive.items() if name not in linked["files"]}
        stored = {name: sources[name] for name in ours if name in sources}
        drive = stored | drive if inputs.MAIN_FILE in drive else drive | stored
    for name, source in sources.items():
        if name not in drive and compiled_name(name) in drive:
            del drive[compiled_name(name)]
            drive[name] = source
    return drive


def _place_of(name: str) -> str:
    """The folder of the game that a file belongs to, or "". A player may delete such a folder."""
    game = re.match("games/[^/]+/", name)
    return game[0] if game else ""


def link_map(source_zip: bytes | None) -> dict[str, Any]:
    """What tracebacks.py needs. It is empty for a drive that is not linked, or has no archive."""
    return _parsed(archived(source_zip, only=MAP).get(MAP) if source_zip else None)


def _parsed(text: bytes | None) -> dict[str, Any]:
    empty: dict[str, Any] = {"sources": [], "files": {}, "members": {}}
    try:
        found = json.loads(text) if text else empty
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict) or any(type(found.get(k)) is not type(empty[k]) for k in empty):
        raise in_file(ARCHIVE, 0, f"its {MAP} is damaged; bundle or deploy again")
    return found


def compiled_name(name: str) -> str:
    return name.removesuffix(".py") + ".mpy"


def is_archive(name: str) -> bool:
    return name == _place_of(name) + ARCHIVE


def archives(sources: dict[str, bytes]) -> dict[str, bytes]:
    """For a board's drive: an author's game has its own, so an edit leaves the large one alone."""
    groups: dict[str, dict[str, bytes]] = {ARCHIVE: {}}
    for name, source in sources.items():
        folder = "" if inputs.is_linked(name) else _place_of(name)
        groups.setdefault(folder + ARCHIVE, {})[name] = source
    return {name: archive(group) for name, group in groups.items()}


def sources_in(files: dict[str, bytes]) -> dict[str, bytes]:
    """What all of a drive's archives hold."""
    found: dict[str, bytes] = {}
    for name in sorted(filter(is_archive, files), key=len):
        found |= archived(files[name])
    return found


def archive(sources: dict[str, bytes]) -> bytes:
    # Later versions of marshal vary for equal data.
    key = b"zip" + marshal.dumps(sorted(sources.items()), 2)
    return remembered(key, lambda: zips.zipped(sources, "source"))


def archived(data: bytes, only: str = "") -> dict[str, bytes]:
    """The files in a source.zip."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            if sum(entry.file_size for entry in zipped.infolist()) > _MAX_SOURCE_BYTES:
                raise in_file(ARCHIVE, 0, "it unpacks to over 32 MB")
            entries = [entry for entry in zipped.infolist() if only in ("", entry.filename)]
            return {entry.filename: zips.read(zipped, entry) for entry in entries}
    except zips.DAMAGE as error:
        raise in_file(ARCHIVE, 0, f"it is damaged ({error}); bundle or deploy again") from None


def _uses_async(source: bytes) -> bool:
    """CircuitPython's compiler writes other bytecode for it than MicroPython's does."""
    if b"async" not in source and b"await" not in source:
        return False
    try:
        nodes = ast.walk(ast.parse(source))
    except (SyntaxError, ValueError):
        return True
    kinds = ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith | ast.Await
    return any(isinstance(node, kinds) for node in nodes)
