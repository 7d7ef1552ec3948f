"""Two alternating copies of the image on the drive, since a write erases all of nvm.

A new backup overwrites only a whole one whose serial is two lower. So a backup that is damaged, or
too large for this board, is left alone, and later backups get other names.
"""

from __future__ import annotations

import microcontroller

from console import TYPE_CHECKING
from console.backup import drive
from console.saves import image, spans

if TYPE_CHECKING:
    from nvm import ByteArray

    from console.saves.spans import Span

ONE_FILE = True  # See docs/internals/linker.md.

_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class Backups:
    def __init__(self, size: int) -> None:
        self.size = size
        self.paths: list[str] = []
        self.newest_path = ""  # The newest backup that is not damaged.
        self.length = self.serial = 0  # These belong to the newest backup.
        self._fitting: dict[int, str] = {}  # The backups that fit this board, by their serials.
        for name in drive.names():
            path = drive.FOLDER + "/" + name.lower()
            if path == _path(name[7:8].lower()):
                self._look_at(path)

    def _look_at(self, path: str) -> None:
        if drive.size_of(path):  # An empty one, which a full drive leaves, holds nothing to keep.
            self.paths.append(path)
        try:
            with drive.Contents(path) as copy:
                _, length, serial = image.header(copy) or (0, 0, 0)
        except OSError:
            return
        if 0 < length <= self.size:
            self._fitting[serial] = path
        if length and (serial > self.serial or not self.length):
            self.newest_path, self.length, self.serial = path, length, serial

    def newest(self) -> bytearray:
        """The newest backup, with the header that it would have in nvm."""
        with drive.Contents(self.newest_path) as copy:
            data: bytearray = copy[0 : self.length]
        image.seal(data, (image.header(data) or (0,))[0])
        return data

    def is_newest(self, body: list[Span], version: int) -> bool:
        """Whether the newest backup has these records, as the checksum in its header tells."""
        if self.length != image.HEADER_SIZE + spans.size(body):
            return False
        header = image.header_for(spans.pieces(body), spans.size(body), version, self.serial)
        with drive.Contents(self.newest_path) as copy:
            return bytes(copy[0 : image.HEADER_SIZE]) == header

    def add(self, body: list[Span], version: int) -> None:
        # Skipping two serials keeps a backup that is too large from ever being overwritten.
        serial = self.serial + (3 if self.length > self.size else 1)
        header = image.header_for(spans.pieces(body), spans.size(body), version, serial)
        self.write(spans.of(header) + body, self._fitting.get(serial - 2, ""))

    def write(self, data: list[Span], path: str = "") -> None:
        """Write over the file at `path`, or else under a name that is free."""
        if path:  # Writing in place leaves the drive's table of files alone.
            with drive.Contents(path) as old:
                length = image.stated_length(old)
            drive.write(path, "r+b", data, length)
            return
        free = [letter for letter in _LETTERS if _path(letter) not in self.paths]
        if not free:
            raise OSError("/saves is full of old backups")
        self.paths.append(_path(free[0]))
        drive.write(self.paths[-1], "wb", data, self.size)


def _path(letter: str) -> str:
    return f"{drive.FOLDER}/backup-{letter}.bin"


def read_nvm(nvm: ByteArray | bytearray) -> tuple[list[Span], int, int] | None:
    """The records, with the journal applied, their version and their end; None if damaged."""
    found = image.header(nvm)
    if not found:
        return None
    version, length, _ = found
    if version > image.VERSION or nvm[length : length + len(image.MAGIC)] != image.MAGIC:
        return [(nvm, image.HEADER_SIZE, length)], version, length
    from console.saves import journal, writer

    changes: dict[str, list[Span]] = {}
    end = journal.replay(nvm, length, lambda key, value: changes.update({key: spans.of(value)}))
    return writer.changed_image(nvm, length, changes)[1:], version, end


def synchronize() -> None:
    """Back up a changed image, or restore one that is damaged or gone. This is for boot.py."""
    nvm = microcontroller.nvm
    if nvm is None:
        return
    backups, current = Backups(len(nvm)), read_nvm(nvm)
    if current and backups.length <= len(nvm):
        body, version, end = current
        if not backups.is_newest(body, version):
            backups.add(body, version)
        _keep_what_programs_left(nvm, end)
    elif drive.size_of(drive.FOLDER) >= 0 or not spans.is_erased(nvm, 0, len(nvm)):
        from console.backup import rescue  # It is loaded only when needed, to keep power-on quick.

        rescue.mend(nvm, backups, current)


def _keep_what_programs_left(nvm: ByteArray, end: int) -> None:
    """Copy to the drive what programs stored in nvm under release 1.

    They had the nvm behind the saves, from its end backwards, and the saves now grow into it.
    """
    is_due = drive.size_of("/programs") >= 0 and drive.size_of(drive.SHARED_NVM) < 0
    is_cut_entry = nvm[end : end + len(image.MAGIC)] == image.MAGIC
    if is_due and not is_cut_entry and not spans.is_erased(nvm, end, len(nvm)):
        drive.create(drive.SHARED_NVM, bytes(reversed(nvm[end : len(nvm)])))
