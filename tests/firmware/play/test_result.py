import pytest

from console.scores.tables import pack_scores, unpack_scores
from tests.support.helpers import make_game, memory_with, saved

BODY = """
    def setup(self):
        self.add(Box(0, 0, self.width, self.height, colors.BLUE))
        self.roll = self.random.below(1000)
    def on_press(self, button):
        self.score = (0, 0, 50, 70)[button % 4]
        self.finish("The end", "A line", won=button == DOWN, span=(0, 100))
    def state(self):
        return {"score": self.score, "roll": self.roll, "ms": self.time_ms}
"""
LOSE, WIN, SCORE_50, SCORE_70 = "RIGHT", "DOWN", "LEFT", "UP"
SIXTY = memory_with({"probe/scores/play": pack_scores([("OLD", 60)])})


@pytest.fixture
def probe(pocketbug, tmp_path):
    def switch_on(about="", **options):
        return pocketbug(make_game(tmp_path, BODY, "title: Probe\n" + about), **options)

    return switch_on


def table(board, kind="scores"):
    return unpack_scores(saved(board)[f"probe/{kind}/play"])


def test_a_loss_a_win_and_a_new_best_each_look_and_sound_their_own(probe):
    board, moments = probe(memory=SIXTY), []
    for button in (LOSE, WIN, SCORE_70):
        board.notes.clear()
        board.press(button)
        assert board.screen == "over" and board.text.startswith("The end\nA line")
        state, first = board.state, board.picture()
        board.wait(250)
        assert board.picture() != first
        light = board.lights[0]
        board.wait(2000)
        assert (board.state, board.lights[0]) == (state, (0, 0, 0))
        moments.append((light, tuple(board.notes)))
        board.press("A")
    assert all(len(set(each)) == 3 for each in zip(*moments, strict=True))


def test_a_celebration_takes_no_random_number_and_swallows_no_press(probe):
    rolls = []
    for button in (LOSE, WIN):
        board = probe()
        board.play(f"tap {button}\nwait 550\ntap A")
        rolls.append((board.screen, board.state["roll"]))
    assert rolls[0] == rolls[1] and rolls[0][0] == "play"


def test_the_card_waits_until_the_buttons_have_rested(probe):
    board = probe()
    board.play(f"tap {LOSE}\n" + "wait 400\ntap A\n" * 8)
    assert board.screen == "over"
    board.play("wait 550\ntap A")
    assert board.screen == "play"


def test_initials_are_spun_and_offered_again_the_next_time(probe, vm):
    board = probe(memory=SIXTY, vm=vm)
    board.play(f"tap {SCORE_50}\nwait 600")
    board.press("UP", "A", "DOWN", "A")
    assert "Your initials" in board.text
    board.play("tap A\nwait 1100")
    assert "1 OLD 60\n2 B-A 50" in board.text and table(board) == [("OLD", 60), ("B-A", 50)]
    board.press("A", SCORE_70)
    assert table(board)[0] == ("B-A", 70)


def test_initials_take_the_pen(probe):
    board = probe()
    board.press(SCORE_50)
    assert "Your initials" in board.text and table(board) == [("AAA", 50)]
    board.play("wait 600\npen 50 90\npen 50 90\npen 140 155\nwait 1200")
    assert (board.screen, table(board)) == ("over", [("ACA", 50)])


def test_the_lowest_time_ranks_first(probe):
    board = probe("rank: time")
    board.play(f"tap {SCORE_70}\nwait 600\ntap B\ntap A\nwait 50\ntap {SCORE_50}\nwait 600\ntap B")
    assert table(board, "times") == [("AAA", 50), ("AAA", 70)]
    assert "New best!\n1 AAA 0:00.050" in board.text


def test_the_card_keeps_to_its_span_and_select_looks_behind_it(probe):
    board = probe()
    blue = board.picture().getpixel((0, 0))
    board.play(f"tap {LOSE}\nwait 2000")
    assert board.picture().crop((100, 0, 160, 149)).getcolors() == [(60 * 149, blue)]
    board.press("SELECT")
    assert board.picture().getcolors() == [(160 * 160, blue)]
    board.press("A")
    assert board.screen == "play"
