"""The user's files on a drive that ours would replace, or that a board would run in their place."""

from collections.abc import Collection
from pathlib import Path, PurePosixPath

from pocketbug.drive.build import layout, libraries
from pocketbug.drive.deploy.ledger import Ledger
from pocketbug.drive.link import bytecode

_CODE = (".py", ".mpy")
_PROFILES = "console/boards/"


def _rivals(ours: Collection[str]) -> set[str]:
    """What would come before our files: code.txt, a library in the root, a .py before its .mpy."""
    paths = [PurePosixPath(name) for name in ours if name.endswith(_CODE)]
    found = {
        module + ending for module in libraries.modules(ours) for ending in ("", ".py", ".mpy")
    }
    found |= {str(path.with_suffix(".py")) for path in paths}
    return found.difference(ours) | {"code.txt", "boot.txt"}


def came_later(name: str, ledger: Ledger) -> bool:
    """Whether an earlier deploy cleared this place, so that the file came after Pocketbug."""
    for folder in bytecode.firmware_packages():
        if name.startswith(folder + "/") and any(
            ours.startswith(folder + "/") for ours in ledger.files
        ):
            return True
    return name in ledger.files or bool(ledger.files and name in _rivals(ledger.files))


def _old_code(drive: Path, wanted: dict[str, bytes]) -> set[str]:
    """Modules in our folders that this version does not have, however they came there."""
    folders = [drive / name for name in bytecode.firmware_packages() if (drive / name).is_dir()]
    paths = [path for top in folders for path in layout.walk(top) if path.suffix in _CODE]
    names = {path.relative_to(drive).as_posix() for path in paths}
    return {name for name in names - wanted.keys() if not name.startswith(_PROFILES)}


def find(
    drive: Path, wanted: dict[str, bytes], changed: dict[str, bytes], ledger: Ledger
) -> list[str]:
    """The user's files that are in the way, in the order to move them: code.py first."""
    found = {name for name in _rivals(wanted) if (drive / name).exists()}
    found |= _old_code(drive, wanted)
    for name in changed:
        found |= {folder.as_posix() for folder in Path(name).parents if (drive / folder).is_file()}
        if (drive / name).exists():
            found.add(name)
    theirs = [name for name in found if not ledger.owns(name)]
    return sorted(theirs, key=lambda name: (name != "code.py", name))
