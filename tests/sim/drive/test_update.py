"""From one form of the drive to another: an earlier release, source, bytecode, dragged on."""

import json
from pathlib import Path

import pytest

from pocketbug import firmware
from pocketbug.drive.build import layout
from pocketbug.drive.build.contents import build
from pocketbug.drive.deploy.ledger import digest
from pocketbug.drive.link import bytecode
from tests.sim.drive.drives import dragged_release, make_drive, released_drive, source_files

OURS = (*bytecode.firmware_packages(), "lib")
PROFILE = "console/boards/palm.py"


def report(cli, *words):
    outcome = cli("run", *words, "--json")
    assert outcome.status == 0, outcome
    return json.loads(outcome.out)


def test_a_released_drive_is_updated_and_undone(cli, tmp_path, tree):
    drive = released_drive(tmp_path / "old")
    theirs = {"console/boards/mine.py": b"# pins\n", "games/hand/game.py": b"# made by hand\n"}
    edits = {"console/loop.py": b"# edited\n", "games/ox/rules.py": b"# edited too\n"}
    layout.write(theirs | edits, drive)
    dodge = tree(drive / "games/dodge")
    outcome = cli("deploy", drive)
    assert outcome.status == 0 and outcome.out.count("\n") < 12
    assert source_files(drive, *OURS) == {PROFILE, "console/boards/mine.py"}
    assert not (drive / "console/screens").exists()
    assert layout.read_folder(drive / "pocketbug-backup/later/1") == edits
    assert tree(drive / "games/dodge") == dodge
    assert report(cli, "dodge", "--drive", drive)["state"]["lives"] == 3
    assert cli("deploy", drive).out.endswith(f"\n{drive} is up to date.\n")

    assert cli("deploy", drive, "--undo").status == 0
    left = layout.read_folder(drive)
    del left["boot_out.txt"]
    first = {"code.py": b'print("my own program")\n', "settings.toml": b'WIFI = "home"\n'}
    kept = {"pocketbug-backup/later/1/" + name: data for name, data in edits.items()}
    assert left == first | theirs | kept


def test_a_released_drive_is_undone_without_an_update(cli, tmp_path, tree):
    drive = released_drive(tmp_path / "old")
    assert cli("deploy", drive, "--undo").status == 0
    assert sorted(tree(drive)) == ["boot_out.txt", "code.py", "settings.toml"]


def test_source_that_was_dragged_on_is_set_aside_and_put_back(cli, tmp_path, tree):
    drive = dragged_release(tmp_path / "old")
    layout.write({"console/boards/mine.py": b"# pins\n"}, drive)
    before = tree(drive)
    outcome = cli("deploy", drive)
    assert outcome.status == 0 and outcome.out.count("\n") < 14
    assert source_files(drive, *OURS) == {PROFILE, "console/boards/mine.py"}
    assert report(cli, "snake", "--drive", drive)["screen"] == "play"
    assert cli("deploy", drive, "--undo").out.count("\n") < 8
    assert tree(drive) == before


def test_source_dragged_over_a_deploy_is_not_what_undo_puts_back(cli, board):
    cli("deploy", board)
    layout.write(layout.read_folder(dragged_release(Path("old")) / "console", "console/"), board)
    cli("deploy", board)
    assert source_files(board, *OURS) == {PROFILE}
    cli("deploy", board, "--undo")
    assert not (board / "console").exists() or not source_files(board, "console")


def test_an_earlier_deploys_game_keeps_its_source_in_either_form(cli, board):
    cli("new", "dodge")
    source = Path("dodge/game.py").read_bytes()
    cli("deploy", board, "--game", "dodge")
    assert cli("deploy", board).out == f"{board} is up to date.\n"
    assert bytecode.sources_in(layout.read_folder(board))["games/dodge/game.py"] == source
    cli("deploy", board, "--source")
    assert (board / "games/dodge/game.py").read_bytes() == source
    assert not [*board.rglob("*.mpy"), *board.rglob("source.zip")]
    cli("deploy", board, "--game", "dodge")
    assert source_files(board, *OURS, "games") == {PROFILE}
    assert not (board / "pocketbug-backup").exists()


def test_a_game_whose_name_a_built_in_one_has_taken_is_set_aside(cli, board):
    theirs = {"games/ox/game.py": b"# my own ox\n", "games/ox/about.txt": b"title: Oxen\n"}
    ledger = {"games": ["ox"], "files": {name: [digest(data)] for name, data in theirs.items()}}
    layout.write(theirs | {".pocketbug.json": json.dumps(ledger).encode()}, board)
    assert cli("deploy", board).status == 0
    assert source_files(board, *OURS) == {PROFILE}
    assert layout.read_folder(board / "pocketbug-backup/1") == theirs


def test_a_later_circuitpython_gets_bytecode(cli):
    drive = make_drive(Path("new"), "11.0.0-alpha.2")
    assert cli("deploy", drive).status == 0
    assert source_files(drive, *OURS) == {PROFILE}


@pytest.mark.parametrize("words", [("bundle", "out"), ("bundle", "out", "--source"), ("deploy",)])
def test_a_syntax_error_writes_nothing(cli, board, tree, words):
    cli("new", "dodge")
    Path("dodge/rules.py").write_text("x = 1\ndef f(:\n")
    before = tree(".")
    outcome = cli(*words, *[board] * (words == ("deploy",)), "--game", "dodge")
    assert outcome.complaint() == "dodge/rules.py:2: SyntaxError: invalid syntax"
    assert tree(".") == before


def test_the_repository_copied_by_hand_is_the_source_bundle():
    copied = layout.read_folder(firmware.FIRMWARE) | layout.read_folder(firmware.LEVELS, "levels/")
    copied["boot.py"] = (firmware.ROOT / "boot.py").read_bytes()
    bundled = build(source=True)
    made = {"games/bugs/levels.bin", "games/snake/levels.bin"}
    made |= {name for name in bundled if name.startswith("lib/")}
    assert copied == {name: data for name, data in bundled.items() if name not in made}
