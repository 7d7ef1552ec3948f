"""Finds the boards' drives among all that is mounted."""

import os
from pathlib import Path

import psutil

from pocketbug.drive.deploy.versions import REPORT
from pocketbug.errors import UserError

_MAY_HANG = ("autofs", "nfs", "cifs", "smb", "afp", "webdav", "fuse.")


def mounted() -> list[Path]:
    # Without `all`, psutil leaves out mounts with no device file, as WSL's and some of macOS's are.
    partitions = psutil.disk_partitions(all=True)
    mounts = {Path(each.mountpoint) for each in partitions if not each.fstype.startswith(_MAY_HANG)}
    return sorted(mount for mount in mounts if os.path.isfile(mount / REPORT))


def find() -> Path:
    drives = mounted()
    if not drives:
        raise UserError("no CIRCUITPY drive was found: plug the board in, or name its drive")
    if len(drives) > 1:
        raise UserError("there are several drives; name one: " + ", ".join(map(str, drives)))
    return drives[0]
