"""From a drive's source to the bytecode that a board loads, and back through source.zip."""

import ast
import contextlib
import hashlib
import io
import re
import subprocess
import tempfile
import zipfile
from functools import cache
from importlib import metadata
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]
import platformdirs

from pocketbug import firmware
from pocketbug.drive import zips
from pocketbug.errors import UserError, in_file

ARCHIVE = "source.zip"
VERSIONS = (9, 10)  # Of CircuitPython, which load this bytecode.
_FOLDERS = ("console/", "games/", "lib/")
_SAMPLE_PROFILE = "console/boards/palm.py"  # People copy it, on the drive, for a board of theirs.
_OTHER_MAGIC = {b"C": b"M", b"M": b"C"}  # CircuitPython's first byte, and MicroPython's.
_HEAD = re.compile(rb"(?m)^from (__future__ import annotations|micropython import const)\r?$")
_FOUR_MORE_NAMES = b"\n_pad1 = _pad2 = _pad3 = _pad4 = 0\ndel _pad1, _pad2, _pad3, _pad4\n"
_MAX_SOURCE_BYTES = 32 << 20


class BadSource(UserError):
    """A file that a board could not compile. `name` is its path on the drive."""

    def __init__(self, name: str, line: int, cause: str) -> None:
        super().__init__(*in_file(name, line, cause).args)
        self.name, self.line, self.cause = name, line, cause


def compiled(files: dict[str, bytes], *, strict: bool = True) -> dict[str, bytes]:
    """The drive with CircuitPython's bytecode in place of its modules, which go in source.zip.

    A file with a syntax error raises BadSource or, if not `strict`, is left for the board to find.
    """
    drive, sources = dict(files), {}
    own = tuple(folder + "/" for folder in firmware_packages())
    for name, source in files.items():
        if not name.endswith(".py") or not name.startswith(_FOLDERS):
            continue
        try:
            code = compile_file(name, _lean(source) if name.startswith(own) else source)
        except BadSource:
            if strict:
                raise
            continue
        if name != _SAMPLE_PROFILE and not _uses_async(source):
            sources[name] = drive.pop(name)
            drive[compiled_name(name)] = code
    return drive | {ARCHIVE: archive(sources)}


def _lean(source: bytes) -> bytes:
    """Without the three globals that only CPython and mypy need, on the same lines.

    The compiler knows `const` by itself, and keeps none whose name begins with an underscore.
    """
    return _HEAD.sub(b"", source).replace(b"TYPE_CHECKING", b"_TYPE_CHECKING")


def for_micropython(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same drive for MicroPython, which then loads and refuses just what a board does."""
    return files | {
        name: _OTHER_MAGIC.get(code[:1], code[:1]) + code[1:]
        for name, code in files.items()
        if name.endswith(".mpy")
    }


def as_source(files: dict[str, bytes]) -> dict[str, bytes]:
    """The drive with source.zip's files in place of their bytecode. A .py on the drive wins."""
    drive = dict(files)
    for name, source in archived(files[ARCHIVE]).items() if ARCHIVE in files else ():
        if name not in drive and compiled_name(name) in drive:
            del drive[compiled_name(name)]
            drive[name] = source
    return drive


def firmware_packages() -> list[str]:
    return ["console", *(f"games/{game}" for game in firmware.game_ids())]


def compiled_name(name: str) -> str:
    return name.removesuffix(".py") + ".mpy"


def archive(sources: dict[str, bytes]) -> bytes:
    return zips.zipped(sources, "source")


def archived(data: bytes) -> dict[str, bytes]:
    """The files in a source.zip."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            if sum(entry.file_size for entry in zipped.infolist()) > _MAX_SOURCE_BYTES:
                raise in_file(ARCHIVE, 0, "it unpacks to over 32 MB")
            return {entry.filename: zips.read(zipped, entry) for entry in zipped.infolist()}
    except zips.DAMAGE as error:
        raise in_file(ARCHIVE, 0, f"it is damaged ({error}); bundle or deploy again") from None


def compile_file(name: str, source: bytes) -> bytes:
    """One module's bytecode. It is kept on disk by its content."""
    content = b"\0".join((_traceback_name(name).encode(), source, _FOUR_MORE_NAMES))
    cached = _cache_folder() / hashlib.sha256(content).hexdigest()
    with contextlib.suppress(OSError):
        code = cached.read_bytes()
        if code[:32] == hashlib.sha256(code[32:]).digest():  # Another process may be writing it.
            return code[32:]
    code = run_compiler(name, source)
    if points_past_its_table(code) or points_past_its_table(code, word_size=8):  # For --vm.
        code = run_compiler(name, source + _FOUR_MORE_NAMES)
    code = b"C" + code[1:]
    with contextlib.suppress(OSError):  # With no cache it is only slower.
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_bytes(hashlib.sha256(code).digest() + code)
    return code


def points_past_its_table(code: bytes, word_size: int = 4) -> bool:
    """Whether a board would keep whatever lies after this module's table of names on the heap.

    Its constants follow that table. With none, and a table that fills its last block, the pointer
    to them is one to the next object, which may be a whole round that has ended.
    """
    counts = re.match(rb"....[\x80-\xff]*([\0-\x7f])\0", code, re.DOTALL)  # Names, constants.
    return bool(counts and -2 * counts[1][0] % (4 * word_size) < word_size)


@cache
def _cache_folder() -> Path:
    return platformdirs.user_cache_path("pocketbug") / f"mpy-cross-{metadata.version('mpy-cross')}"


def _traceback_name(name: str) -> str:
    """A board keeps this and the path that it loaded. As one name they save 1.5 KB of heap."""
    return compiled_name(name) if name.startswith("console/") else name


def run_compiler(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:  # Windows would change line ends in a pipe.
        Path(folder, "in.py").write_bytes(source)
        arguments = ("-X", "heapsize=32M", "-s", _traceback_name(name), "-o", "out.mpy", "in.py")
        compiler = mpy_cross.run(*arguments, cwd=folder, stderr=subprocess.PIPE)
        report = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode == 0:
            return Path(folder, "out.mpy").read_bytes()
    line = re.search(r'File ".*", line (\d+)', report)
    cause = report.splitlines()[-1] if report else "mpy-cross could not compile it"
    raise BadSource(name, int(line[1]) if line else 0, cause)


def _uses_async(source: bytes) -> bool:
    """CircuitPython's compiler writes other bytecode for it than MicroPython's does."""
    if not re.search(rb"\b(async|await)\b", source):
        return False
    try:
        nodes = ast.walk(ast.parse(source))
    except (SyntaxError, ValueError):
        return True
    kinds = ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith | ast.Await
    return any(isinstance(node, kinds) for node in nodes)
