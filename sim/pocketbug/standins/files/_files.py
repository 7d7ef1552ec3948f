"""The drive as the program sees it: rooted at /, and read-only until it is remounted."""

from __future__ import annotations

import os as _os

from .. import DESKTOP, TYPE_CHECKING, desktop_only
from ..host import _clock
from ..host._pipe import config, receive, send

if TYPE_CHECKING:
    from typing import Any

writable = False
booting = False


def stage(what: str) -> None:
    """A step of a write is done. The desktop may have asked for the power to fail here."""
    send("wrote", what)
    if DESKTOP:
        config["cut_after"] -= 1
        while config["cut_after"] == 0:
            send("stopped", "the power was cut")
            receive()


def call(action: Any, path: str, *arguments: object) -> Any:
    try:
        return action(_clock.engine.resolve(path), *arguments)
    except OSError as error:
        code = error.errno
    raise OSError(code, "No such file/directory: " + path if code == 2 else path)


def change(action: Any, path: str, *arguments: object) -> Any:
    if not writable:
        raise OSError(30, "Read-only filesystem")
    result = call(action, path, *arguments)
    if booting and not path.startswith("/saves"):  # It may change which file is to start.
        config["root"] = [name.lower() for name in call(_os.listdir, "/")]
    stage(path)
    return result


def open_file(path: str, mode: str = "r", buffering: int = -1, encoding: object = None) -> Any:
    if not mode.strip("rbt"):
        return call(_clock.engine.open, path, mode)
    file = change(_clock.engine.open, path, mode)
    if DESKTOP:
        file = _Writer(file, path)
    return file


@desktop_only
class _Writer:
    """Flash is erased before it is written, so a cut in between leaves neither old nor new."""

    def __init__(self, file: Any, path: str) -> None:
        self._file = file
        self._path = path

    def write(self, data: Any) -> int:
        start = self._file.tell()
        if config["cut_after"] > 0 and not isinstance(data, str):
            for part in (b"\xff" * len(data), data[: min(len(data), 64) // 2]):
                self._file.write(part)
                self._file.flush()
                self._file.seek(start)
                stage(self._path)
        count: int = self._file.write(data)
        self._file.flush()
        stage(self._path)
        return count

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def __enter__(self) -> _Writer:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()
