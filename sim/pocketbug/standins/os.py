"""`os`, rooted at the drive."""

from __future__ import annotations

import os as _real
from collections import namedtuple

from . import _clock, _files
from ._link import config

sep = "/"
urandom = _real.urandom


def getenv(key: str, default: object = None) -> object:
    return config["settings"].get(key, default)


def uname() -> object:
    fields = namedtuple("fields", ("sysname", "nodename", "release", "version", "machine"))
    chip = config["machine"].split()[-1]
    return fields(chip, chip, "10.0.0", "10.0.0 on 2025-10-01", config["machine"])


def listdir(path: str = "/") -> list[str]:
    names: list[str] = _files.call(_real.listdir, path)
    names.sort(reverse=True)  # FAT promises no order, so nothing may come to rely on one.
    return names


def stat(path: str) -> tuple[int, ...]:
    found = _files.call(_real.stat, path)
    return (found[0] & 0xC000, 0, 0, 0, 0, 0, found[6], 0, 0, 0)


def getcwd() -> str:
    return "/"


def mkdir(path: str) -> None:
    _files.change(_real.mkdir, path)


def rmdir(path: str) -> None:
    _files.change(_real.rmdir, path)


def remove(path: str) -> None:
    _files.change(_real.remove, path)


def rename(old: str, new: str) -> None:
    _files.change(_real.rename, old, _clock.engine.resolve(new))


def sync() -> None:
    """Every write has been flushed already."""
