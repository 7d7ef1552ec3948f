import pytest

from tests.support.helpers import choose, make_game, memory_with

BODY = """
    def setup(self):
        music(SONG)
    def on_press(self, button):
        if button == A:
            self.play(tune("G6", 50))
        elif button == B:
            music(None)
        else:
            self.finish("Done")
"""


@pytest.fixture
def jukebox(pocketbug, tmp_path):
    game = make_game(tmp_path, BODY, imports='SONG = song("C5 - Eb5:2 | C3:8", 100)')
    return lambda **options: pocketbug(game, **options)


def test_the_voices_loop_under_the_effects(jukebox, vm):
    board = jukebox(vm=vm)
    board.play("wait 100\ntap A\nwait 850")
    assert board.music == ["C5", "C3", "D#5", "C5", "D#5", "C5", "C3"]
    assert board.notes == ["G6"]


def test_it_rests_in_a_pause_and_goes_on_from_there(jukebox):
    board = jukebox()
    board.play("wait 100\ntap START\nwait 2000")
    assert (board.music, board.audio_running) == (["C5", "C3"], False)
    board.play("tap START\nwait 150")
    assert (board.music, board.audio_running) == (["C5", "C3", "D#5"], True)


@pytest.mark.parametrize("button", ["B", "UP"], ids=["music(None)", "the result"])
def test_it_stops_and_so_does_the_output(jukebox, button):
    board = jukebox()
    board.play(f"wait 100\ntap {button}\nwait 3000")
    assert (board.music, board.audio_running) == (["C5", "C3"], False)


def test_its_switch_leaves_the_effects(jukebox):
    board = jukebox(memory=memory_with({"console/option/Music": b"Off"}))
    board.play("tap A\nwait 500")
    assert (board.music, board.notes) == ([], ["G6"])
    board.press("START", "SELECT")
    choose(board, "Music")
    board.play("tap START\nwait 100")
    assert board.music == ["C5", "C3"]


def test_a_slow_frame_skips_no_note(jukebox):
    board = jukebox()
    board.machine.stall(45)
    board.wait(750)
    assert board.music == ["C5", "C3", "D#5", "C5", "D#5"]


def test_a_tune_is_no_song(pocketbug, tmp_path):
    board = pocketbug(make_game(tmp_path, 'def setup(self):\n    music(tune("C4"))'))
    assert "game.py:6: TypeError: music needs a song" in board.fault
