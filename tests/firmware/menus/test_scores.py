import pytest

from console.scores.tables import pack_scores
from tests.support.helpers import assert_text_fits, choose, memory_with, open_game

pytestmark = pytest.mark.parametrize("layout", ["palm", "pybadge"])


def test_each_mode_has_its_top_five(pocketbug, layout):
    records = {
        "starfall/scores/modern": pack_scores([("ZOE", 999_999_999), ("MAX", 1)]),
        "starfall/times/sprint": pack_scores([("ANN", 61_070)]),
    }
    board = pocketbug(board=layout, memory=memory_with(records))
    open_game(board, "Starfall")
    choose(board, "High scores")
    assert "Modern\n1 ZOE 999999999\n2 MAX 1\n3 ---" in board.text
    board.press("A", "A")
    assert "Sprint\n1 ANN 1:01.070" in board.text
    assert_text_fits(board)


def test_the_record_of_all_modes_is_on_one_page(pocketbug, layout):
    counts = {"easy/Lost": b"2", "easy/Won": b"7", "two-player/X wins": b"12345"}
    memory = memory_with({"ox/tally/" + key: count for key, count in counts.items()})
    board = pocketbug(board=layout, memory=memory)
    open_game(board, "OX Evolution")
    choose(board, "Record")
    assert "Easy\nWon 7 Lost 2\nNormal\nNot played yet" in board.text
    assert "12345\nLearn" in board.text
    assert_text_fits(board)
