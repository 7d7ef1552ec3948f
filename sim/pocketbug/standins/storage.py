"""`storage`. Only one of the program and the computer can write to the drive."""

from . import _files
from ._link import config


def remount(
    path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    if path != "/":
        raise OSError(22, "Invalid argument")
    if config["usb"] and not _files.booting:
        raise RuntimeError("Cannot remount '/' when visible via USB.")
    _files.writable = not readonly
