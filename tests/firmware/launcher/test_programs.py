"""Ordinary programs in the launcher, from `bundle --program` to their end."""

import pytest

from console.scores.tables import pack_scores
from pocketbug.cli import main
from pocketbug.drive.build import layout
from tests.sim.drive.drives import make_drive
from tests.support.helpers import memory_with, open_game, saved

TOY = """
import os, sys, time
import helper, shelf
here = ("/" + __file__).rsplit("/", 1)[0]
words = [open(path).read() for path in ("/word.txt", "word.txt", here + "/word.txt")]
if __name__ == "__main__":
    print("toy:", os.getcwd(), words, helper.WORD, shelf.WORD, "console" in sys.modules)
time.sleep(1)
"""
SAVER = """
from microcontroller import nvm
print("runs:", (nvm[0] + 1) % 256, len(nvm))
data = bytes([(nvm[0] + 1) % 256]) + bytes(range(1, 256))
for start in range(0, len(nvm), 256):
    nvm[start : start + 256] = data
print("whole:", all(nvm[at : at + 256] == data for at in range(0, len(nvm), 256)), nvm[-1])
"""


@pytest.fixture
def started(pocketbug, tmp_path):
    """A board on which the program Toy has just been chosen."""

    def start(code, **options):
        files = {"word.txt": "hi", "helper.py": "WORD = 1", "lib/shelf.py": "WORD = 2"}
        files["code.py"] = code
        layout.write({name: text.encode() for name, text in files.items()}, tmp_path / "Toy")
        assert main(["bundle", str(tmp_path / "drive"), "--program", str(tmp_path / "Toy")]) == 0
        board = pocketbug(drive=tmp_path / "drive", board="pybadge", **options)
        open_game(board, "Toy")
        return board

    return start


@pytest.mark.parametrize(
    "ending",
    ["", "sys.exit()", "sys.exit()" + "\n# A large program." * 500],
    ids=["end", "exit", "large"],
)
def test_a_program_runs_in_its_folder_and_its_end_returns(started, vm, ending):
    board = started(TOY + ending, vm=vm)
    assert "toy: /programs/Toy ['hi', 'hi', 'hi'] 1 2 False" in board.serial
    assert board.screen != "launcher"
    board.wait(1500)
    assert (board.screen, board.failure()) == ("launcher", "")
    assert "Toy" in board.text.split("\n")


def test_a_reload_starts_it_again_and_reset_returns(started):
    board = started("import supervisor, time\nprint('again')\ntime.sleep(1)\nsupervisor.reload()")
    board.wait(2500)
    assert board.serial.count("again") == 3
    board.reset()
    assert board.screen == "launcher"


def test_a_crash_is_shown_once(started, vm):
    board = started("import time\ntime.sleep(1)\n1 // 0\n", vm=vm)
    board.wait(1500)
    text = " ".join(board.text.split())
    assert "ZeroDivisionError" in text and "line 3" in text and "pocketbug_start" not in text
    board.press("A")
    assert board.screen == "launcher"
    open_game(board, "Snake")
    board.press("B")
    assert board.screen == "launcher"


def test_a_program_that_fills_nvm_keeps_its_data_and_spares_the_saves(started, vm):
    records = {"snake/scores/classic": pack_scores([("ABC", 50)])}
    board = started(SAVER, memory=memory_with(records), vm=vm)
    board.wait(500)
    board.reset()
    open_game(board, "Toy")
    board.wait(500)
    assert "runs: 0 8192" in board.serial and "runs: 1 8192" in board.serial
    assert board.serial.count("whole: True 255") == 2
    assert records.items() <= saved(board).items()


def test_the_displaced_program_runs_among_its_files(pocketbug, tmp_path):
    code = b"import levels, shelf\nprint(levels.N, shelf.N, open('a').read(), open('/a').read())"
    files = {"code.py": code, "levels.py": b"N = 1", "lib/shelf.py": b"N = 2", "a": b"hi"}
    layout.write(files, make_drive(tmp_path / "drive"))
    assert main(["deploy", str(tmp_path / "drive")]) == 0
    board = pocketbug(drive=tmp_path / "drive")
    open_game(board, "My code.py")
    board.wait(500)
    assert "1 2 hi hi" in board.serial and board.screen == "launcher"
