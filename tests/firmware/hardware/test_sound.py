import pytest

from tests.support.helpers import make_game

BEEPER = 'def on_press(self, _):\n    self.play(tune("C5 E5", 100))'


@pytest.mark.parametrize("board", ["palm", "pybadge", "pygamer", "picosystem"])
def test_the_output_runs_only_while_a_tune_plays(pocketbug, tmp_path, board):
    virtual = pocketbug(make_game(tmp_path, BEEPER), board=board)
    assert not virtual.audio_running
    virtual.play("tap A\nwait 150")
    assert (virtual.notes, virtual.audio_running) == (["C5", "E5"], True)
    virtual.wait(300)
    assert not virtual.audio_running


def test_the_output_stops_before_a_load(pocketbug, tmp_path):
    body = BEEPER + "\ndef pause_rows(self):\n    print(speaker._linger)\n    return []"
    imports = "from console.hardware.sound import speaker"
    board = pocketbug(make_game(tmp_path, body, imports=imports))
    board.press("A", "START")
    assert board.serial.split()[-1] == "0" and board.notes == ["C5"]
