import pytest

from tests.support.helpers import make_game
from tests.support.typist import Typist


@pytest.fixture
def keyboard(pocketbug, tmp_path):
    def open_with(text="", limit=40, **options):
        game = make_game(
            tmp_path,
            f"""
            typed = None

            def on_press(self, button):
                ask_text("Say it", {text!r}, lambda text: setattr(self, "typed", text), {limit})

            def state(self):
                return {{"typed": self.typed}}
            """,
            imports="from console.api import ask_text",
        )
        board = pocketbug(game, **options)
        board.press("A")
        assert board.screen == "paused"
        return board

    return open_with


def test_the_buttons_type_a_name_and_a_link(keyboard, vm):
    board, text = keyboard(board="pybadge", vm=vm), "Zoë Å https://a.example/~z?x=1&y_2#3"
    Typist(board).type(text + " ").strike("Done")
    assert (board.screen, board.state["typed"]) == ("play", text)


def test_it_has_all_of_ascii_and_the_letters_of_latin_1(keyboard):
    typist, keys = Typist(keyboard()), set()
    for switch in ("Capitals", "Accents", "Capitals", "Accents"):
        typist.strike(switch)
        keys.update(typist.keys())
    assert keys >= set(map(chr, [*range(33, 127), *range(0xC0, 0x100)])) - set("×÷")


def test_the_pen_types_up_to_the_limit_and_only_the_first_letter_is_a_capital(keyboard):
    board = keyboard(limit=3)
    board.play("pen 8 48\npen 20 48\npen 155 66\npen 8 84")
    assert "3/3\nAbz" in board.text
    board.play("pen 130 120\npen 8 84\npen 130 155")
    assert board.state["typed"] == "Ab1"


def test_holding_b_erases_all_and_stays_and_another_press_cancels(keyboard):
    board = keyboard("abcdefghijklmnopqrstuvwxyz")
    assert "…defghijklmnopqrstuvwxyz" in board.text
    board.play("hold B\nwait 3000\nrelease B")
    assert "0/40" in board.text and "Ⓑ back" in board.text
    board.press("B")
    assert (board.screen, board.state["typed"]) == ("play", None)
