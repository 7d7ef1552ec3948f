"""The folder /saves. Files are read and written in small pieces, which fit a crowded heap."""

from __future__ import annotations

import os

import storage

from console import TYPE_CHECKING
from console.saves import spans

if TYPE_CHECKING:
    from typing import Any

    from console.saves.spans import Span

FOLDER = "/saves"
EARLIER_NVM = FOLDER + "/nvm-earlier.bin"  # What the program before Pocketbug had in nvm.
SHARED_NVM = FOLDER + "/nvm-shared.bin"  # What programs had in nvm under release 1.
_UNFINISHED = FOLDER + "/unfinished.bin"


def names() -> list[str]:
    is_folder = size_of(FOLDER) >= 0 and os.stat(FOLDER)[0] & 0x4000
    return sorted(os.listdir(FOLDER)) if is_folder else []


def size_of(path: str) -> int:
    """The size in bytes, or -1 if there is no such file or folder."""
    try:
        return os.stat(path)[6]
    except OSError:
        return -1


class Contents:
    """A file that is sliced like nvm."""

    def __init__(self, path: str) -> None:
        self._size = size_of(path)
        self._file = open(path, "rb")  # noqa: SIM115 (closed by __exit__)

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *error: object) -> None:
        self._file.close()

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, part: slice) -> bytearray:
        data = bytearray(max(0, min(part.stop, self._size) - part.start))
        self._file.seek(part.start)
        self._file.readinto(data)
        return data


def write(path: str, mode: str, data: list[Span], padded_to: int = 0, then_named: str = "") -> None:
    storage.remount("/", readonly=False)
    try:
        if size_of(FOLDER) < 0:
            os.mkdir(FOLDER)
        with open(path, mode) as file:
            for piece in spans.pieces(data):
                file.write(piece)
            for start in range(spans.size(data), padded_to, spans.PIECE):
                file.write(bytes(min(spans.PIECE, padded_to - start)))
        if then_named:
            os.rename(path, then_named)
    finally:
        storage.remount("/", readonly=True)  # That makes it writable for the computer.


def create(path: str, data: bytes) -> None:
    """Write a file that has no checksum. It gets its name only once it is whole."""
    write(_UNFINISHED, "wb", spans.of(data), then_named=path)
