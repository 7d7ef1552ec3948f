"""What a .mpy file leaves on the heap once it has been imported."""

import io
import re
from dataclasses import dataclass, field
from functools import lru_cache

from pocketbug.drive.link import mpy

_STR, _BYTES, _TUPLE = 5, 6, 10  # Kinds of constant. Those below _STR have no content.
# A class's body begins with `__module__ = __name__` and `__qualname__ = "..."`. It is freed once it
# has run.
_CLASS_BODY = re.compile(rb"\x11..?\x16..?\x10..?\x16", re.DOTALL)


@dataclass
class Code:
    names: list[bytes] = field(default_factory=list)
    texts: list[bytes] = field(default_factory=list)  # The constants that are too long to intern.
    functions: list[int] = field(default_factory=list)  # The length of each one's bytecode.


@lru_cache(1024)
def read(data: bytes) -> Code:
    """The file must be one that a VM has loaded."""
    code, file = Code(), io.BytesIO(data[mpy.HEADER :])
    names, constants = _number(file), _number(file)
    for _ in range(names):
        length, is_built_in = divmod(_number(file), 2)
        if not is_built_in:
            code.names.append(file.read(length + 1)[:-1])
    for _ in range(constants):
        _read_constant(file, code)
    _read_function(file, code, is_module=True)
    return code


def _number(file: io.BytesIO) -> int:
    value, end = mpy.number(file.getvalue(), file.tell())
    file.seek(end)
    return value


def _read_constant(file: io.BytesIO, code: Code) -> None:
    kind = file.read(1)[0]
    if kind == _TUPLE:
        for _ in range(_number(file)):
            _read_constant(file, code)
    elif kind in (_STR, _BYTES):
        code.texts.append(file.read(_number(file) + 1)[:-1])
    elif kind > _STR:
        file.read(_number(file))


def _read_function(file: io.BytesIO, code: Code, is_module: bool = False) -> None:
    header = _number(file)
    bytecode = file.read(header >> 3)
    if not is_module and not _CLASS_BODY.search(bytecode):
        code.functions.append(len(bytecode))
    for _ in range(_number(file) if header & 4 else 0):
        _read_function(file, code)
