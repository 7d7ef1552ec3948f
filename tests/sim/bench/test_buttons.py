import pytest

from pocketbug.bench import buttons
from pocketbug.start import Start
from tests.support.helpers import make_game

ANSWERING = """
    def setup(self):
        self.text = self.add(Text(0, 0, "-"))
    def on_press(self, button):
        if button == A:
            self.on_event(0)
        else:
            {later}
    def on_event(self, event=0):
        self.text.show("!")
    """


def measured(tmp_path, monkeypatch, body, pressed, **game):
    monkeypatch.setattr(buttons, "BUTTONS", pressed)
    return buttons.button_to_picture(Start(make_game(tmp_path, body, **game), "pybadge"))


@pytest.mark.parametrize(
    ("later", "frames"), [("self.post(1)", 2), ("self.every(500, self.on_event)", 30)]
)
def test_one_button_that_is_answered_late(tmp_path, monkeypatch, later, frames):
    figure = measured(tmp_path, monkeypatch, ANSWERING.format(later=later), ["A", "B"])
    assert (figure.value, figure.verdict, figure.cause) == (frames, "BROKEN", "B is late")
    assert figure.note == "2 buttons answer; keypad's scan adds up to 20 ms"


def test_the_pause_is_no_answer_of_the_games(tmp_path, monkeypatch):
    figure = measured(tmp_path, monkeypatch, "pass", ["A", "START"])
    assert (figure.value, figure.verdict) == ("never", "BROKEN")


def test_at_30_frames_a_second_the_next_picture_is_in_time(tmp_path, monkeypatch):
    body = ANSWERING.format(later="pass")
    figure = measured(tmp_path, monkeypatch, body, ["A"], about="title: Probe\nfps: 30\n")
    assert (figure.budget, figure.verdict) == (2, "ok")
