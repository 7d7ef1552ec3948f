"""Fills in the name tag, and tries its colours and lights."""

from tests.support.typist import retype


def personalise(board):
    board.wait(5000)
    for button in ("A", "A", "RIGHT", "RIGHT", "LEFT", *["DOWN"] * 6):
        board.press(button)
        board.wait(900)
    board.press("SELECT")
    retype(board, "Zoë Beetle")
    retype(board, "Bug keeper")
    board.wait(5000)


RECORDINGS = {"nametag-typing": ({"game": "nametag"}, personalise)}
