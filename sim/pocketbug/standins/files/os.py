"""`os`, rooted at the drive."""

from __future__ import annotations

import os as _os
from collections import namedtuple

from .. import desktop_only
from ..host import _clock
from ..host._pipe import config
from . import _files

sep = "/"
urandom = _os.urandom


def getenv(key: str, default: object = None) -> object:
    return config["settings"].get(key, default)


@desktop_only
def uname() -> object:
    fields = namedtuple("fields", ("sysname", "nodename", "release", "version", "machine"))
    chip = config["machine"].split()[-1]
    return fields(chip, chip, "10.0.0", "10.0.0 on 2025-10-01", config["machine"])


def listdir(path: str = "") -> list[str]:
    names: list[str] = _files.call(_os.listdir, path or getcwd())
    names.sort(reverse=True)  # FAT promises no order, so nothing may come to rely on one.
    return names


def stat(path: str) -> tuple[int, ...]:
    found = _files.call(_os.stat, path)
    return (found[0] & 0xC000, 0, 0, 0, 0, 0, found[6], 0, 0, 0)


def getcwd() -> str:
    folder: str = _clock.engine.folder()
    return folder


def chdir(path: str) -> None:
    if not stat(path)[0] & 0x4000:
        raise OSError(2, "No such file/directory: " + path)
    _clock.engine.change_folder(path)


def mkdir(path: str) -> None:
    _files.change(_os.mkdir, path)


def rmdir(path: str) -> None:
    _files.change(_os.rmdir, path)


def remove(path: str) -> None:
    _files.change(_os.remove, path)


def rename(old: str, new: str) -> None:
    """As on a board, it replaces a file that has the new name."""
    _files.change(getattr(_os, "replace", _os.rename), old, _clock.engine.resolve(new))


@desktop_only
def sync() -> None:
    """Every write has been flushed already."""
