import pytest

from tests.support.helpers import assert_text_fits, choose, make_game, memory_with, saved

BODY = """
    def setup(self):
        self.log = []
    def on_press(self, button):
        self.log.append(button)
    def pause_rows(self):
        return [("One", lambda: self.log.append(1)), None, ("Three", lambda: self.log.append(3))]
    def state(self):
        return {"log": self.log, "ms": self.time_ms}
"""
ABOUT = "title: Probe\ncountdown: yes\nhelp: Press on."


def rows(board):
    return [line.removeprefix("▶ ") for line in board.text.split("\n")[1:-1]]


def test_one_page_has_the_games_rows_the_volume_and_the_help(pocketbug, tmp_path, vm):
    board = pocketbug(make_game(tmp_path, BODY, ABOUT), vm=vm)
    board.press("START", "RIGHT", "LEFT")
    assert rows(board) == "Resume,Restart,Quit,One,Three,Volume 2,Music On,How to play".split(",")
    choose(board, "Volume")
    choose(board, "How to play")
    assert board.screen == "paused" and "Press on." in board.text
    board.press("B")
    choose(board, "Three")
    assert (board.screen, board.state["log"]) == ("play", [3])
    board.press("START")
    assert saved(board) == {"console/option/Volume": b"3"}


def test_up_and_select_are_short_ways_into_the_list(pocketbug, tmp_path):
    board = pocketbug(make_game(tmp_path, BODY, ABOUT))
    board.press("START", "UP", "A", "START", "SELECT", "A")
    assert board.state["log"] == [1, 3]


@pytest.mark.parametrize("layout", ["palm", "pybadge"])
def test_the_longest_pause_fits_and_the_game_shows_again_after_it(pocketbug, tmp_path, layout):
    body = """
        def setup(self):
            self.add(Box(0, 0, self.width, self.height, colors.RED))
        def pause_rows(self):
            return [(str(row) * 23, lambda: None) for row in range(6)]
    """
    board = pocketbug(make_game(tmp_path, body, ABOUT + "\nbuttons: A jump" * 3), board=layout)
    before = board.picture()
    board.press("START")
    assert "5" * 23 in board.text and "How to play" in board.text
    assert_text_fits(board)
    choose(board, "5")
    assert board.picture() == before


@pytest.mark.parametrize(
    ("setting", "counts"), [(b"", True), (b"Auto", True), (b"On", True), (b"Off", False)]
)
def test_when_a_resumed_game_counts_down(pocketbug, tmp_path, setting, counts):
    """Release e512476 stored "Auto"."""
    memory = memory_with({"console/option/Countdown": setting} if setting else {})
    board = pocketbug(make_game(tmp_path, BODY, ABOUT), memory=memory)
    board.press("START", "START")
    assert board.screen == ("paused" if counts else "play")


def test_the_countdown_holds_the_game_and_passes_on_a_held_direction(pocketbug, tmp_path):
    memory = memory_with({"console/option/Countdown": b"On"})
    board = pocketbug(make_game(tmp_path, BODY, ABOUT), memory=memory)
    board.press("START", "START", "A")
    board.hold("LEFT")
    for number in "321":
        assert (board.text, board.state) == (number, {"log": [], "ms": 0})
        board.wait(450)
    assert (board.screen, board.state["log"]) == ("play", [2])
    board.press("START", "START", "START")
    assert "Resume" in board.text
