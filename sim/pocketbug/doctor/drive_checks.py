"""What can be told from the drive alone."""

import shutil
from pathlib import Path

from pocketbug import firmware
from pocketbug.doctor.report import Report
from pocketbug.drive.build import dragging
from pocketbug.drive.build.contents import build
from pocketbug.drive.deploy import obstacles, settings, versions
from pocketbug.drive.deploy.install import SPARE
from pocketbug.drive.deploy.ledger import Ledger
from pocketbug.errors import UserError
from pocketbug.formats.settings import SETTINGS

_DEPLOY = "run pocketbug deploy"
_NAMED = 3  # How many files are named, of those that are wrong in the same way.


def check_version(board: versions.BootReport, report: Report) -> None:
    report.board, report.version = board.board_id or None, board.version_name
    report.check("CircuitPython's version", board.fault(), board.programs_warning())


def check_drive(drive: Path, report: Report) -> None:
    board = versions.BootReport.of(drive)
    check_version(board, report)
    report.check("files", _files_problem(drive, board))
    free = shutil.disk_usage(drive).free
    lack = f"under {SPARE // 1024} KB are free; delete files, or deploy --without a game"
    report.check("space", lack * (free < SPARE), f"{free // 1024} KB are free")
    report.check("settings", _settings_problem(drive))


def _some(names: list[str], state: str) -> str:
    more = f" and {len(names) - _NAMED} more" * (len(names) > _NAMED)
    return f"{state}: {', '.join(sorted(names)[:_NAMED])}{more}" if names else ""


def _files_problem(drive: Path, board: versions.BootReport) -> str:
    if not (drive / "console").is_dir():
        return f"Pocketbug is not on the drive; {_DEPLOY}"
    is_source = not any((drive / "console").rglob("*.mpy"))
    if is_source and board.is_samd51:
        return f"the drive is not compiled, and this board has no room for that; {_DEPLOY}"
    left_off = [game for game in firmware.game_ids() if not (drive / "games" / game).is_dir()]
    wanted = build(source=is_source, without=left_off)
    # A player may edit the levels.
    needed = [n for n in dragging.slimmed(wanted) if n != SETTINGS and not n.startswith("levels/")]
    missing = [name for name in needed if not (drive / name).is_file()]
    other = [n for n in needed if n not in missing and (drive / n).read_bytes() != wanted[n]]
    problems = [
        _some(missing, "missing"),
        _some(other, "changed, or from another version"),
        _some(obstacles.find(drive, wanted, {}, Ledger(drive)), "in the way"),
    ]
    found = [problem for problem in problems if problem]
    return "; ".join([*found, _DEPLOY]) if found else ""


def _settings_problem(drive: Path) -> str:
    path = drive / SETTINGS
    data = path.read_bytes() if path.is_file() else b""
    try:
        if settings.with_ours(data, Path(SETTINGS)) != data:
            return f"CIRCUITPY_PYSTACK_SIZE is missing, too small or in quotes; {_DEPLOY}"
    except UserError as error:
        return str(error)
    game = settings.start_game(data, path)
    if game and not (drive / "games" / game / "about.txt").is_file():
        return f"the board starts into {game}, which is not on it; {_DEPLOY} --start launcher"
    return ""
