import errno
import json
import os
import platform
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import tomlkit

from pocketbug.drive.build import layout
from pocketbug.drive.build.contents import build
from pocketbug.drive.deploy import install
from pocketbug.drive.link import bytecode
from tests.sim.drive.drives import BOOT_OUT, make_drive

KEY = b"CIRCUITPY_PYSTACK_SIZE"
BOM = b"\xef\xbb\xbf"
THEIRS = {
    "code.py": b"print('mine')\n",
    "code.txt": b"print('first')\n",
    "adafruit_display_text/label.mpy": b"C\x06",
    "console": b"a file where we need a folder",
    "lib/neopixel.mpy": b"C\x06",
    "settings.toml": b'WIFI = "home"\n',
}


@pytest.fixture
def release(monkeypatch):
    """A firmware of a few files, which a test may change between deploys."""
    files = {
        "boot.py": b"# boot\n",
        "code.py": b"import console\n",
        "console/system/main.py": b"# version 1\n",
        "games/old/game.py": b"# old\n",
        "lib/adafruit_display_text/label.mpy": b"C\x06 of ours",
        "source.zip": bytecode.archive({}),
        "settings.toml": layout.files()["settings.toml"],
    }
    monkeypatch.setattr(install, "build", lambda *_, **__: dict(files))
    return files


@pytest.fixture
def written(monkeypatch):
    """The files that the commands since the last call have written, in order."""
    names, put = [], install.put
    monkeypatch.setattr(install, "put", lambda *given: (names.append(given[1]), put(*given)))

    def since(outcome):
        assert outcome.status == 0, outcome
        found, names[:] = names[:], []
        return found

    return since


def test_all_is_written_with_code_last_and_then_only_what_changed(cli, board, tree, written):
    outcome = cli("deploy", board)
    names = written(outcome)
    assert names[-2:] == ["boot.py", "code.py"]
    assert {name: (board / name).read_bytes() for name in names} == build()
    assert [line.split()[0] for line in outcome.out.splitlines()] == [
        "Preparing",
        *["Copying:"] * 4,
        "Wrote",
        "Pocketbug",
    ]
    before = tree(board)
    assert cli("deploy", board).out == f"{board} is up to date.\n"
    (board / "console/system/main.mpy").unlink()
    assert written(cli("deploy", board)) == ["console/system/main.mpy"]
    assert tree(board) == before
    assert cli("deploy", board, "--undo").status == 0
    assert list(tree(board)) == ["boot_out.txt"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "not a CircuitPython drive"),
        ({"boot_out.txt": b""}, "boot_out.txt:1: this names no CircuitPython version"),
        ({"boot_out.txt": BOOT_OUT.format("8.2.10").encode()}, "this is CircuitPython 8;"),
        (
            {"boot_out.txt": BOOT_OUT.format("9.0.5").encode(), "settings.toml": b"A = 1\nB = x\n"},
            "settings.toml:2: ",
        ),
        (
            {"boot_out.txt": BOOT_OUT.format("9.0.5").encode(), "settings.toml": b"\n# caf\xe9"},
            "settings.toml:2: the file is not UTF-8",
        ),
    ],
)
def test_a_refusal_writes_nothing(cli, tmp_path, tree, files, cause):
    layout.write(THEIRS | files, tmp_path)
    before = tree(tmp_path)
    assert cause in cli("deploy", tmp_path).complaint()
    assert tree(tmp_path) == before


def test_too_little_space_writes_nothing(cli, board, tree, monkeypatch):
    layout.write(THEIRS, board)
    before = tree(board)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=300 * 1024))
    assert "and 300 KB are free" in cli("deploy", board).complaint()
    assert tree(board) == before


def test_the_drive_is_found_if_there_is_just_one(cli, board, release, tmp_path, monkeypatch):
    mounts = []
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)

    def mount(path, fstype):
        mounts.append(SimpleNamespace(mountpoint=str(path), fstype=fstype))

    mount(tmp_path, "ext4")
    mount(tmp_path / "empty card reader", "")
    mount(make_drive(tmp_path / "server"), "nfs4")
    assert "no CIRCUITPY drive was found" in cli("deploy").complaint()
    mount(board, "vfat")
    assert f"Pocketbug is on {board}" in cli("deploy").out
    mount(make_drive(tmp_path / "CIRCUITPY1"), "msdos")
    assert "several drives" in cli("deploy").complaint()


def test_the_users_files_are_kept_and_put_back(cli, board, release, tree, written):
    layout.write(THEIRS, board)
    before = tree(board)
    outcome = cli("deploy", board)
    out, _ = outcome.out, written(outcome)
    assert f"Kept your code.py as {board / 'pocketbug-backup/1/code.py'}" in out
    set_aside = {name: data for name, data in THEIRS.items() if name != "lib/neopixel.mpy"}
    assert layout.read_folder(board / "pocketbug-backup/1") == set_aside
    assert not (board / "code.txt").exists()
    release["code.py"] = b"# version 2\n"
    assert written(cli("deploy", board)) == ["code.py"]
    assert cli("deploy", board, "--undo").status == 0
    assert tree(board) == before
    assert "nothing to undo" in cli("deploy", board, "--undo").complaint()


def test_undo_leaves_a_file_that_was_edited_later(cli, board, release):
    layout.write(THEIRS, board)
    cli("deploy", board)
    layout.write({"code.py": b"# later\n", "saves/backup-a.bin": b"scores"}, board)
    out = cli("deploy", board, "--undo").out
    assert "Left code.py" in out and "An older code.py of yours is still at" in out
    assert (board / "code.py").read_bytes() == b"# later\n"
    assert (board / "saves/backup-a.bin").read_bytes() == b"scores"
    assert layout.read_folder(board / "pocketbug-backup") == {"1/code.py": THEIRS["code.py"]}


@pytest.mark.parametrize("name", ["code.py", "code.txt", "console/system/main.py"])
@pytest.mark.parametrize("original", [b"# mine\n", None])
def test_undo_puts_back_what_came_before_and_names_the_later_copy(
    cli, board, release, tree, name, original
):
    layout.write({name: original} if original else {}, board)
    for cycle in ("1", "2"):
        cli("deploy", board)
        (board / name).write_bytes(b"# edited\n")
        cli("deploy", board)
        later = board / "pocketbug-backup/later" / cycle / name
        assert f"A later {name} of yours is still at {later}" in cli("deploy", board, "--undo").out
        assert (tree(board).get(name), later.read_bytes()) == (original, b"# edited\n")


def test_a_second_undo_puts_back_what_the_second_deploy_found(cli, board, release):
    (board / "code.py").write_bytes(b"# first\n")
    cli("deploy", board)
    (board / "code.py").write_bytes(b"# second\n")
    for options in (["--undo"], [], ["--undo"]):
        cli("deploy", board, *options)
    assert (board / "code.py").read_bytes() == b"# second\n"
    assert layout.read_folder(board / "pocketbug-backup") == {"1/code.py": b"# first\n"}


@pytest.mark.parametrize(
    ("board_id", "warns"),
    [("meowbit_v121", True), ("pybadge", False), ("pimoroni_picosystem", False), ("mine", False)],
)
def test_a_board_with_no_profile_gets_a_warning(cli, board, release, board_id, warns):
    report = BOOT_OUT.format("10.0.0") + f"Board ID:{board_id}\r\n"
    layout.write({"boot_out.txt": report.encode(), "console/boards/mine.py": b""}, board)
    outcome = cli("deploy", board)
    assert (outcome.status, bool(outcome.err)) == (0, warns)
    assert (f"palm.py to {board_id}.py" in outcome.err) == warns


@pytest.mark.parametrize(
    ("theirs", "merged"),
    [
        (b"", KEY + b" = 3072\n"),
        (b"# mine\nA = 1 # why", KEY + b" = 3072\n# mine\nA = 1 # why"),
        (b"A = 1\r\n[t]\r\nB = 2\r\n", KEY + b" = 3072\r\nA = 1\r\n[t]\r\nB = 2\r\n"),
        (b"[t]\n" + KEY + b" = 9\n", KEY + b" = 3072\n[t]\n" + KEY + b" = 9\n"),
        (BOM + b'A = "\xc3\xa9"\n', BOM + b"\n" + KEY + b' = 3072\nA = "\xc3\xa9"\n'),
        (b"A=1\r\n" + KEY + b"=2000 # low\r\n", b"A=1\r\n" + KEY + b"=3072 # low\r\n"),
        (KEY + b" = 4096\n", KEY + b" = 4096\n"),
        (KEY + b" = 0x1000\n", KEY + b" = 0x1000\n"),
        (KEY + b' = "8192" # deep\n', KEY + b" = 8192 # deep\n"),
        (KEY + b' = "2000"\n', KEY + b" = 3072\n"),
        (KEY + b' = "big"\n', KEY + b" = 3072\n"),
    ],
)
def test_settings_gain_one_key_and_lose_it_again(cli, board, release, theirs, merged):
    settings = board / "settings.toml"
    settings.write_bytes(theirs)
    for _ in range(2):
        cli("deploy", board)
        assert settings.read_bytes() == merged
    cli("deploy", board, "--undo")
    assert settings.read_bytes() == theirs


@pytest.mark.parametrize(
    ("theirs", "left"),
    [
        (None, {}),
        (b"A = 1\n", {"A": 1}),
        (KEY + b" = 2000\n", {KEY.decode(): 2000}),
        (KEY + b' = "8192"\n', {KEY.decode(): "8192"}),
    ],
)
def test_undo_keeps_settings_that_were_added_later(cli, board, release, theirs, left, written):
    settings = board / "settings.toml"
    if theirs:
        settings.write_bytes(theirs)
    written(cli("deploy", board))
    settings.write_bytes(settings.read_bytes() + b"LATER = 2\n")
    assert written(cli("deploy", board)) == []
    cli("deploy", board, "--undo")
    assert tomlkit.parse(settings.read_text()) == left | {"LATER": 2}


def test_undo_keeps_settings_whose_backup_was_deleted(cli, board, release):
    (board / "settings.toml").write_bytes(THEIRS["settings.toml"])
    cli("deploy", board)
    shutil.rmtree(board / "pocketbug-backup")
    cli("deploy", board, "--undo")
    assert (board / "settings.toml").read_bytes() == THEIRS["settings.toml"]


def test_only_its_own_unchanged_files_are_deleted(cli, board, release):
    release["extra/edited.py"] = release["extra/plain.py"] = b"# ours\n"
    cli("deploy", board)
    theirs = {"edited.py": b"# edited\n", "added.py": b"# added\n"}
    layout.write(theirs, board / "extra")
    del release["extra/edited.py"], release["extra/plain.py"], release["games/old/game.py"]
    cli("deploy", board)
    assert layout.read_folder(board / "extra") == theirs
    assert not (board / "games").exists()


@pytest.mark.parametrize("left", [b"# version", b""])
def test_an_edit_that_only_removes_a_files_end_is_kept(cli, board, release, left):
    cli("deploy", board)
    (board / "console/system/main.py").write_bytes(left)
    assert "Kept your console/system/main.py" in cli("deploy", board).out
    assert (board / "pocketbug-backup/later/1/console/system/main.py").read_bytes() == left


def test_a_damaged_ledger_loses_nothing(cli, board, release, written):
    written(cli("deploy", board))
    ledger = board / ".pocketbug.json"
    ledger.write_bytes(ledger.read_bytes()[:40])
    release["code.py"] = b"# version 2\n"
    assert written(cli("deploy", board)) == ["code.py"]
    assert (board / "pocketbug-backup/1/code.py").read_bytes() == b"import console\n"
    assert list(json.loads(ledger.read_text())["files"]) == ["code.py"]


def test_later_deploys_keep_the_users_game(cli, board, written):
    cli("new", "dodge")
    layout.write({"levels/one.txt": b"1", "spare.py": b"# spare\n"}, Path("dodge"))
    written(cli("deploy", board, "--game", "dodge"))
    assert written(cli("deploy", board)) == []
    assert (board / "games/dodge/spare.mpy").exists() and (board / "levels/dodge/one.txt").exists()
    assert not list(board.glob("games/dodge/test_*"))
    Path("dodge/spare.py").unlink()
    cli("deploy", board, "--game", "dodge")
    assert not (board / "games/dodge/spare.mpy").exists()
    assert (board / "games/dodge/game.mpy").exists()


def test_a_file_renamed_in_letter_case_survives_on_fat(cli, board, release, written):
    release["Ship.bmp"] = b"BM"
    written(cli("deploy", board))
    if not (board / "ship.bmp").exists():
        (board / "ship.bmp").symlink_to("Ship.bmp")  # As FAT answers to both names.
    release["ship.bmp"] = release.pop("Ship.bmp")
    assert written(cli("deploy", board)) == ["ship.bmp"]
    assert (board / "ship.bmp").read_bytes() == b"BM"
    assert not (board / "pocketbug-backup").exists()


def test_a_write_that_reads_back_wrong_replaces_nothing(cli, board, release, monkeypatch):
    cli("deploy", board)
    release["code.py"] = b"# version 2\n"
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.ftruncate(descriptor, 3))
    assert "did not read back" in cli("deploy", board).complaint()
    assert (board / "code.py").read_bytes() == b"import console\n"


@pytest.fixture
def interrupted(cli):
    """Runs a command with the cable pulled at its nth change to the drive."""

    def run(nth, *words):
        changes = count()

        def failing(real):
            def change(*arguments, **options):
                if next(changes) >= nth:
                    raise OSError(errno.ENODEV, "No such device")
                return real(*arguments, **options)

            return change

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(os, "fsync", failing(os.fsync))
            for name in ("replace", "unlink", "mkdir", "rmdir"):
                patch.setattr(Path, name, failing(getattr(Path, name)))
            return cli(*words)

    return run


def console_of(files):
    return {n: data for n, data in files.items() if data and n.startswith(("console/", "boot.py"))}


@pytest.mark.parametrize("is_update", [False, True])
@pytest.mark.parametrize("goes_on", [False, True])
@pytest.mark.sampled(2)
def test_an_interrupted_deploy_can_be_finished_or_undone(
    cli, board, release, tree, interrupted, is_update, goes_on
):
    layout.write(THEIRS, board)
    before = tree(board)
    if is_update:
        cli("deploy", board)
        release["console/system/main.py"] = release["code.py"] = release["new/file.py"] = (
            b"# version 2\n"
        )
        release["console/api.py"] = b"# new\n"
        del release["games/old/game.py"]
    consoles = [console_of(tree(board)), console_of(release)]
    for nth in count():
        copy = shutil.copytree(board, board.with_name(str(nth)))
        outcome = interrupted(nth, "deploy", copy)
        if outcome.status == 0:
            break
        assert "run the same command again" in outcome.complaint()
        found = tree(copy)  # The board may restart at any point.
        if found.get("code.py") in (b"import console\n", b"# version 2\n"):
            assert console_of(found) in consoles, nth
        if goes_on:
            assert cli("deploy", copy).status == 0
            found = tree(copy)
            assert found["settings.toml"] == KEY + b" = 3072\n" + THEIRS["settings.toml"]
            assert all(found[name] == release[name] for name in release.keys() - {"settings.toml"})
            assert ("games" in found) != is_update and "code.txt" not in found
        cli("deploy", copy, "--undo")
        assert tree(copy) == before, nth
    assert nth > 15


def test_an_interrupted_undo_can_be_finished(cli, board, release, tree, interrupted):
    layout.write(THEIRS, board)
    before = tree(board)
    cli("deploy", board)
    for nth in count():
        copy = shutil.copytree(board, board.with_name(str(nth)))
        if interrupted(nth, "deploy", copy, "--undo").status == 0:
            break
        assert cli("deploy", copy, "--undo").status == 0
        assert tree(copy) == before, nth
    assert nth > 15


@pytest.mark.parametrize(
    ("version", "board_id", "refused"),
    [
        ("9.0.0-beta.2", "pybadge", True),
        ("9.0.3", "pygamer", True),
        ("9.1.0", "", True),
        ("9.0.4", "pybadge", False),
        ("9.1.1", "pybadge", False),
        ("9.1.0", "pimoroni_picosystem", False),
    ],
)
def test_a_faulty_circuitpython_needs_force(cli, board, release, tree, version, board_id, refused):
    (board / "boot_out.txt").write_text(BOOT_OUT.format(version) + f"Board ID:{board_id}\r\n")
    outcome = cli("deploy", board)
    assert outcome.status == refused
    if refused:
        assert f"CircuitPython {version[:5]} " in outcome.complaint() and "--force" in outcome.err
        assert list(tree(board)) == ["boot_out.txt"]
        assert cli("deploy", board, "--force").status == cli("deploy", board, "--undo").status == 0


@pytest.mark.parametrize(
    ("version", "word"),
    [("13.6.1", ""), ("14", "fails"), ("14.3.1", "fails"), ("15.1.1", "slowly"), ("15.2", "")],
)
def test_a_faulty_macos_gets_a_warning(cli, board, release, monkeypatch, version, word):
    monkeypatch.setattr(platform, "mac_ver", lambda: (version, ("", "", ""), "arm64"))
    outcome = cli("deploy", board)
    assert (outcome.status, bool(outcome.err)) == (0, bool(word)) and word in outcome.err


def test_the_job_is_finished_when_nobody_reads_the_output(cli, board):
    reading, writing = os.pipe()
    os.close(reading)
    quick = "import os, runpy; os.sync = os.fsync = lambda *_: 0; runpy.run_module('pocketbug')"
    command = [sys.executable, "-c", quick, "deploy", board]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
    assert cli("deploy", board).out == f"{board} is up to date.\n"
