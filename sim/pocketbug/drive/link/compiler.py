"""One module's source to CircuitPython's bytecode, with mpy-cross."""

import os
import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross  # type: ignore[import-untyped]

from pocketbug.drive.link import mpy
from pocketbug.drive.link.cache import remembered
from pocketbug.drive.link.program import BadSource

_FOUR_MORE_NAMES = b"\n_pad1 = _pad2 = _pad3 = _pad4 = 0\ndel _pad1, _pad2, _pad3, _pad4\n"


def compile_file(name: str, source: bytes) -> bytes:
    """`name` is what a traceback will call it."""

    def make() -> bytes:
        code = run_compiler(name, source)
        # Words of 8 bytes are for --vm.
        if mpy.points_past_its_table(code) or mpy.points_past_its_table(code, word_size=8):
            code = run_compiler(name, source + _FOUR_MORE_NAMES)
        return b"C" + code[1:]

    return remembered(b"\0".join((version(), name.encode(), source, _FOUR_MORE_NAMES)), make)


@cache
def version() -> bytes:
    """mpy-cross's version, from the name of pip's folder, which is quicker than asking for it."""
    installed = os.listdir(Path(mpy_cross.__file__).parents[1])
    return " ".join(sorted(name for name in installed if name.startswith("mpy_cross"))).encode()


def run_compiler(name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:  # Windows would change line ends in a pipe.
        Path(folder, "in.py").write_bytes(source)
        arguments = ("-X", "heapsize=32M", "-s", name, "-o", "out.mpy", "in.py")
        compiler = mpy_cross.run(*arguments, cwd=folder, stderr=subprocess.PIPE)
        report = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode == 0:
            return Path(folder, "out.mpy").read_bytes()
    line = re.search(r'File ".*", line (\d+)', report)
    cause = report.splitlines()[-1] if report else "mpy-cross could not compile it"
    raise BadSource(name, int(line[1]) if line else 0, cause)
