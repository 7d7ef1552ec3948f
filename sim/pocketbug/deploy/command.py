"""`pocketbug deploy`: finds the drive, and checks that it is one."""

import argparse
import os
import re
from pathlib import Path

import psutil

from pocketbug.deploy.install import install
from pocketbug.deploy.undo import undo
from pocketbug.errors import UsageError, UserError, in_file

_OLDEST_VERSION = 9
_MAY_HANG = ("autofs", "nfs", "cifs", "smb", "afp", "webdav", "fuse.")


def find_drive() -> Path:
    # All of them: psutil leaves out mounts with no device file, as WSL's and some of macOS's are.
    partitions = psutil.disk_partitions(all=True)
    mounts = {Path(each.mountpoint) for each in partitions if not each.fstype.startswith(_MAY_HANG)}
    drives = sorted(mount for mount in mounts if os.path.isfile(mount / "boot_out.txt"))
    if not drives:
        raise UserError("no CIRCUITPY drive was found: plug the board in, or name its drive")
    if len(drives) > 1:
        raise UserError("there are several drives; name one: " + ", ".join(map(str, drives)))
    return drives[0]


def circuitpython_version(drive: Path) -> int:
    report = drive / "boot_out.txt"
    if not drive.exists():
        raise in_file(drive, 0, "there is no such drive")
    if not report.is_file():
        raise in_file(drive, 0, "not a CircuitPython drive: it has no boot_out.txt")
    with report.open(encoding="utf-8", errors="replace") as file:
        found = re.search(r"CircuitPython (\d+)\.\d+", file.read(1024))
    if not found:
        raise in_file(report, 1, "this names no CircuitPython version; press the board's reset")
    return int(found[1])


def main(options: argparse.Namespace) -> int:
    if options.undo and options.game:
        raise UsageError("--undo takes everything off; it does not go with --game")
    drive = options.drive or find_drive()
    version = circuitpython_version(drive)
    if version < _OLDEST_VERSION and not options.undo:
        cause = f"this is CircuitPython {version}; Pocketbug needs {_OLDEST_VERSION} or later"
        raise in_file(drive / "boot_out.txt", 1, cause)
    try:
        if options.undo:
            undo(drive)
        else:
            install(drive, options.game)
    except OSError as error:
        advice = "once that is mended, run the same command again to finish"
        raise in_file(error.filename or drive, 0, f"{error.strerror or error}; {advice}") from None
    return 0
