import pytest

from tests.support.programs import make_drive

SETUP = """
import stage, time, ugame
bank = stage.Bank.from_bmp16("bank.bmp")
game = stage.Stage(ugame.display, 10)
ground = stage.Grid(bank, 10, 8)
"""


@pytest.fixture
def run(pocketbug, tmp_path_factory):
    """Starts a program that has a bank, a stage of 10 frames a second, and a blue grid."""

    def switch_on(*parts, board="pybadge", files=None, setup=SETUP, **options):
        drive = make_drive(tmp_path_factory.mktemp("drive"), setup, *parts, files=files)
        return pocketbug(drive=drive, board=board, **options)

    return switch_on
