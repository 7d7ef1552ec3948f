"""A virtual board's nvm and backup files, as they are kept between runs."""

import sys
import tempfile
import threading
from pathlib import Path

import platformdirs

from console.saves import image
from pocketbug.drive.build import layout
from pocketbug.errors import in_file
from pocketbug.formats import outputs, save_merge
from pocketbug.formats.save_images import BACKUPS, NVM, PROGRAMS_NVM

_LOCK = ".lock"
_ERASED = b"\xff"


def default_folder() -> Path:
    return platformdirs.user_data_path("pocketbug", appauthor=False)


class Memory:
    """The engine works on a scratch copy, and `keep` puts its changes in the saves folder.

    Other boards may be using that folder too.
    """

    def __init__(
        self, saves: Path | None, scratch: Path, size: int, contents: bytes, grows: bool = False
    ) -> None:
        """If it `grows`, saves that are larger than `size` get the nvm that they came in."""
        self.path = scratch / NVM
        self.unmerged: Path | None = None  # The folder for changes that clash with another board's.
        self.keeps_cuts = True  # Whether a half-written image is kept, as a board would keep it.
        self._turn = threading.Lock()
        self._saves = saves
        self._backups = scratch / "drive" / "saves"
        self.size = size
        if saves:
            saves.mkdir(parents=True, exist_ok=True)
            contents = _stored(saves)
            layout.write(_backups_in(saves), self._backups)
        found = image.header(contents)
        if found and found[1] > size:
            if not grows:
                raise in_file(saves or "memory", 0, "these saves are too large for this board")
            self.size = len(contents)
        self.path.write_bytes(self._fitted(contents))
        self._kept = self._files()

    def read(self) -> bytes:
        return self.path.read_bytes()[: self.size]

    def keep(self) -> None:
        """It may be called from any thread, also while the engine runs."""
        with self._turn:
            if self._saves and (files := self._files()) != self._kept:
                is_cut = image.stated_length(files[NVM]) and not image.header(files[NVM])
                if self.keeps_cuts or not is_cut:
                    self._store(files, self._saves)

    def _store(self, files: dict[str, bytes], saves: Path) -> None:
        from filelock import FileLock  # Slow to import, and most runs save nothing.

        with FileLock(saves / _LOCK):
            stored = _backups_in(saves)
            for name, data in files.items():
                if data == self._kept.get(name):
                    continue
                if name == NVM:
                    outputs.write(saves / name, self._with_others(data, saves))
                # A backup that another board has changed is left alone.
                elif stored.get(name) == self._kept.get(name):
                    outputs.write(saves / name, data)
            for name in self._kept.keys() - files.keys():
                (saves / name).unlink(missing_ok=True)
        self._kept = files

    def _fitted(self, contents: bytes) -> bytes:
        return contents[: self.size].ljust(self.size, _ERASED)

    def _files(self) -> dict[str, bytes]:
        return _backups_in(self._backups) | {NVM: self.read()}

    def _with_others(self, ours: bytes, saves: Path) -> bytes:
        theirs = _stored(saves)
        if self._fitted(theirs) == self._kept[NVM]:
            return ours
        merged, is_complete = save_merge.merge(self._kept[NVM], ours, theirs, self.size)
        if not is_complete:
            if not self.unmerged:
                self.unmerged = Path(tempfile.mkdtemp(prefix="unmerged-", dir=saves))
                print(
                    f"{saves}: another window or run has saved here, and not all could be merged;"
                    f" this one's saves are in {self.unmerged}",
                    file=sys.stderr,
                )
            outputs.write(self.unmerged / NVM, ours)
        return merged.ljust(self.size, _ERASED)


def _stored(saves: Path) -> bytes:
    return (saves / NVM).read_bytes() if (saves / NVM).exists() else b""


def _backups_in(folder: Path) -> dict[str, bytes]:
    paths = [*folder.glob(BACKUPS), *folder.glob(PROGRAMS_NVM)]
    return {path.name: path.read_bytes() for path in paths}
