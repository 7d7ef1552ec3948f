"""After an undo, the board's nvm goes back to the program that had it. Only the board can do that.

So a boot.py is left, with the part of the console that it needs, and it removes itself.
"""

import shutil
from pathlib import Path

from pocketbug.drive.build.program_ids import DISPLACED
from pocketbug.drive.deploy.ledger import put
from pocketbug.firmware import FIRMWARE

_FOLDER = "pocketbug-undo"
_HELD = _FOLDER + "/yours"
_MODULES = (
    "__init__ files programs/__init__ programs/lent_nvm backup/__init__ backup/copies backup/drive"
    " backup/rescue saves/__init__ saves/committing saves/image saves/journal saves/spans"
    " saves/store saves/writer"
)


def _starters() -> dict[str, bytes]:
    """A board prefers code.txt to code.py, which must not run while nvm still holds the saves."""
    return {
        "code.txt": b'print("Press reset to finish\\nremoving Pocketbug.")\n',
        "boot.py": Path(__file__).with_name("handover_boot.py").read_bytes(),
    }


def is_needed(drive: Path) -> bool:
    """Whether the program may have data in nvm."""
    saves = drive / "saves"
    if (saves / "nvm-earlier.bin").exists() or (saves / "nvm-shared.bin").exists():
        return True
    if any(f"programs/nvm/{DISPLACED}/".encode() in p.read_bytes() for p in saves.glob("backup-*")):
        return True
    # What it has written since the last reset is not on the drive yet, so its code is searched too.
    code = [*drive.glob("*.*py"), *drive.glob("*.txt"), *drive.glob("lib/**/*.*py")]
    return any(path.is_file() and b"nvm" in path.read_bytes() for path in code)


def leave(drive: Path) -> None:
    for module in _MODULES.split():
        name = f"console/{module}.py"
        put(drive, f"{_FOLDER}/{name}", (FIRMWARE / name).read_bytes())
    for name, data in _starters().items():
        if (drive / name).exists():
            (drive / _HELD).mkdir(exist_ok=True)
            (drive / name).replace(drive / _HELD / name)
        put(drive, name, data)


def withdraw(drive: Path) -> None:
    """Take back what `leave` put on the drive, if the board has not run it yet."""
    if not (drive / _FOLDER).is_dir():
        return
    for name, data in _starters().items():
        if (drive / name).is_file() and (drive / name).read_bytes() == data:
            (drive / name).unlink()
        if (drive / _HELD / name).exists() and not (drive / name).exists():
            (drive / _HELD / name).replace(drive / name)
    if not any((drive / _HELD).glob("*")):
        shutil.rmtree(drive / _FOLDER)
