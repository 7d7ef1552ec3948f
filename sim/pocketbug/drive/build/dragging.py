"""A bundle is dragged on to a board, where macOS gives each file and folder a twin of 4 KB."""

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


def without_our_source(files: dict[str, bytes]) -> dict[str, bytes]:
    """A board never reads that archive, which is a third of the drive's bytes."""
    parted = files | bytecode.archives(bytecode.sources_in(files))
    return {name: data for name, data in parted.items() if name != bytecode.ARCHIVE}


def with_our_source(files: dict[str, bytes]) -> dict[str, bytes]:
    """A bundle gets the archive back, for the desktop engine, if it is of this version."""
    if bytecode.ARCHIVE in files or _CORE not in files:
        return files
    left_off = [game for game in firmware.game_ids() if f"games/{game}/game.mpy" not in files]
    ours = build(without=left_off)
    is_ours = files[_CORE] == ours[_CORE]
    return files | {bytecode.ARCHIVE: ours[bytecode.ARCHIVE]} if is_ours else files
