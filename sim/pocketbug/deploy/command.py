"""`pocketbug deploy`: finds the drive, and checks that it is one."""

import argparse
import os
import re
from pathlib import Path

import psutil

from pocketbug.deploy.install import install, undo
from pocketbug.errors import UsageError, UserError, in_file

_OLDEST_VERSION = 9


def find_drive() -> Path:
    mounts = {Path(partition.mountpoint) for partition in psutil.disk_partitions()}
    drives = sorted(mount for mount in mounts if os.path.isfile(mount / "boot_out.txt"))
    if not drives:
        raise UserError("no CIRCUITPY drive was found: plug the board in, or name its drive")
    if len(drives) > 1:
        raise UserError("there are several drives; name one: " + ", ".join(map(str, drives)))
    return drives[0]


def circuitpython_version(drive: Path) -> int:
    report = drive / "boot_out.txt"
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
    if options.undo:
        undo(drive)
    elif version < _OLDEST_VERSION:
        cause = f"this is CircuitPython {version}; Pocketbug needs {_OLDEST_VERSION} or later"
        raise in_file(drive / "boot_out.txt", 1, cause)
    else:
        install(drive, options.game)
    return 0
