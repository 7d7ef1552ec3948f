"""Two alternating copies of the image on the drive, since a write erases all of nvm.

A backup is only ever replaced by the next but one. So any that is damaged, or too
large for this board, is left alone, and its successors take other names.
"""

from __future__ import annotations

import os

import microcontroller
import storage

from console.saves import image

_FOLDER = "/saves"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class Backups:
    def __init__(self, size: int) -> None:
        self.size = size
        self.paths: list[str] = []
        self.newest = bytearray()  # Of the whole ones, sealed as it would be in nvm.
        self.newest_path = ""
        self.serial = 0
        self._fitting: dict[int, str] = {}  # By serial.
        for name in sorted(os.listdir(_FOLDER) if _size_of(_FOLDER) >= 0 else ()):
            path = _FOLDER + "/" + name.lower()
            if path == _path(name[7:8].lower()):
                self._look_at(path)

    def _look_at(self, path: str) -> None:
        size = _size_of(path)
        if size:  # An empty one, which a full drive leaves, holds nothing to keep.
            self.paths.append(path)
        try:
            with open(path, "rb") as file:
                copy = bytearray(min(size, image.stated_length(file.read(image.HEADER_SIZE))))
                file.seek(0)
                file.readinto(copy)
        except OSError:
            return
        version, length, serial = image.header(copy) or (0, 0, 0)
        if 0 < length <= self.size:
            self._fitting[serial] = path
        if length and (serial > self.serial or not self.newest):
            image.seal(copy, version)
            self.newest, self.newest_path, self.serial = copy, path, serial

    def add(self, copy: bytearray, version: int) -> None:
        # The gap in the serials keeps a large backup safe on a larger board too.
        serial = self.serial + (3 if len(self.newest) > self.size else 1)
        image.seal(copy, version, serial)
        self.write(copy, self._fitting.get(serial - 2, ""))

    def write(self, data: bytearray, path: str = "") -> None:
        """Over `path`, or else under a name that is free."""
        is_new = not path
        if is_new:
            free = [letter for letter in _LETTERS if _path(letter) not in self.paths]
            if not free:
                raise OSError("/saves is full of old backups")
            path = _path(free[0])
            self.paths.append(path)
        storage.remount("/", readonly=False)
        try:
            if _size_of(_FOLDER) < 0:
                os.mkdir(_FOLDER)
            # At full size and rewritten in place, so later backups leave the FAT alone.
            with open(path, "wb" if is_new else "r+b") as file:
                file.write(data + bytes(self.size - len(data)))
        finally:
            storage.remount("/", readonly=True)  # That makes it writable for the computer.


def _path(letter: str) -> str:
    return f"{_FOLDER}/backup-{letter}.bin"


def _size_of(path: str) -> int:
    """-1 if there is no such file or folder."""
    try:
        return os.stat(path)[6]
    except OSError:
        return -1


def synchronize() -> None:
    """Back up a changed image, or restore a damaged one. Only boot.py may call this."""
    nvm = microcontroller.nvm
    if nvm is None:
        return
    backups = Backups(len(nvm))
    copy = nvm[0 : min(image.stated_length(nvm), len(nvm))]
    newest, current = backups.newest, image.header(copy)
    is_lost = not current and not newest and (backups.paths or copy)
    if is_lost or len(newest) > len(nvm):
        from console.backup import rescue  # Seldom needed, and power-on should be quick.

        (rescue.from_damage if is_lost else rescue.from_large_backup)(nvm, backups)
    elif current:
        if copy != newest:
            backups.add(copy, current[0])
    elif newest:
        nvm[0 : len(newest)] = newest
