"""A bundle, which is dragged on to a board. macOS gives each file and folder a twin of 4 KB."""

from pathlib import PurePosixPath

from pocketbug import firmware
from pocketbug.drive.build.contents import build
from pocketbug.drive.link import bytecode, inputs

PYBADGE_DRIVE = 2020 * 1024
_TWIN = 4096
_CLUSTER = 1024
_CORE = bytecode.compiled_name(inputs.MAIN_FILE)


def room_on_macos(files: dict[str, bytes]) -> int:
    """The bytes that they take on a PyBadge's drive."""
    folders = {folder for name in files for folder in PurePosixPath(name).parents[:-1]}
    clusters = sum(-(-len(data) // _CLUSTER) for data in files.values()) + len(folders)
    return _CLUSTER * clusters + _TWIN * (len(files) + len(folders))


def slimmed(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files without what a board does not need: our source, and packages' empty modules."""
    parted = files | bytecode.archives(bytecode.sources_in(files))
    del parted[bytecode.ARCHIVE]
    return {name: data for name, data in parted.items() if not _is_empty_package(name, data)}


def _is_empty_package(name: str, code: bytes) -> bool:
    """The console's own stays: without it, CircuitPython 10.3 was seen to hold 8 KB more."""
    is_package = name.endswith("/__init__.mpy") and name != "console/__init__.mpy"
    return is_package and code == bytecode.compile_file(name, b"")


def with_our_source(files: dict[str, bytes]) -> dict[str, bytes]:
    """Give a bundle of this version its archive of source back, for the desktop engine."""
    if bytecode.ARCHIVE in files or _CORE not in files:
        return files
    left_off = [game for game in firmware.game_ids() if f"games/{game}/game.mpy" not in files]
    ours = build(without=left_off)
    is_ours = files[_CORE] == ours[_CORE]
    return files | {bytecode.ARCHIVE: ours[bytecode.ARCHIVE]} if is_ours else files
