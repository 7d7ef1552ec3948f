"""Run with `pytest`. The `pocketbug` fixture is a virtual board; `vm` tries both engines."""

from pathlib import Path

GAME = Path(__file__).parent


def test_the_cat_sells_a_heart(pocketbug):
    board = pocketbug(GAME, values={"gold": 14})  # Begin with saved values.
    board.set("hero.x", 115)  # Put the hero just below the cat.
    board.set("hero.y", 66)
    board.play("hold UP\nwait 100\nrelease UP\ntap A\nwait 100")
    assert "A heart, 10 gold" in board.text
    board.press("A")
    assert (board.state["gold"], board.state["life"]) == (4, 4)


def test_the_gate_needs_the_key(pocketbug):
    board = pocketbug(GAME)
    board.call("enter", "wood")
    board.play("set hero.x 83\nset hero.y 20\nhold UP\nwait 100\ntap A\nwait 600")
    assert "locked" in board.text


def test_the_ember_ends_the_game(pocketbug):
    board = pocketbug(GAME, values={"quest": 2})
    board.call("enter", "cave")
    board.set("actors.2.life", 1)  # The king, after the two bats.
    board.play("set hero.x 67\nset hero.y 19\ntap A\nwait 200\nhold DOWN\nwait 1000")
    assert "The end" in board.text


def test_the_demo_finds_the_key(pocketbug, vm):
    """After changing the rooms, record another: pocketbug play . --record demo.txt"""
    board = pocketbug(GAME, board="pybadge", vm=vm)
    board.play((GAME / "demo.txt").read_text())
    assert board.state["quest"] > 0
