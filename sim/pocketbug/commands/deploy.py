"""Install or update on a CIRCUITPY drive."""

import argparse
import os
import sys
from pathlib import Path

import psutil

from pocketbug.boards import BOARDS
from pocketbug.commands._contents import add_contents
from pocketbug.drive.deploy import versions
from pocketbug.drive.deploy.install import install
from pocketbug.drive.deploy.undo import undo
from pocketbug.drive.link import bytecode
from pocketbug.errors import UsageError, UserError, in_file

_MAY_HANG = ("autofs", "nfs", "cifs", "smb", "afp", "webdav", "fuse.")


def find_drive() -> Path:
    # All of them: psutil leaves out mounts with no device file, as WSL's and some of macOS's are.
    partitions = psutil.disk_partitions(all=True)
    mounts = {Path(each.mountpoint) for each in partitions if not each.fstype.startswith(_MAY_HANG)}
    drives = sorted(mount for mount in mounts if os.path.isfile(mount / versions.REPORT))
    if not drives:
        raise UserError("no CIRCUITPY drive was found: plug the board in, or name its drive")
    if len(drives) > 1:
        raise UserError("there are several drives; name one: " + ", ".join(map(str, drives)))
    return drives[0]


def _warn(line: str) -> None:
    print("Warning:", line, file=sys.stderr)


def _warn_if_no_profile(drive: Path, board_id: str) -> None:
    """Only a warning: the profile may be written on the drive afterwards."""
    if not board_id or board_id in (hardware.board_id for hardware in BOARDS.values()):
        return
    profile = drive / "console" / "boards" / f"{board_id}.py"
    if not profile.is_file() and not profile.with_suffix(".mpy").is_file():
        _warn(
            f"Pocketbug has no profile for {board_id}, and will not start without one."
            f" Copy {profile.with_name('palm.py')} to {profile.name} and put in your pins;"
            " see docs/new-board.md."
        )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("drive", nargs="?", metavar="DRIVE", type=Path, help="found if not named")
    parser.add_argument("--undo", action="store_true", help="put back what was there")
    parser.add_argument("--force", action="store_true", help="even on a faulty CircuitPython")
    add_contents(parser)


def main(options: argparse.Namespace) -> int:
    if options.undo and (options.game or options.program):
        raise UsageError("--undo takes everything off; it does not go with --game or --program")
    drive = options.drive or find_drive()
    board = versions.BootReport.of(drive)
    if not options.undo:
        board.check(options.force)
    if warning := versions.macos_warning():
        _warn(warning)
    try:
        if options.undo:
            undo(drive)
        else:
            is_known = board.version[0] in bytecode.VERSIONS
            if not is_known and not options.source:
                print(f"Writing source, since this is CircuitPython {board.version[0]}.")
            install(drive, options.game, options.program, source=options.source or not is_known)
            _warn_if_no_profile(drive, board.board_id)
            if (drive / "programs").is_dir() and (warning := board.programs_warning()):
                _warn(warning)
    except OSError as error:
        advice = "once that is mended, run the same command again to finish"
        raise in_file(error.filename or drive, 0, f"{error.strerror or error}; {advice}") from None
    return 0
