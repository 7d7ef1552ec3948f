from console.scores.tables import pack_scores
from tests.support.helpers import choose, memory_with, saved

RECORDS = {
    "snake/scores/levels": pack_scores([("ZOE", 70)]),
    "ox/tally/easy/Won": b"3",
    "gone/value/gold": b"i5",
}


def erase(board, title, answer):
    board.press("SELECT")
    choose(board, "Erase saves")
    choose(board, title)
    assert board.text.startswith(f"Erase?\n{title}\n")
    choose(board, answer)


def test_no_erases_nothing(pocketbug):
    board = pocketbug(memory=memory_with(RECORDS))
    erase(board, "Snake", "No")
    board.wait(2000)
    assert saved(board) == RECORDS and "gone" in board.text


def test_one_games_saves_are_erased_for_good(pocketbug, vm):
    board = pocketbug(memory=memory_with(RECORDS), vm=vm)
    erase(board, "Snake", "Yes")
    assert "Erased\nSnake" in board.text
    board.reset()
    assert set(saved(board)) == {"ox/tally/easy/Won", "gone/value/gold"}


def test_everything_is_erased(pocketbug):
    board = pocketbug(memory=memory_with(RECORDS))
    erase(board, "Everything", "Yes")
    board.reset()
    assert saved(board) == {}
