"""`storage`. Only one of the program and the computer can write to the drive."""

from __future__ import annotations

import os as _os

from .. import DESKTOP, TYPE_CHECKING, desktop_only
from ..host._pipe import config
from . import _files
from .os import listdir, stat

if TYPE_CHECKING:
    from typing import Any


class _Mount:
    def ilistdir(self, path: str) -> Any:
        if DESKTOP:
            found = [(name, stat(f"{path}/{name}")) for name in listdir(path)]
            return ((name, about[0], 0, about[6]) for name, about in found)
        return _os.ilistdir(path)  # type: ignore[attr-defined]

    @desktop_only
    def __getattr__(self, name: str) -> Any:
        raise NotImplementedError(f"VfsFat.{name} is not simulated")


def getmount(path: str) -> _Mount:
    if path != "/":
        raise OSError(22, "Invalid argument")
    return _Mount()


def remount(
    path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    if path != "/":
        raise OSError(22, "Invalid argument")
    if config["usb"] and not _files.booting:
        raise RuntimeError("Cannot remount '/' when visible via USB.")
    _files.writable = not readonly
