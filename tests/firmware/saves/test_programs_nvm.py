"""Other programs' nvm, and the nvm that was on the board before Pocketbug."""

import pytest

from console.scores.tables import pack_scores
from pocketbug.cli import main
from pocketbug.drive.build import layout
from tests.sim.drive.drives import make_drive
from tests.support.helpers import memory_with, open_game, saved

SCORE = {"snake/scores/classic": pack_scores([("ABC", 50)])}
COUNTER = b"""
import microcontroller
print(bytes(microcontroller.nvm[0:12]))
microcontroller.nvm[11] = (microcontroller.nvm[11] + 1) % 256
"""


def deployed(tmp_path, files, *options):
    layout.write(files, drive := make_drive(tmp_path / "drive"))
    assert main(["deploy", str(drive), *map(str, options)]) == 0
    return drive


def run(board, title):
    board.serial = ""
    open_game(board, title)
    board.wait(500)
    assert not board.failure()
    return board.serial


def test_a_library_that_writes_nvm_spares_the_saves(pocketbug, tmp_path, vm):
    library = b"from microcontroller import nvm\nprint('was', nvm[0])\nnvm[0] = 7"
    drive = deployed(tmp_path, {"code.py": b"import best", "lib/best.py": library})
    board = pocketbug(drive=drive, memory=memory_with(SCORE), vm=vm)
    assert "was 255" in run(board, "My code.py")
    assert saved(board).items() > SCORE.items()
    board.reset()
    assert "was 7" in run(board, "My code.py")


def test_a_program_may_import_all_of_microcontroller_beside_a_console_of_its_own(
    pocketbug, tmp_path
):
    code = b"import console\nfrom microcontroller import *\ndelay_us(1)\nimport console as again\n"
    drive = deployed(tmp_path, {"code.py": code + b"print(nvm[0], again.N)", "console.py": b"N=3"})
    assert "255 3" in run(pocketbug(drive=drive), "My code.py")


@pytest.mark.parametrize("boot", [{}, {"boot.py": b"print('my boot')"}], ids=["plain", "boot"])
def test_earlier_data_is_kept_lent_and_given_back(pocketbug, tmp_path, boot):
    files = {"code.py": COUNTER} | boot
    drive, saves = deployed(tmp_path, files), tmp_path / "saves"
    layout.write({"nvm.bin": b"HISCORE=4200"}, saves)
    with pocketbug(drive=drive, saves=saves) as board:
        board.press("SELECT", "RIGHT", "B")
        assert "HISCORE=4200" in run(board, "My code.py")
    assert main(["deploy", "--undo", str(drive)]) == 0
    with pocketbug(drive=drive, saves=saves) as board:
        assert "HISCORE=4201" in board.serial and ("my boot" in board.serial) == bool(boot)
        left = layout.read_folder(board.machine.drive)
        own = {name: left[name] for name in left if not name.startswith(("saves/", "settings"))}
        assert own.keys() - {"boot_out.txt"} == files.keys() and own.items() >= files.items()
    assert main(["deploy", str(drive)]) == 0
    assert not (drive / "code.txt").exists() and not (drive / "pocketbug-undo").exists()
    with pocketbug(drive=drive, saves=saves) as board:
        assert saved(board) == {"console/option/Volume": b"3"}
        assert "HISCORE=4202" in run(board, "My code.py")


def test_until_it_has_been_copied_earlier_data_is_not_written_over(pocketbug):
    board = pocketbug(memory=b"HISCORE=4200", alter_drive=lambda d: (d / "boot.py").unlink())
    board.play("tap SELECT\ntap RIGHT\nwait 2000")
    assert "Press reset" in board.text and board.writes == []


def test_each_program_has_its_own_and_starts_with_what_release_1_kept(pocketbug, tmp_path):
    for name in ("One", "Two"):
        layout.write({"code.py": COUNTER}, tmp_path / name)
    drive = deployed(tmp_path, {}, "--program", tmp_path / "One", "--program", tmp_path / "Two")
    memory = memory_with(SCORE).ljust(4096 - 12, b"\xff") + b"HISCORE=4200"[::-1]
    board = pocketbug(drive=drive, memory=memory)
    for title, score in (("One", 4200), ("Two", 4200), ("One", 4201)):
        assert f"HISCORE={score}" in run(board, title)


def test_clearing_all_of_nvm_lasts(pocketbug, tmp_path, vm):
    code = b"from microcontroller import nvm\nprint('sum', sum(nvm[0:8192]))\n"
    drive = deployed(tmp_path, {"code.py": code + b"nvm[0:8192] = bytes(8192)\nnvm[255:257]=b'ab'"})
    board = pocketbug(drive=drive, board="pybadge", vm=vm)
    run(board, "My code.py")
    assert "sum 195\n" in run(board, "My code.py").replace("\r", "")


def test_what_does_not_fit_is_told_and_leaves_room_for_the_games(pocketbug, tmp_path):
    code = b"from microcontroller import nvm\ndata = bytes(range(256)) * 16\nnvm[:] = data\n"
    drive = deployed(tmp_path, {"code.py": code + b"print(bytes(nvm[:]) == data)"})
    board = pocketbug(drive=drive, memory=memory_with(SCORE))
    serial = run(board, "My code.py")
    assert "True" in serial and "more to nvm than fits" in serial
    assert "more to nvm than fits" in " ".join(board.text.split())
    assert board.machine.memory.read().endswith(b"\xff" * 900)
    assert saved(board).items() > SCORE.items()
