"""What deploy has put on a drive, and the user's files that it has set aside."""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pocketbug.drive.deploy import report
from pocketbug.errors import in_file

LEDGER = ".pocketbug.json"
BACKUPS = "pocketbug-backup"
LATER = BACKUPS + "/later"  # For what the user wrote while Pocketbug was on the drive.
_INTENT = ".pocketbug.next"  # What an unfinished deploy adds to the ledger.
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
    remove_twins(drive, [name, _PARTIAL])


def twins(drive: Path, names: Iterable[str]) -> list[str]:
    """The ._ files that macOS has put beside these and their folders. Each takes 4 KB."""
    paths = {path for name in map(PurePosixPath, names) for path in (name, *name.parents[:-1])}
    found = (path.with_name("._" + path.name) for path in paths)
    return sorted(str(twin) for twin in found if (drive / twin).is_file())


def remove_twins(drive: Path, names: Iterable[str]) -> None:
    for twin in twins(drive, names):
        (drive / twin).unlink(missing_ok=True)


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
    """For each file of ours, the digests that it may have. Each is noted before it is written."""

    def __init__(self, drive: Path) -> None:
        self.files: dict[str, list[str]] = {}
        self.games: list[str] = []
        self.programs: list[str] = []
        self.origins: dict[str, Origin] = {}  # By folder on the drive.
        self._drive = drive
        self._saved = self._read(LEDGER)
        self._saved_files = {name: list(digests) for name, digests in self.files.items()}
        self._read(_INTENT)

    def _read(self, name: str) -> bytes:
        data = (self._drive / name).read_bytes() if (self._drive / name).exists() else b""
        try:
            content = json.loads(data)
            self.games = [str(game) for game in content["games"]]
            self.programs = [str(program) for program in content.get("programs", ())]
            self.files |= {n: list(d) for n, d in content["files"].items() if self._is_inside(n)}
            origins = content.get("origins", {}).items()
            self.origins = {folder: Origin(*map(str, each)) for folder, each in origins}
        except (ValueError, KeyError, TypeError, AttributeError):
            pass  # Then nothing counts as ours, so nothing is deleted or replaced without a copy.
        return data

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
            remove_twins(self._drive, [name])
            prune(self._drive, name)
            del self.files[name]
        report.print_some(left, f"In all, {len(left)} files that you have changed are left")

    def _encoded(self, files: dict[str, list[str]]) -> bytes:
        content = {
            "version": 1,
            "games": self.games,
            "programs": self.programs,
            "origins": self.origins,
            "files": files,
        }
        return json.dumps(content, sort_keys=True, separators=(",", ":")).encode()

    def save_intent(self) -> None:
        """Note only the new entries, so that a small deploy writes the whole list just once."""
        new = {
            name: each for name, each in self.files.items() if each != self._saved_files.get(name)
        }
        if new:
            put(self._drive, _INTENT, self._encoded(new))

    def save(self) -> None:
        if (data := self._encoded(self.files)) != self._saved:
            put(self._drive, LEDGER, data)
        if (self._drive / _INTENT).exists():
            (self._drive / _INTENT).unlink()

    def delete(self) -> None:
        for name in (_PARTIAL, _INTENT, LEDGER):
            (self._drive / name).unlink(missing_ok=True)
        remove_twins(self._drive, [LEDGER])


def backup_folders(drive: Path, top: str = BACKUPS) -> list[Path]:
    """One for each deploy that set something aside, oldest first."""
    folders = [path for path in (drive / top).glob("*") if path.name.isdecimal()]
    return sorted(folders, key=lambda path: int(path.name))
