"""What a board says of itself in boot_out.txt, and the versions that are known to give trouble."""

import platform
import re
from dataclasses import dataclass
from pathlib import Path

from pocketbug.errors import in_file

REPORT = "boot_out.txt"
_OLDEST = 9
_GOOD = "10.1.4 or later"
_SAMD51 = re.compile(r"pybadge|pygamer", re.IGNORECASE)
# On a PyBadge or a PyGamer: the first and last version, and the fault.
_FAULTS = (
    ((9, 0, 0), (9, 0, 3), "can freeze while its drive is written to, which may damage the drive"),
    ((9, 1, 0), (9, 1, 0), "leaves the backlight off"),
)
_MACOS_FAULTS = (
    ((14, 0), (14, 3), "fails or delays writes to a drive as small as a board's"),
    ((14, 4), (15, 1), "writes very slowly to a drive as small as a board's"),
)


@dataclass(frozen=True)
class BootReport:
    path: Path
    version: tuple[int, ...]
    board_id: str
    is_samd51: bool
    uid: str  # It is the serial number of the board's port too.

    @classmethod
    def of(cls, drive: Path) -> "BootReport":
        path = drive / REPORT
        if not drive.exists():
            raise in_file(drive, 0, "there is no such drive")
        if not path.is_file():
            raise in_file(drive, 0, f"not a CircuitPython drive: it has no {REPORT}")
        with path.open(encoding="utf-8", errors="replace") as file:
            text = file.read(1024)
        version = re.search(r"CircuitPython (\d+)\.(\d+)\.?(\d*)(.*)", text)
        if not version:
            raise in_file(path, 1, "this names no CircuitPython version; press the board's reset")
        named = re.search(r"Board ID: *([\w.-]+)", text)
        board_id = named[1] if named else ""
        numbers = tuple(int(number or 0) for number in version.groups()[:3])
        uid = re.search(r"UID: *(\w+)", text)
        is_samd51 = bool(_SAMD51.search(board_id or version[4]))
        return cls(path, numbers, board_id, is_samd51, uid[1] if uid else "")

    @classmethod
    def from_port(cls, board_id: str, version: tuple[int, ...]) -> "BootReport":
        return cls(Path(REPORT), version, board_id, bool(_SAMD51.search(board_id)), "")

    def fault(self) -> str:
        """Why Pocketbug should not go on this version, or ""."""
        if self.version[0] < _OLDEST:
            return f"this is CircuitPython {self.version[0]}; Pocketbug needs {_OLDEST} or later"
        for first, last, fault in _FAULTS:
            if self.is_samd51 and first <= self.version <= last:
                return f"on this board, CircuitPython {self.version_name} {fault}; install {_GOOD}"
        return ""

    def check(self, force: bool) -> None:
        if self.version[0] < _OLDEST:
            raise in_file(self.path, 1, self.fault())
        if self.fault() and not force:
            raise in_file(self.path, 1, self.fault() + ", or add --force")

    def programs_warning(self) -> str:
        if self.is_samd51 and self.version[:2] == (10, 0):
            return f"CircuitPython {self.version_name} cannot import ugame here; install {_GOOD}."
        if self.is_samd51 and (10, 1, 0) <= self.version <= (10, 1, 3):
            fault = "can leave a display pin in use after a restart, which may stop ugame programs"
            return f"CircuitPython {self.version_name} {fault}; install {_GOOD}."
        return ""

    @property
    def version_name(self) -> str:
        return ".".join(map(str, self.version))


def macos_warning() -> str:
    name = platform.mac_ver()[0]
    version = tuple(map(int, re.findall(r"\d+", name + ".0")[:2]))
    for first, last, fault in _MACOS_FAULTS:
        if first <= version <= last:
            return f"macOS {name} {fault}. Wait for the eject to end, or update to 15.2 or later."
    return ""
