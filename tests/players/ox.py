"""Plays OX Evolution."""

from console.engine.rng import Random
from games.ox.rules import O, Rules, X
from tests.tools import tournament

from .common import steer


def play_ox(board, sides, player="normal", moves=64, gap=0):
    random = Random(7)
    while board.screen == "play" and moves:
        state = board.state
        if state["busy"] or state["turn"] not in sides:
            board.wait(100)
            continue
        rules = Rules()
        for cell, panel in enumerate("".join(state["board"])):
            if panel != ".":
                rules.put(cell, O if panel == "O" else X, 0)
        rules.turn = O if state["turn"] == "O" else X
        row, column = divmod(tournament.choose(player, rules, random)[0], 8)
        steer(board, [column, row], gap)
        board.press("A")
        moves -= 1


def learn(board, steps, first=0, gap=0):
    for answer in ([5, 2], [1, 2], [3, 1])[first:steps]:
        steer(board, answer, gap)
        board.play("tap A\nwait 2000\ntap A")


def hesitant_game(board):
    """Take back every fourth move, and play it again."""
    while board.screen == "play":
        play_ox(board, "O", moves=4, gap=20)
        board.wait(600)
        if board.screen == "play" and "".join(board.state["board"]).count(".") > 12:
            board.press("B")


def ox_game(sides, player="normal"):
    return lambda board: play_ox(board, sides, player, gap=20)


RECORDINGS = {
    "ox-hard": ({"game": "ox", "mode": "hard"}, ox_game("O")),
    "ox-two-player": ({"game": "ox", "mode": "two-player"}, ox_game("OX", "easy")),
    "ox-undo": ({"game": "ox", "mode": "easy"}, hesitant_game),
    "ox-learn": ({"game": "ox", "mode": "learn"}, lambda board: learn(board, 3, gap=60)),
}
DEMO = ({"game": "ox", "mode": "two-player"}, lambda board: play_ox(board, "OX", "easy", 13, 60))
