import pytest

STORY = "The old mill has stood still since the storm. Nobody dares to go in.\nWill you, Zoë?"
TALKER = f"""
    def on_press(self, button):
        self.presses += 1
        if button == A:
            say({STORY!r}, self.ask, name="Miller")

    def ask(self):
        choose("Go in?", ["Yes", "No"] + [f"Maybe {{n}}" for n in range(6)], self.answers.append)

    def state(self):
        return {{"ms": self.time_ms, "presses": self.presses, "answers": self.answers}}
"""


@pytest.fixture
def talker(game):
    return game("self.presses, self.answers = 0, []\nmusic('C4 E4')", TALKER, "fps: 30")


def test_words_are_typed_and_paged_while_the_games_time_stands_still(pocketbug, talker, vm):
    board = pocketbug(talker, vm=vm)
    board.play("tap A\nwait 150")
    stopped = board.state["ms"]
    assert board.text.startswith("Miller\nThe ") and "mill" not in board.text
    board.press("A")
    first_page = "The old mill has stood\nstill since the storm.\nNobody dares to go in."
    assert first_page in board.text and board.screen == "play"
    board.play("tap A\nwait 500")
    assert board.text.startswith("Miller\nWill you, Zoë?")
    board.press("A", "DOWN")
    assert board.text.startswith("Go in?\nYes\n▶ No\nMaybe 0")
    assert board.state == {"ms": stopped, "presses": 1, "answers": []}
    assert len(board.music) > 4
    board.press("UP", "UP")
    assert "▶ Maybe 5" in board.text and "Yes" not in board.text
    board.press("A")
    assert (board.text, board.state["answers"], board.state["presses"]) == ("", [7], 1)
    assert board.state["ms"] > stopped and board.warnings == []


def test_backing_out_of_a_menu_calls_nothing_and_a_pause_comes_back_to_it(pocketbug, talker):
    board = pocketbug(talker)
    board.call("ask")
    board.press("START")
    assert board.screen == "paused"
    board.press("START")
    assert "Go in?" in board.text
    board.press("B")
    assert (board.text, board.state["answers"], board.state["presses"]) == ("", [], 0)


def test_the_pen_turns_pages_and_picks_a_row(pocketbug, talker):
    board = pocketbug(talker)
    board.play("tap A\nwait 50\n" + "pen 80 80\nwait 50\n" * 4 + "pen 80 70")
    assert board.state["answers"] == [1]


def test_speeches_take_turns_over_drawings_that_are_added_later(pocketbug, game):
    setup = (
        "say('“One”')\nsay('Two', lambda: self.finish('Done'))\nself.add(Box(0, 0, 160, 160, 255))"
    )
    board = pocketbug(game(setup))
    for word in ('"One"', "Two"):
        board.wait(200)
        assert board.text.split()[0] == word
        assert board.picture().getpixel((80, 150)) != board.picture().getpixel((80, 50))
        board.press("A")
    assert board.screen == "over"


def test_a_button_that_is_let_go_or_pressed_meanwhile_is_right_afterwards(pocketbug, game):
    rest = "def state(self):\n    return {'held': [self.held(LEFT), self.held(UP), self.held(A)]}"
    board = pocketbug(game("self.talk = lambda: say('Hi')", rest))
    board.play("hold LEFT")
    board.call("talk")
    board.play("release LEFT\nhold UP\nwait 200\nhold A")
    assert board.state["held"] == [False, True, False]


def test_a_dialogue_keeps_to_the_budgets(talker, broken_budgets):
    presses = "wait 50\ntap A\nwait 1700\ntap A\nwait 500\ntap A\nwait 99\n"
    assert broken_budgets(talker, presses + "tap UP\nwait 99\ntap A\nwait 99") == []


def test_a_demo_talks_its_way_through(pocketbug, game):
    folder = game("say('Hello', lambda: print('heard'))", demo_txt="wait 300\ntap A\nwait 300")
    board = pocketbug(folder.rename(folder.with_name("a-first-demo")))
    board.play("tap START\ntap UP\ntap A\nwait 300\ntap B\nwait 30200")
    assert "Hello" in board.text and "DEMO" in board.text
    board.wait(1000)
    assert "heard" in board.serial and (board.screen, board.fault) == ("launcher", "")


def test_paragraphs_wrap_and_texts_take_numbers_and_line_breaks(pocketbug, game, vm):
    setup = """
        self.words = self.add(Paragraph(0, 0, "one two three\\n\\nextraordinarily  big", columns=8))
        self.lines = self.add(Text(0, 80, "a\\nbb\\nccc", colors.RED))
        self.number = self.add(Text(0, 120, 10))
    """
    board = pocketbug(game(setup), vm=vm)
    assert board.text.split("\n") == "one two,three,extraord,inarily,big,a,bb,ccc,10".split(",")
    board.call("words.show", "fine")
    board.call("lines.show", "x\ny")
    board.call("lines.set_color", 0x00FF00)
    board.call("number.show", -1234)
    board.frame()
    assert (board.text, board.fault, board.warnings) == ("fine\nx\ny\n-1234", "", [])
    assert {color for _, color in board.picture().crop((0, 90, 9, 99)).getcolors()} == {
        (0, 0, 0),
        (0, 255, 0),
    }


def test_a_group_moves_hides_and_goes_as_one(pocketbug, game, vm):
    setup = """
        self.pair = self.add(Group(10, 10))
        self.pair.add(Sprite("tiles.png"))
        self.pair.add(Text(0, 9, "Hi"))
        self.drop = lambda: self.remove(self.pair)
    """
    board = pocketbug(game(setup), vm=vm)
    board.play("call pair.move 50 60")
    assert (board.picture().getpixel((60, 62)), board.text) == ((0, 255, 0), "Hi")
    board.play("call pair.set_visible false")
    assert board.picture().getbbox() is None
    board.play("call pair.set_visible true\ncall drop")
    assert board.picture().getbbox() is None


def test_a_speech_goes_on_from_its_page_after_a_pause(pocketbug, talker, vm):
    board = pocketbug(talker, vm=vm)
    board.play("tap A\nwait 50\ntap A\ntap A\nwait 50")
    stopped = board.state["ms"]
    board.play("tap START\nwait 100\ntap START\nwait 500")
    assert board.text.startswith("Miller\nWill you, Zoë?") and board.state["ms"] == stopped
