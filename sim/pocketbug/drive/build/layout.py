"""Which file goes where on a CIRCUITPY drive. The simulator, bundle and deploy all ask here."""

import os
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from pocketbug import firmware
from pocketbug.drive.build import conversion, libraries, packed_levels, packs
from pocketbug.drive.link import stars
from pocketbug.errors import in_file
from pocketbug.formats.about import read_about, required
from pocketbug.formats.demo import read_demo
from pocketbug.mistakes import check

GAME_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,23}")
_LITTER = ("__pycache__", "System Volume Information", "Thumbs.db", "desktop.ini")
_DESKTOP_FOLDERS = ("tests", "typings")
_DESKTOP_FILES = (
    *("test_*.py", "conftest.py", "*.md", "*.zip"),
    *("*.toml", "*.pyi", "pyrightconfig.json", "mypy.ini"),
    *("*.ase", "*.aseprite", "*.piskel", "*.xcf"),
    *("*.tsx", "*.tsj", "*.tx", "*.tj", "*.tiled-project", "*.tiled-session"),
)


def _walk(folder: str | Path, prefix: str) -> Iterator[tuple[str, str]]:
    """Each file's name and its path. Every start reads a whole drive, and pathlib is slow."""
    for entry in sorted(os.scandir(folder), key=lambda entry: os.path.normcase(entry.name)):
        if entry.name.startswith(".") or entry.name in _LITTER:
            continue
        if entry.is_dir(follow_symlinks=False):
            if not os.path.exists(os.path.join(entry, "pyvenv.cfg")):
                yield from _walk(entry.path, f"{prefix}{entry.name}/")
        elif os.path.isfile(entry) if entry.is_symlink() else entry.is_file():
            yield prefix + entry.name, entry.path


def walk(folder: Path) -> Iterator[Path]:
    """A folder's files, without hidden ones, caches and virtual environments."""
    return (folder / name for name, _ in _walk(folder, ""))


def read_folder(folder: Path, prefix: str = "") -> dict[str, bytes]:
    found = {}
    for name, path in _walk(folder, prefix):
        with open(path, "rb", buffering=0) as file:
            found[name] = file.readall()
    return found


def files(games: Iterable[Path] = ()) -> dict[str, bytes]:
    """The whole drive, by path from its root."""
    found = {"boot.py": (firmware.ROOT / "boot.py").read_bytes()}
    found |= read_folder(firmware.FIRMWARE) | read_folder(firmware.LEVELS, "levels/")
    found |= libraries.core() | packed_levels.files()
    for name in firmware.game_ids():
        found |= _required_libraries(firmware.FIRMWARE / "games" / name, libraries.CORE)
    folders: dict[str, Path] = {}
    for game in games:
        if not folders.setdefault(game_id(game).lower(), game).samefile(game):
            raise in_file(game, 0, "another of the games has this name; rename one folder")
        found |= game_files(game)
    return found


def starts_console(folder: Path) -> bool:
    """Whether a drive's program is Pocketbug, which must neither end nor hang."""
    code = folder / "code.py"
    if not code.is_file() or (folder / "code.txt").exists():
        return False
    return imports_console(code.read_bytes()) and (folder / "console").is_dir()


def imports_console(code: bytes) -> bool:
    return bool(re.search(rb"(?m)^ *(from|import) console\b", code))


def game_id(folder: Path) -> str:
    """The id of a game of the user's own, which is its folder's name. It may be packed."""
    folder = packs.game_folder(folder)
    name = folder.resolve().name
    if not folder.is_dir():
        raise in_file(folder, 0, "there is no such folder")
    for needed in ("game.py", "about.txt"):
        if not (folder / needed).is_file():
            raise in_file(folder, 0, f"not a game's folder: it has no {needed}")
    if not GAME_NAME.fullmatch(name):
        raise in_file(folder, 0, "name a game's folder with up to 24 letters, digits, - and _")
    is_built_in = folder.resolve().parent == firmware.FIRMWARE / "games"
    if name.lower() in firmware.game_ids() and not is_built_in:
        raise in_file(folder, 0, f"{name} is a built-in game's name; rename the folder")
    return name


def is_for_board(path: Path) -> bool:
    """Whether a file, by its path within a game's folder, goes on the drive."""
    return path.parts[0] not in _DESKTOP_FOLDERS and not any(map(path.match, _DESKTOP_FILES))


def game_files(folder: Path) -> dict[str, bytes]:
    """All that a game of the user's own, in a folder or packed, adds to the drive."""
    folder = packs.game_folder(folder)
    name = game_id(folder)
    paths = [file.relative_to(folder) for file in walk(folder)]
    names = [path.as_posix() for path in paths if path.parts[0] == "levels" or is_for_board(path)]
    found = {}
    for file, data in conversion.convert(folder, names).items():
        # A file that is made from a level stays with the game.
        is_level = file.startswith("levels/") and file in names
        found[f"levels/{name}/{file[7:]}" if is_level else f"games/{name}/{file}"] = data
    about = read_about(folder / "about.txt")
    check.warn_of(folder, names, about)
    found[f"games/{name}/about.txt"] = about.encode()
    if (folder / "demo.txt").is_file():
        found[f"games/{name}/demo.txt"] = read_demo(folder / "demo.txt", about).encode()
    found = stars.expanded(found)
    return found | packed_levels.of_author(name, found, folder) | _required_libraries(folder)


def _required_libraries(game: Path, known: Collection[str] = ()) -> dict[str, bytes]:
    """Those that are `known` to work alone are passed over, and so are their dependencies."""
    found: dict[str, bytes] = {}
    for library, line in required(game / "about.txt"):
        try:
            found |= {} if library in known else libraries.with_dependencies(library)
        except libraries.Missing as advice:
            raise in_file(game / "about.txt", line, f"it requires {library}; {advice}") from None
    return found


def write(contents: dict[str, bytes], folder: Path) -> None:
    for parent in dict.fromkeys(map(os.path.dirname, contents)):
        (folder / parent).mkdir(parents=True, exist_ok=True)
    for name, data in contents.items():
        with open(f"{folder}/{name}", "wb") as file:
            file.write(data)
