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


def new_code(board):
    """The largest code there is, while the wearer turns the page and tries the colours."""
    board.press("A", "SELECT")
    retype(board, "https://example.org/" + "a" * 60)
    for button in ("RIGHT", "A", "A"):
        board.press(button)
        board.wait(900)
    board.wait(5000)


RECORDINGS = {
    "nametag-typing": ({"game": "nametag"}, personalise),
    "nametag-code": ({"game": "nametag"}, new_code),
}
