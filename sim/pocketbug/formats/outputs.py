"""Files that a command writes. They are written whole, and never over an input or another kind."""

import errno
import os
import secrets
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from pocketbug.boards import BOARDS
from pocketbug.errors import UserError, in_file
from pocketbug.formats import script


@dataclass(frozen=True)
class Kind:
    name: str  # As in "this is not a script".
    includes: Callable[[Path], bool]


def starts_with(magic: bytes) -> Callable[[Path], bool]:
    def includes(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(len(magic)) == magic

    return includes


def _is_script(path: Path) -> bool:
    try:
        script.read(path)
    except UserError:
        return False
    return True


PNG = Kind("a PNG picture", starts_with(b"\x89PNG"))
GIF = Kind("a GIF", starts_with(b"GIF8"))
SCRIPT = Kind("a script", _is_script)


def check(path: Path | None, kind: Kind, inputs: Iterable[Path | None] = ()) -> None:
    """Refuse now what could not or must not be written at the end, when the work is done."""
    if path is None:
        return
    if path.is_dir() or not path.parent.is_dir():
        raise in_file(path, 0, "it is a folder" if path.is_dir() else "its folder does not exist")
    if not path.is_file():
        return
    for source in filter(None, inputs):
        is_inside = source.resolve() in path.resolve().parents
        is_art = kind in (PNG, GIF) and is_inside and kind.includes(path) and _is_art(path)
        if is_art or (source.exists() and source.samefile(path)):
            raise in_file(path, 0, "the command reads this file; give the output another name")
    if path.stat().st_size and not kind.includes(path):
        raise in_file(path, 0, f"this exists and is not {kind.name}; give the output another name")
    if not os.access(path, os.W_OK):
        raise in_file(path, 0, os.strerror(errno.EACCES))


def _is_art(path: Path) -> bool:
    """In a game's folder, a picture that is no screenshot is a sheet or an icon."""
    try:
        with Image.open(path) as picture:
            return picture.size not in {(board.width, board.height) for board in BOARDS.values()}
    except (UnidentifiedImageError, Image.DecompressionBombError):
        return False


def write(path: Path, data: bytes) -> None:
    write_all({path: data})


def write_all(files: dict[Path, bytes]) -> None:
    """Each is written beside its place, and none takes its place until all are whole."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            if path.exists() and not path.is_file():  # Such as /dev/stdout.
                path.write_bytes(data)
                continue
            drafts[path] = path.resolve().with_name(f".pocketbug-{secrets.token_hex(4)}")
            drafts[path].write_bytes(data)
            if path.exists():
                shutil.copymode(path, drafts[path])
        for path, draft in drafts.items():
            draft.replace(path.resolve())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        for draft in drafts.values():
            if draft.exists():
                draft.unlink()
