import io
import json
import shutil
import sys
from types import SimpleNamespace

import pytest

from pocketbug.board.serial import looks
from pocketbug.doctor import measures, walk
from pocketbug.doctor.report import Report
from pocketbug.drive.build import layout
from tests.sim.drive.drives import BOOT_OUT
from tests.sim.serial.conftest import UID
from tests.sim.serial.rig import Plug, in_step


def failed(outcome):
    checks = json.loads(outcome.out)["checks"]
    return {check["name"]: check["detail"] for check in checks if not check["ok"]}


def test_it_measures_and_finds_a_game_that_looks_wrong(cli, make_drive, monkeypatch):
    monkeypatch.setattr(measures, "DEMO_MS", 700)
    drive = make_drive()
    for game in ("bugs", "ox", "starfall"):
        shutil.rmtree(drive / "games" / game)
    with Plug(drive) as plug:
        outcome = cli("doctor", drive, "--port", plug.port, "--json")
        found = json.loads(outcome.out)
        assert (outcome.status, found["board"], found["version"]) == (0, "pybadge", "10.0.0")
        assert found["free_heap"] == 132 * 1024  # The desktop engine's constant.
        played = [check["name"] for check in found["checks"] if "plays" in check["name"]]
        assert played == ["snake plays as on the desktop"]
        figures = {each["name"]: each for each in found["measurements"]}
        assert "A save" in figures and figures["Power-on, our share"]["estimated"] > 100
        assert figures["snake: slowest frame"]["measured"] > 0

        for tiles in drive.glob("games/snake/tiles-*.bmp"):
            data = tiles.read_bytes()
            tiles.write_bytes(data[:54] + bytes(range(64)) + data[54 + 64 :])  # Its palette.
        outcome = cli("doctor", "--port", plug.port)
    assert outcome.status == 1 and outcome.out.count("FAILED") == 1
    assert "FAILED snake plays as on the desktop: the pictures differ" in outcome.out
    assert "ok     CircuitPython's version" in outcome.out and "not checked" in outcome.out
    assert "estimated" in outcome.out and "not a USB board's" in outcome.out
    assert UID not in outcome.out + json.dumps(found)
    assert not layout.read_folder(plug.saves).get("nvm.bin", b"").strip(b"\xff")


@pytest.mark.parametrize(
    ("files", "name", "cause"),
    [
        ({"boot_out.txt": BOOT_OUT.format("9.1.0")}, "CircuitPython's version", "backlight"),
        ({"console/font.bmp": None}, "files", "missing: console/font.bmp"),
        ({"code.py": "import console"}, "files", "another version: code.py"),
        ({"code.txt": ""}, "files", "in the way: code.txt"),
        ({"settings.toml": 'KEY = "secret"'}, "settings", "CIRCUITPY_PYSTACK_SIZE"),
        ({"settings.toml": "\nKEY = secret"}, "settings", "settings.toml:2: "),
        (
            {"settings.toml": "CIRCUITPY_PYSTACK_SIZE=4096\nPOCKETBUG_GAME='x'"},
            "settings",
            "into x",
        ),
    ],
)
def test_each_fault_of_a_drive_is_named(cli, make_drive, files, name, cause):
    drive = make_drive(more={file: (text or "").encode() for file, text in files.items()})
    for file in files:
        if files[file] is None:
            (drive / file).unlink()
    outcome = cli("doctor", drive, "--json")
    problems = failed(outcome)
    assert outcome.status == 1 and "no CircuitPython board" in problems.pop("the board answers")
    assert list(problems) == [name] and cause in problems[name] and "secret" not in outcome.out


def test_a_full_drive_and_a_port_whose_name_holds_the_uid(cli, make_drive, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1024))
    outcome = cli("doctor", make_drive(), "--port", f"usbmodem{UID}", "--json")
    assert list(failed(outcome)) == ["space", "the board answers"] and UID not in outcome.out


def test_the_owner_is_walked_through(make_drive, monkeypatch):
    """This owner presses B for A, and does not see the lights."""
    heard, lit = [], []

    def obey(line):
        if line.startswith("Press"):
            board.tap({"A": "B"}.get(line.split()[1], line.split()[1]))
        board.tilt(70 * ("right edge" in line), 70 * ("bottom edge" in line))
        heard.extend(board.notes[-4:] * ("hear" in line))
        lit.extend(board.lights * ("green" in line))

    with in_step(make_drive(), monkeypatch) as (board, port):
        monkeypatch.setattr(walk, "_say", obey)
        monkeypatch.setattr(walk, "time", SimpleNamespace(monotonic=lambda: 0, sleep=float))
        monkeypatch.setattr(sys, "stdin", io.StringIO("y\nno\nYes\n"))
        report = Report()
        walk.walk_through(port, looks.facts(port), report)
    assert [(check.name, check.detail) for check in report.checks] == [
        ("buttons", "A gave B"),
        ("sound", ""),
        ("lights", "they were not all green"),
        ("tilt", ""),
    ]
    assert heard == ["C5", "E5", "G5", "C6"] and lit == [(0, 7, 0)] * 5
