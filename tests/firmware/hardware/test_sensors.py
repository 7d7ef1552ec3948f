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
