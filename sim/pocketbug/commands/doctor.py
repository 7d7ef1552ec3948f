"""Check a plugged-in board and its drive, and measure its speed and memory."""

import argparse
import json
import re
import sys
from pathlib import Path

from pocketbug.board.serial import looks, output, ports
from pocketbug.board.serial.connection import Connection
from pocketbug.commands._options import add_port
from pocketbug.doctor import measures, walk
from pocketbug.doctor.drive_checks import check_drive, check_version
from pocketbug.doctor.report import Report
from pocketbug.drive.deploy import drives, versions
from pocketbug.errors import UserError

_UID = re.compile(r"[0-9A-Fa-f]{16,}")
_NOT_USB = "This port is not a USB board's. If the board is virtual, its figures mean nothing."
_NOT_ASKED = "Buttons, sound, lights and tilt were not tried: that needs a person at a terminal."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("drive", nargs="?", metavar="DRIVE", type=Path, help="found if not named")
    add_port(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, and ask no questions")


def _check_board(name: str, drive: Path | None, asks: bool, report: Report) -> None:
    with Connection(name, drive=drive) as port:
        facts = looks.wake(port)
        report.board = facts.board_id
        if not drive:
            check_version(versions.BootReport.from_port(facts.board_id, facts.version), report)
        if ports.uid_of(name) is None:
            report.notes.append(_NOT_USB)
        print("Measuring. Keep the board plugged in.", file=sys.stderr)
        measures.measure_console(port, facts, report)
        measures.play_demos(port, facts, report)
        if asks:
            walk.walk_through(port, facts, report)
        else:
            report.notes.append(_NOT_ASKED)


def main(options: argparse.Namespace) -> int:
    report = Report()
    drive = options.drive or (output.drive_of(options.port) if options.port else drives.find())
    if drive:
        check_drive(drive, report)
    else:
        report.notes.append("The drive was not checked: it was neither named nor found.")
    uid = versions.BootReport.of(drive).uid if drive else ""
    name = ""
    try:
        name = ports.find(options.port, uid)
        _check_board(name, drive, sys.stdin.isatty() and not options.json, report)
    except UserError as error:
        cause = str(error).removeprefix(f"{name}: ")
        report.check("the board answers", _UID.sub("…", cause))  # A port's name may hold one.
    else:
        report.check("the board answers", "")
    print(json.dumps(report.as_data()) if options.json else report.as_text())
    return 0 if report.ok else 1
