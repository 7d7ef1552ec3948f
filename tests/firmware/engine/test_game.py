from pocketbug.bench import play
from pocketbug.bench.replay import replay
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import Start
from tests.support.helpers import choose, make_game, saved

KEEPER = """
    def setup(self):
        self.visits = load("visits", 0)
    def on_press(self, button):
        self.visits += 1
        save("visits", self.visits)
        if button == B:
            self.finish("Done")
    def state(self):
        return {"visits": self.visits}
"""


def test_saved_values_are_written_at_a_pause_an_end_and_a_quit(pocketbug, tmp_path, vm):
    board = pocketbug(make_game(tmp_path, KEEPER), vm=vm)
    board.press("A")
    assert saved(board) == {}
    board.press("START")
    assert saved(board) == {"probe/value/visits": b"i1"}
    board.press("START", "B")
    assert saved(board) == {"probe/value/visits": b"i2"}
    board.play("wait 600\ntap A")
    board.press("A", "START")
    choose(board, "Quit")
    board.reset()
    assert board.state == {"visits": 3}


def test_30_frames_a_second_halves_the_drawing_and_keeps_game_time(pocketbug, tmp_path):
    body = """
        draws = 0
        def draw(self):
            self.draws += 1
        def state(self):
            return {"draws": self.draws, "ms": self.time_ms}
    """
    board = pocketbug(make_game(tmp_path, body, "fps: 30"))
    board.wait(1000)
    assert board.state == {"draws": 31, "ms": 1000}


def test_a_score_that_is_no_whole_number_fails_in_the_game(pocketbug, tmp_path, vm):
    body = "def on_press(self, _):\n    self.score += 3 / 2\n    self.finish('Done')"
    board = pocketbug(make_game(tmp_path, body), vm=vm)
    board.press("A")
    assert board.fault == "games/probe/game.py:7: TypeError: score must be a whole number, not 1.5"


def test_the_kit_makes_no_garbage_in_play(tmp_path):
    require_micropython()
    body = """
        def setup(self):
            music(song("C5 E5 - G5:1/2 | C3:2 G3", 70))
            self.bar = self.add(Box(0, 0, 40, 4, colors.RED))
            self.label = self.add(Text(0, 9, scale=2))
            save("turn", 0)
        def draw(self):
            turn = self.time_ms // 17
            self.bar.resize(turn % 40, 4)
            self.bar.set_color(turn * 999)
            self.label.show_number(50 - turn * 9 + tilt.x + tilt.y + brightness())
            self.label.set_color(turn * 99)
            save("turn", turn)
    """
    presses = script.parse("wait 500\ntilt 30 -70\nwait 2000")
    played = replay(Start(make_game(tmp_path, body), "pybadge"), presses)
    figures = play.figures([played], "pybadge", is_own=True)
    garbage = next(figure for figure in figures if "Garbage" in figure.name)
    assert garbage.value == 0, garbage.cause
