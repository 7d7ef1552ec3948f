"""The files of a saves folder, and their records. See docs/internals/save-format.md."""

from pathlib import Path

from console.saves import image, journal
from pocketbug.errors import UserError, in_file

NVM = "nvm.bin"
BACKUPS = "backup-?.bin"
PROGRAMS_NVM = "nvm-*.bin"  # What other programs had in nvm.
_MAX_BYTES = 1 << 16


def records(data: bytes) -> dict[str, bytes]:
    found = image.header(data)
    if not found:
        raise UserError("the saves are damaged")
    if found[0] > image.VERSION:
        raise UserError(f"the saves are version {found[0]}; update Pocketbug to read them")
    saved = {key: data[start:end] for key, start, end in image.records(data, found[1])}
    changes: dict[str, bytes] = {}
    journal.replay(data, found[1], changes.__setitem__)
    return {key: value for key, value in (saved | changes).items() if value or key not in changes}


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_MAX_BYTES)


def newest_image(source: Path) -> bytes | None:
    """The image that a boot would use: nvm if it is whole, or else the newest whole backup."""
    if source.is_file():
        return _head(source)
    nvm = _head(source / NVM) if (source / NVM).exists() else b""
    if image.header(nvm):
        return nvm
    backups = [_head(path) for path in source.glob(BACKUPS)]
    good = [(found[2], data) for data in backups if (found := image.header(data))]
    if not good and (backups or nvm.strip(b"\xff")):
        raise in_file(source, 0, "the saves are damaged, and so is every backup")
    return max(good)[1] if good else None


def larger_backups(folder: Path, shown: bytes) -> list[Path]:
    """The whole backups that would not fit the board whose image is shown."""
    headers = {path: image.header(_head(path)) for path in sorted(folder.glob(BACKUPS))}
    return [path for path, found in headers.items() if found and found[1] > len(shown)]
