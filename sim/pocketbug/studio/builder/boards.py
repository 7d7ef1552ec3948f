"""Whether a game may be sent to a board, by what deploy makes of its boot_out.txt."""

from pathlib import Path

from pocketbug.drive.deploy.versions import BootReport
from pocketbug.errors import UserError


def name_of_board() -> str:
    report = BootReport.of(Path("/CIRCUITPY"))
    if report.fault():
        raise UserError(report.fault())
    return f"{report.board_id or 'a board'} with CircuitPython {report.version_name}"
