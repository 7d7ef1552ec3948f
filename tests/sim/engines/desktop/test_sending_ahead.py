"""A script's commands go to the engine a second at a time. They must act as if sent one by one."""

import pytest

from pocketbug.bench.scripts import random_presses
from tests.support.programs import make_drive

# It prints each event with its time, and reloads or ends at every few presses of A.
PROGRAM = """
    import board, keypad, supervisor, time
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
        key_count=8, value_when_pressed=True,
    )
    keys.reset()
    while True:
        while event := keys.events.get():
            print(event, event.timestamp)
            if event.key_number == 1 and event.released:
                {}
        time.sleep(0.01)
"""


def played(board, is_one_by_one):
    board.play(random_presses(), board.wait if is_one_by_one else None)
    return board.serial, board.now, board.recording, board.notes, board.picture()


@pytest.mark.parametrize("ending", ["supervisor.reload()", "raise SystemExit"])
def test_a_program_that_reloads_or_ends_in_mid_script(pocketbug, tmp_path, ending):
    drive = make_drive(tmp_path, PROGRAM.format(ending))
    ahead, by_one = (played(pocketbug(drive=drive, board="pybadge"), way) for way in (0, 1))
    assert ahead == by_one and "key_number 1 released" in ahead[0]


def test_a_game(pocketbug):
    ahead, by_one = (played(pocketbug("starfall"), way) for way in (0, 1))
    assert ahead == by_one and ahead[3]
