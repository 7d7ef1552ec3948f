"""Keeps what is slow to make, by a digest of all that it was made from."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path

import platformdirs

MAX_BYTES = 100 << 20  # Past this, the oldest entries go.


def remembered(key: bytes, make: Callable[[], bytes], *, is_slow: bool = False) -> bytes:
    """If it `is_slow`, a process waits for another that is making the same thing."""
    path = folder() / hashlib.sha256(key).hexdigest()
    if (data := _read(path)) is not None:
        return data
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # With no cache it is only slower.
            path.parent.mkdir(parents=True, exist_ok=True)
            if is_slow:
                import filelock  # It takes longer to import than a warm build takes.

                stack.enter_context(filelock.FileLock(path.with_suffix(".lock"), timeout=60))
                _forget_old()
        if (data := _read(path)) is None:
            data = make()
            with contextlib.suppress(OSError):
                path.write_bytes(hashlib.sha256(data).digest() + data)
    return data


@cache
def folder() -> Path:
    return platformdirs.user_cache_path("pocketbug") / "link"


def _read(path: Path) -> bytes | None:
    """The checksum tells a whole file from one that another process is still writing."""
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        if stored[:32] == hashlib.sha256(stored[32:]).digest():
            return stored[32:]
    return None


def _forget_old() -> None:
    room = MAX_BYTES
    for entry in sorted(os.scandir(folder()), key=lambda entry: -entry.stat().st_mtime):
        room -= entry.stat().st_size
        if room < 0:
            os.unlink(entry)
