"""Gives a file's errors the numbers that they have on a board. This build has WASI's."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_shared = __import__("_standins").call
# EACCES, EEXIST, EINVAL, EISDIR, ENAMETOOLONG, ENOENT, ENOTDIR, ENOTEMPTY and EPERM.
_NUMBERS = {2: 13, 20: 17, 28: 22, 31: 21, 37: 36, 44: 2, 54: 20, 55: 39, 63: 1}


def call(action: "Any", path: str, *arguments: object) -> "Any":
    def translated(*values: object) -> "Any":
        try:
            return action(*values)
        except OSError as error:
            number = error.args[0]
        raise OSError(_NUMBERS.get(number, number))

    return _shared(translated, path, *arguments)
