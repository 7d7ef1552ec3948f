"""Makes what a board prints readable: its tracebacks name the linked files, and not the source."""

from contextlib import suppress
from pathlib import Path

from pocketbug.board.serial import ports
from pocketbug.drive.build.contents import build
from pocketbug.drive.deploy import drives
from pocketbug.drive.deploy.versions import BootReport
from pocketbug.drive.link import bytecode, tracebacks
from pocketbug.errors import UserError


def drive_of(port: str) -> Path | None:
    """The drive of the board that is on this port, if that can be told."""
    uid = ports.uid_of(port)
    for drive in drives.mounted() if uid else ():
        with suppress(UserError, OSError):
            if BootReport.of(drive).uid.upper() == str(uid).upper():
                return drive
    return None


class Output:
    def __init__(self, port: str, drive: Path | None = None) -> None:
        self._port = port
        self._drive = drive
        self._restorer: tracebacks.Restorer | None = None

    def restore(self, text: str) -> str:
        """The map is read for each traceback, since a deploy may have changed it."""
        if not self._restorer and '.mpy", line ' in text:
            self._restorer = tracebacks.Restorer(self._read_map())
        restored = self._restorer.restore(text) if self._restorer else text
        if not text.rstrip("\n").rpartition("\n")[2].startswith(" "):
            self._restorer = None
        return restored

    def _read_map(self) -> dict[str, object]:
        """With no map at hand, the board is taken to have this version of Pocketbug."""
        drive = self._drive or drive_of(self._port)
        try:
            if drive and (drive / bytecode.ARCHIVE).is_file():
                return bytecode.link_map((drive / bytecode.ARCHIVE).read_bytes())
            return bytecode.link_map(build()[bytecode.ARCHIVE])
        except (OSError, UserError):
            return bytecode.link_map(None)
