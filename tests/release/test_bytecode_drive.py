"""A drive that release e512476 deployed, with a game and a program, is updated whole."""

import json
import re

import pytest

from pocketbug.cli import main
from pocketbug.drive.build import layout
from pocketbug.drive.build.contents import build
from pocketbug.drive.deploy.ledger import digest
from pocketbug.drive.link import bytecode
from tests.sim.drive.drives import bytecode_drive
from tests.support.helpers import open_game

PROGRAM = "programs/Visitor_Counter_With_A_L"
NAME = "Visitor_Counter_With_A_Long_Name_v"


def users_files(drive):
    files = layout.read_folder(drive)
    folders = ("games/hopper/", "programs/", "pocketbug-backup/", "settings.toml")
    ours = ("pocketbug_start.py", "pocketbug_chip.py", "source.zip")
    return {n: data for n, data in files.items() if n.startswith(folders) and not n.endswith(ours)}


def test_its_game_and_programs_stay_and_run(pocketbug, tmp_path, capsys):
    drive = bytecode_drive(tmp_path / "drive")
    before = users_files(drive)
    assert main(["deploy", str(drive)]) == 0
    assert "games/hopper stays as it is" in capsys.readouterr().out
    assert users_files(drive) == before

    for vm in (False, True):  # The desktop engine runs the game's source, and the VM its bytecode.
        board = pocketbug("hopper", drive=drive, board="pybadge", vm=vm)
        start = board.state["x"]
        board.play("hold RIGHT\nwait 500")
        assert board.state["x"] > start

    board = pocketbug(drive=drive)
    open_game(board, "My code.py")
    board.wait(500)
    assert "my own program" in board.serial and board.screen == "launcher"
    for _ in range(8):
        if "Visitor" in board.text:
            break
        board.press("RIGHT")
    board.press("A")
    board.wait(500)
    assert "visitors: 1 welcome" in board.serial and board.screen == "launcher"

    assert main(["deploy", str(drive), "--undo"]) == 0
    drive = pocketbug(drive=drive).machine.drive  # Its program uses nvm, so a reset finishes it.
    assert set(layout.read_folder(drive)) == {"boot_out.txt", "code.py", "settings.toml"}
    assert (drive / "code.py").read_bytes() == before["pocketbug-backup/1/code.py"]


def test_its_program_is_replaced_only_by_one_of_the_same_name(tmp_path):
    drive = bytecode_drive(tmp_path / "drive")
    for version in "21":
        layout.write({"code.py": b"# v" + version.encode()}, tmp_path / (NAME + version))
        assert main(["deploy", str(drive), "--program", str(tmp_path / (NAME + version))]) == 0
    assert (drive / PROGRAM / "code.py").read_bytes() == b"# v1"
    codes = sorted(path.read_bytes() for path in drive.glob("programs/V*/code.py"))
    assert codes == [b"# v1", b"# v2"]


@pytest.mark.parametrize("was_dragged", [False, True])
def test_nothing_of_the_old_console_is_left(pocketbug, tmp_path, was_dragged):
    drive = bytecode_drive(tmp_path / "drive")
    (drive / "console/shell/main.py").write_text("# An edit, which won over the bytecode.\n")
    if was_dragged:
        (drive / ".pocketbug.json").unlink()
    assert main(["deploy", str(drive)]) == 0
    ours = (*(folder + "/" for folder in bytecode.firmware_packages()), "games/__init__")
    found, wanted = layout.read_folder(drive), build()
    found.pop("console/compiled.txt", None)  # Without a ledger, only code is taken away.
    assert {name: found[name] for name in found if name.startswith(ours)} == {
        name: wanted[name] for name in wanted if name.startswith(ours)
    }
    assert len([name for name in found if name.endswith("console/shell/main.py")]) == 1
    assert pocketbug("hopper", drive=drive).screen == "play"


def test_its_game_still_gets_the_whole_api_from_a_star(pocketbug, tmp_path):
    drive = bytecode_drive(tmp_path / "drive")
    name, compiled = "games/hopper/game.py", "games/hopper/game.mpy"
    sources = bytecode.archived((drive / "source.zip").read_bytes())
    star = re.sub(rb"(from console.api import )(\([^)]*\)|.*)", rb"\1*", sources[name])
    assert b"import *" in star and b"TileMap(" in star
    code = bytecode.compile_file(name, star)
    listed = json.loads((drive / ".pocketbug.json").read_text())
    for path, data in {
        compiled: code,
        "source.zip": bytecode.archive(sources | {name: star}),
    }.items():
        (drive / path).write_bytes(data)
        listed["files"][path] = [digest(data)]
    (drive / ".pocketbug.json").write_text(json.dumps(listed))

    assert main(["deploy", str(drive)]) == 0
    for vm in (False, True):
        board = pocketbug("hopper", drive=drive, board="pybadge", vm=vm)
        assert (board.screen, board.failure()) == ("play", "")
