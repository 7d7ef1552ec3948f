"""What `--program` puts on the drive. tests/firmware/console/test_programs.py runs it."""

import shutil
from pathlib import Path

import pytest

from pocketbug.drive.build import layout, program_ids, programs
from tests.sim.drive.drives import dragged_release, make_drive, released_drive

DISPLACED = f"programs/{program_ids.DISPLACED}"


def program(name, files):
    layout.write(files, Path(name))
    return Path(name)


def test_a_program_goes_on_whole_stays_and_is_undone(cli, board, tree):
    own = {"main.py": b"import toy\n", "lib/toy.mpy": b"C\x06", "art/a.png": b"", "old.py": b""}
    folder = program("Tom's café_2", own | {"README.md": b"", ".git/HEAD": b""})
    outcome = cli("deploy", board, "--program", folder)
    warning = "Warning: CircuitPython 10.0.0 cannot import ugame here; install 10.1.4 or later.\n"
    assert (outcome.status, outcome.err) == (0, warning)
    placed = layout.read_folder(board / "programs/Tom-s-caf-_2")
    assert placed.pop("about.txt").decode() == "title: Tom's café 2\n"
    assert placed.pop("pocketbug_start.py") and placed.pop("pocketbug_chip.py")
    assert placed == own
    assert cli("deploy", board).out == f"{board} is up to date.\n"
    (folder / "old.py").unlink()
    cli("deploy", board, "--program", folder)
    assert not list(board.glob("programs/*/old.py"))
    cli("deploy", board, "--undo")
    assert list(tree(board)) == ["boot_out.txt"]


def test_libraries_come_from_pip_and_what_cannot_work_is_named(cli):
    code = b"import neopixel, neopixel_write, adafruit_own\nimport adafruit_gone\nopen('/a.txt')\n"
    own = {"code.py": code, "boot.py": b"", "lib/adafruit_own.mpy": b"C\x05", "tool.py": b"print 1"}
    outcome = cli("bundle", "out", "--program", program("p", own))
    assert outcome.status == 0 and Path("out/lib/neopixel.mpy").exists()
    places = [line.replace("\\", "/").split(": warning: ")[0] for line in outcome.err.splitlines()]
    assert places == ["p/code.py:3", "p/boot.py", "p/lib/adafruit_own.mpy", "p/code.py:2"]
    assert '"/a.txt"' in outcome.err and "pip install adafruit-circuitpython-gone" in outcome.err


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({}, "p: there is no such folder"),
        ({"game.py": b""}, "p: not a program's folder"),
        ({"code.py": b"import a", "a.py": b"\nprint 1"}, "p/a.py:2: SyntaxError"),
        ({"code.py": b"import console", "console/a.py": b""}, "p: this is Pocketbug itself"),
        ({"code.py": b"", "film.bin": bytes(17 << 20)}, "p: it holds over 16 MB"),
    ],
    ids=range(5),
)
def test_a_refusal_writes_nothing(cli, board, tree, files, complaint):
    assert cli("deploy", board, "--program", program("p", files)).complaint().startswith(complaint)
    assert list(tree(board)) == ["boot_out.txt"]


def test_two_programs_of_one_name_are_refused(cli):
    first, second = program("a/Maze", {"code.py": b""}), program("b/maze", {"code.py": b""})
    assert "this name" in cli("bundle", "out", "--program", first, "--program", second).complaint()


@pytest.mark.parametrize(
    "names",
    [
        ("Adafruit_Conference_Badge_v1", "Adafruit_Conference_Badge_v2"),
        ("迷路", "時計"),
        ("a b", "A.b"),
        ("before pocketbug", "before-pocketbug"),
    ],
    ids=range(4),
)
@pytest.mark.sampled(2)
def test_programs_whose_names_shorten_alike_each_keep_their_place(cli, board, names):
    def on(drive):
        return {path.read_bytes(): path.parent.name for path in drive.glob("programs/*/code.py")}

    first, second = (program(name, {"code.py": b"# %d" % n}) for n, name in enumerate(names))
    cli("deploy", board, "--program", first)
    cli("deploy", board, "--program", second)
    ids = on(board)
    assert len({program_ids.DISPLACED, *map(str.lower, ids.values())}) == 3
    (second / "code.py").write_bytes(b"# edited")
    cli("deploy", board, "--program", second, "--program", first)
    assert on(board) == {b"# 0": ids[b"# 0"], b"# edited": ids[b"# 1"]}
    cli("bundle", "out", "--program", first, "--program", second)
    assert on(Path("out")) == on(board)


@pytest.mark.parametrize("name", programs.MAIN_FILES)
def test_the_displaced_program_is_offered_once(cli, board, name):
    layout.write({"main.txt": b"# last\n", name: b"print('mine')\n"}, board)
    assert "is in the launcher" in cli("deploy", board).out
    assert (board / DISPLACED / name).read_bytes() == b"print('mine')\n"
    shutil.rmtree(board / "programs")
    assert cli("deploy", board).out == f"{board} is up to date.\n"


def test_what_an_earlier_release_displaced_is_offered_but_never_pocketbug_itself(cli):
    deployed, dragged = released_drive(Path("deployed")), dragged_release(Path("dragged"))
    assert cli("deploy", deployed).status == cli("deploy", dragged).status == 0
    assert (deployed / DISPLACED / "code.py").read_bytes() == b'print("my own program")\n'
    assert not (dragged / "programs").exists()


def test_a_circuitpython_that_may_stop_programs_is_named(cli):
    drive = make_drive(Path("drive"), "10.1.2")
    outcome = cli("deploy", drive, "--program", program("p", {"code.py": b""}))
    assert outcome.status == 0 and "CircuitPython 10.1.2 can leave" in outcome.err
