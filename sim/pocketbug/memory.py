"""A virtual board's nvm and backup files, as they are kept between runs."""

import shutil
from pathlib import Path

import platformdirs

from console.saves import image
from pocketbug.errors import in_file

NVM = "nvm.bin"
BACKUPS = "backup-?.bin"
_ERASED = b"\xff"


def default_folder() -> Path:
    return platformdirs.user_data_path("pocketbug", appauthor=False)


class Memory:
    """The engine works on a scratch copy, which `keep` puts in the saves folder."""

    def __init__(self, saves: Path | None, scratch: Path, size: int, contents: bytes) -> None:
        self.path = scratch / NVM
        self._saves = saves
        self._backups = scratch / "drive" / "saves"
        self._size = size
        if saves:
            saves.mkdir(parents=True, exist_ok=True)
            contents = (saves / NVM).read_bytes() if (saves / NVM).exists() else b""
            for backup in saves.glob(BACKUPS):
                self._backups.mkdir(exist_ok=True)
                shutil.copyfile(backup, self._backups / backup.name)
        found = image.header(contents)
        if found and found[1] > size:
            raise in_file(saves or "memory", 0, "these saves are too large for this board")
        self.path.write_bytes(contents[:size].ljust(size, _ERASED))

    def read(self) -> bytes:
        return self.path.read_bytes()[: self._size]

    def keep(self) -> None:
        if not self._saves:
            return
        files = {path.name: path.read_bytes() for path in self._backups.glob(BACKUPS)}
        for name, data in (files | {NVM: self.read()}).items():
            target = self._saves / name
            if not target.exists() or target.read_bytes() != data:
                target.with_suffix(".new").write_bytes(data)
                target.with_suffix(".new").replace(target)
