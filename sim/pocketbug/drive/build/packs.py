"""A game as one zip file, which is taken wherever its folder is."""

import atexit
import shutil
import tempfile
import zipfile
from functools import cache
from pathlib import Path, PurePosixPath, PureWindowsPath

from pocketbug.drive import zips
from pocketbug.errors import in_file

MAX_MB = 8
MAX_FILES = 2000
_MACOS_LITTER = "__MACOSX"


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def game_folder(path: Path) -> Path:
    """A folder as it is. A zip is unpacked, to a folder that lasts as long as this process."""
    if not is_pack(path):
        return path
    if not path.is_file():
        raise in_file(path, 0, "there is no such file")
    found = path.stat()
    return _unpacked(path, (path.resolve(), found.st_mtime_ns, found.st_size))


def check_size(path: Path, sizes: list[int]) -> None:
    if len(sizes) > MAX_FILES:
        raise in_file(
            path, 0, f"it holds {len(sizes)} files, and a packed game may hold {MAX_FILES}"
        )
    if sum(sizes) > MAX_MB << 20:
        cause = f"its files take {sum(sizes) / (1 << 20):.1f} MB"
        raise in_file(path, 0, f"{cause}, and a packed game may unpack to {MAX_MB} MB")


@cache
def _unpacked(path: Path, identity: object) -> Path:
    try:
        files = _read(path)
    except (*zips.DAMAGE, OSError) as error:
        raise in_file(path, 0, f"this cannot be read as a zip file: {error}") from None
    tops = [name.parent for name in files if name.name == "game.py"]
    if not tops:
        raise in_file(path, 0, "not a packed game: it has no game.py")
    top = min(tops, key=lambda folder: len(folder.parts))
    if not all(top in name.parents for name in files if name.name == "game.py"):
        raise in_file(path, 0, "it holds several games; pack each on its own")
    scratch = Path(tempfile.mkdtemp(prefix="pocketbug-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    folder = scratch / path.name / (top.name or path.stem)  # So that messages name the zip.
    for name, data in files.items():
        if top in name.parents:
            target = folder / name.relative_to(top)
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(data)
            except OSError as error:
                raise in_file(path, 0, f"{name} cannot be unpacked: {error.strerror}") from None
    return folder


def _read(path: Path) -> dict[PurePosixPath, bytes]:
    with zipfile.ZipFile(path) as archive:
        entries = archive.infolist()
        check_size(path, [entry.file_size for entry in entries])
        files = {}
        for entry in entries:
            name = _inside(entry, path)
            if not entry.filename.endswith(("/", "\\")) and _MACOS_LITTER not in name.parts:
                files[name] = zips.read(archive, entry)
        return files


def _inside(entry: zipfile.ZipInfo, path: Path) -> PurePosixPath:
    """An entry's path, which Windows may have written with backslashes."""
    name = PureWindowsPath(entry.filename)
    if name.anchor or ":" in entry.filename or any(not part.strip(". ") for part in name.parts):
        raise in_file(path, 0, f"the path {entry.filename[:80]!r} leaves the game's folder")
    if entry.external_attr >> 28 == 0o12:
        raise in_file(path, 0, f"{entry.filename[:80]!r} is a link, which could leave the folder")
    return PurePosixPath(*name.parts)
