import pytest

from tests.support.helpers import choose, make_game

BODY = "def state(self):\n    return {'sensed': [tilt.x, tilt.y, brightness()]}"


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_tilt_and_light_reach_the_game(pocketbug, tmp_path, vm, board):
    virtual = pocketbug(make_game(tmp_path, BODY), board=board, vm=vm)
    for x, y, light in ((100, -100, 0), (-1, 37, 100), (0, 0, 63)):
        virtual.play(f"tilt {x} {y}\nlight {light}")
        assert virtual.state["sensed"] == [x, y, light]


def test_a_board_without_sensors_lies_flat_in_half_light(pocketbug, tmp_path):
    board = pocketbug(make_game(tmp_path, BODY), board="picosystem")
    board.play("tilt 50 50\nlight 9")
    assert board.state["sensed"] == [0, 0, 50]


def test_the_sensors_work_again_on_a_second_visit(pocketbug, tmp_path):
    board = pocketbug(make_game(tmp_path, BODY), board="pybadge")
    board.play("tilt 5 6\nlight 7")
    assert board.state["sensed"] == [5, 6, 7]
    board.press("START")
    choose(board, "Quit")
    board.press("A", "A")
    assert board.state["sensed"] == [5, 6, 7]


MOVED_CHIP = """
class Bus:
    def __init__(self):
        self.real = board.I2C()
        self.try_lock, self.unlock = self.real.try_lock, self.real.unlock

    def writeto(self, address, command):
        self.real.writeto(address + {shift}, command)

    def writeto_then_readfrom(self, address, command, reading):
        self.real.writeto_then_readfrom(address + {shift}, command, reading)

PROFILE.accelerometer = Bus
"""


@pytest.mark.parametrize(("address", "sensed"), [(0x18, [30, -40]), (0x1D, [0, 0])])
def test_the_accelerometer_is_looked_for_at_its_other_address(pocketbug, tmp_path, address, sensed):
    def move_the_chip(drive):
        with (drive / "console/boards/pybadge.py").open("a") as profile:
            profile.write(MOVED_CHIP.format(shift=0x19 - address))

    board = pocketbug(make_game(tmp_path, BODY), board="pybadge", alter_drive=move_the_chip)
    board.play("tilt 30 -40")
    assert board.state["sensed"][:2] == sensed
