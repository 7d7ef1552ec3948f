"""Run with `pytest`. The `pocketbug` fixture is a virtual board; `vm` tries both engines."""

from pathlib import Path

GAME = Path(__file__).parent
FLY = 2


def test_a_bomb_destroys_every_foe(pocketbug):
    board = pocketbug(GAME)
    for x in (20, 120):
        board.call("foes.spawn", x, 40, 0, 0, FLY)  # Put the game into a situation.
    board.press("B")
    assert board.state["score"] == 20


def test_the_last_life_ends_the_game_and_sets_the_best_score(pocketbug):
    board = pocketbug(GAME, board="pybadge")
    board.set("lives", 1)
    board.set("score", 123)
    board.call("fire", 78, 80, False)
    board.wait(1500)
    assert "Game over" in board.text
    board.reset()
    assert "HI 123" in board.text


def test_the_demo_beats_the_queen(pocketbug, vm):
    """After changing the waves, record another: pocketbug play . --record demo.txt"""
    board = pocketbug(GAME, board="pybadge", vm=vm)
    board.play((GAME / "demo.txt").read_text())
    assert board.state["wave"] == 2
