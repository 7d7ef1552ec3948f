"""What deploy has put on a drive, and the user's files that it has set aside."""

import hashlib
import json
import os
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pocketbug.drive.deploy import report
from pocketbug.errors import in_file

LEDGER = ".pocketbug.json"
BACKUPS = "pocketbug-backup"
LATER = BACKUPS + "/later"  # For what the user wrote while Pocketbug was on the drive.
_PARTIAL = ".pocketbug.part"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def put(drive: Path, name: str, data: bytes) -> None:
    """Write under another name first, so that an interruption leaves no half of a file."""
    with (drive / _PARTIAL).open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):  # So that the check reads the drive, not the cache.
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    if (drive / _PARTIAL).read_bytes() != data:
        raise in_file(drive / name, 0, "it did not read back as written; check the drive")
    (drive / name).parent.mkdir(parents=True, exist_ok=True)
    (drive / _PARTIAL).replace(drive / name)


def flush() -> None:
    if hasattr(os, "sync"):  # Windows has none, and does not cache writes to such drives.
        os.sync()


def prune(drive: Path, name: str) -> None:
    """Remove the folders that taking a file away has left empty."""
    for folder in list(Path(name).parents)[:-1]:
        if (drive / folder).is_dir() and not any((drive / folder).iterdir()):
            (drive / folder).rmdir()


class Origin(NamedTuple):
    """The folder or zip that a game or a program came from, and what it held then."""

    name: str
    path: str
    digest: str


class Ledger:
    """For each file of ours, the digests that it may have. It is saved before they are written."""

    def __init__(self, drive: Path) -> None:
        self.files: dict[str, list[str]] = {}
        self.games: list[str] = []
        self.programs: list[str] = []
        self.origins: dict[str, Origin] = {}  # By folder on the drive.
        self._drive = drive
        self._saved = (drive / LEDGER).read_bytes() if (drive / LEDGER).exists() else b""
        try:
            content = json.loads(self._saved)
            self.games = [str(game) for game in content["games"]]
            self.programs = [str(program) for program in content.get("programs", ())]
            self.files = {n: list(d) for n, d in content["files"].items() if self._is_inside(n)}
            origins = content.get("origins", {}).items()
            self.origins = {folder: Origin(*map(str, each)) for folder, each in origins}
        except (ValueError, KeyError, TypeError, AttributeError):
            pass  # Then nothing counts as ours, so nothing is deleted or replaced without a copy.

    def _is_inside(self, name: str) -> bool:
        path = PurePosixPath(name)
        return not path.is_absolute() and ".." not in path.parts and not set(name) & set("\\:")

    def owns(self, name: str) -> bool:
        path = self._drive / name
        return path.is_file() and digest(path.read_bytes()) in self.files.get(name, ())

    def remove(self, names: list[str]) -> None:
        """Delete files of ours, except those that the user has changed."""
        left = []
        for name in names:
            if self.owns(name):
                (self._drive / name).unlink()
            elif (self._drive / name).exists():
                left.append(f"Left {name}, which you have changed")
            prune(self._drive, name)
            del self.files[name]
        report.print_some(left, f"In all, {len(left)} files that you have changed are left")

    def save(self) -> None:
        content = {
            "version": 1,
            "games": self.games,
            "programs": self.programs,
            "origins": self.origins,
            "files": self.files,
        }
        data = json.dumps(content, sort_keys=True).encode()
        if data != self._saved:
            put(self._drive, LEDGER, data)
            self._saved = data

    def delete(self) -> None:
        for name in (_PARTIAL, LEDGER):
            (self._drive / name).unlink(missing_ok=True)


def backup_folders(drive: Path, top: str = BACKUPS) -> list[Path]:
    """One for each deploy that set something aside, oldest first."""
    folders = [path for path in (drive / top).glob("*") if path.name.isdecimal()]
    return sorted(folders, key=lambda path: int(path.name))
