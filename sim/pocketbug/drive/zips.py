"""Zip files. Ours are sealed, so that a command replaces only what it wrote itself."""

import io
import zipfile
import zlib
from pathlib import Path

from pocketbug.errors import in_file
from pocketbug.formats import outputs

# What reading a bad one raises. RuntimeError is for a password.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
_READABLE = 0o100644 << 16


def zipped(files: dict[str, bytes], kind: str) -> bytes:
    """A zip with no dates in it, so that the same files give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = _READABLE
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
        archive.comment = _seal(archive, kind)
    return stream.getvalue()


def read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """Read no more than the entry says it holds, which zipfile ensures only for these methods."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("it is not compressed by the usual method, deflate")
    with archive.open(entry) as file:
        return file.read(entry.file_size)


def write(files: dict[str, bytes], kind: str, path: Path) -> None:
    if path.exists() and not _is_unchanged(path, kind):
        raise in_file(path, 0, f"this would be overwritten, and is no {kind}; choose a new name")
    path.parent.mkdir(parents=True, exist_ok=True)
    outputs.write(path, zipped(files, kind))


def _seal(archive: zipfile.ZipFile, kind: str) -> bytes:
    """The archive's comment. It no longer fits once a file is added or changed."""
    listing = repr([(entry.filename, entry.CRC) for entry in archive.infolist()])
    return f"Pocketbug {kind} {zlib.crc32(listing.encode()):08x}".encode()


def _is_unchanged(path: Path, kind: str) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _seal(archive, kind)
    except zipfile.BadZipFile:
        return False
