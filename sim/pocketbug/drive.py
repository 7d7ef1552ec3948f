"""Which file goes where on a CIRCUITPY drive. The simulator, bundle and deploy all ask here."""

import re
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from pocketbug import firmware
from pocketbug.errors import UserError, in_file

SETTINGS = "settings.toml"
GAME_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,23}")
_LIBRARIES = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
}
_LITTER = ("__pycache__", "System Volume Information", "Thumbs.db", "desktop.ini")
_DESKTOP_ONLY = ("test_*.py", "conftest.py", "*.png", "*.gif", "*.md", "*.toml")


def walk(folder: Path) -> Iterator[Path]:
    """A folder's files, without hidden ones, caches and virtual environments."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _LITTER:
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink() and not (path / "pyvenv.cfg").exists():
            yield from walk(path)


def read_folder(folder: Path, prefix: str = "") -> dict[str, bytes]:
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in walk(folder)
    }


def files(games: Iterable[Path] = ()) -> dict[str, bytes]:
    """The whole drive, by path from its root."""
    found = {"boot.py": (firmware.ROOT / "boot.py").read_bytes()}
    found |= read_folder(firmware.FIRMWARE) | read_folder(firmware.LEVELS, "levels/")
    for module, package in _LIBRARIES.items():
        for file in metadata.files(package) or ():
            if file.parts[0].startswith(module) and file.suffix == ".py":
                found["lib/" + file.as_posix()] = file.read_binary()
            elif file.name == "LICENSE":
                found[f"lib/licenses/{module}.txt"] = file.read_binary()
    for game in games:
        found |= game_files(game)
    return found


def game_id(folder: Path) -> str:
    """The id of a game of the user's own, which is its folder's name."""
    name = folder.resolve().name
    if not (folder / "game.py").is_file():
        raise in_file(folder, 0, "not a game's folder: it has no game.py")
    if not GAME_NAME.fullmatch(name):
        raise in_file(folder, 0, "name a game's folder with up to 24 letters, digits, - and _")
    is_built_in = folder.resolve().parent == firmware.FIRMWARE / "games"
    if name.lower() in firmware.game_ids() and not is_built_in:
        raise in_file(folder, 0, f"{name} is a built-in game's name; rename the folder")
    return name


def is_for_board(path: Path) -> bool:
    """Whether a file, by its path within a game's folder, goes on the drive."""
    return path.parts[0] != "tests" and not any(map(path.match, _DESKTOP_ONLY))


def game_files(folder: Path) -> dict[str, bytes]:
    name = game_id(folder)
    found = {}
    for file in walk(folder):
        path = file.relative_to(folder)
        if path.parts[0] == "levels":
            found["/".join(("levels", name, *path.parts[1:]))] = file.read_bytes()
        elif is_for_board(path):
            found[f"games/{name}/{path.as_posix()}"] = file.read_bytes()
    return found


def write(contents: dict[str, bytes], folder: Path) -> None:
    for name, data in contents.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def read_settings(data: bytes, path: Path | str = SETTINGS) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(data.decode("utf-8-sig"))
    except UnicodeError:
        raise in_file(path, 0, "the file is not UTF-8 text; save it as UTF-8") from None
    except TOMLKitError as error:
        raise UserError(f"{path}: {error}") from None
