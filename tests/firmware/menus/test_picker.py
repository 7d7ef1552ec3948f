import re
import zlib

import pytest

from tests.players import shipped
from tests.support.helpers import choose, grid, memory_with, open_game, own_levels, write_level

TITLES = {"snake": "Snake", "bugs": "Bug March"}


def drop_levels(folder, game, count, prefix="one-of-my-very-own-levels-"):
    for number in range(count):
        cells, keys = ("321", {}) if game == "snake" else (">..H", {"blocks": 1})
        file = f"{prefix}{number:03}.txt"
        write_level(
            folder, game, {(3, number % 16): cells}, file=file, name=f"Mine {number}", **keys
        )


def selected(board):
    return re.search("▶ (.*)", board.text)[1]


def quit_to_picker(board):
    board.press("START", "DOWN", "DOWN", "A")


@pytest.mark.parametrize("layout", ["pybadge", "palm"])
@pytest.mark.parametrize(("game", "count"), [("snake", 200), ("bugs", 200), ("snake", 1000)])
@pytest.mark.sampled(2)
def test_dropped_levels_stay_within_the_heap(pocketbug, tmp_path, game, count, layout):
    drop_levels(tmp_path, game, count)
    board = pocketbug(board=layout, levels=tmp_path, vm=True)
    open_game(board, TITLES[game])
    choose(board, "Puzzles" if game == "bugs" else "")
    board.press(*["RIGHT"] * 20, *["LEFT"] * 20, "UP")
    assert selected(board) == f"Mine {count - 1}"
    board.press("A")
    assert board.screen == "play", board.serial
    if game == "snake":
        assert board.state["body"][0] == [5, 7]
    quit_to_picker(board)
    assert selected(board) == f"Mine {count - 1}"
    board.press("DOWN", "A")
    assert (board.screen, board.state.get("level")) == ("play", 1), board.serial


def test_200_more_levels_in_the_series_stay_within_the_heap(pocketbug, tmp_path):
    drop_levels(tmp_path, "snake", 200, "00-a-level-of-my-very-own-")
    board = pocketbug(board="pybadge", levels=tmp_path, vm=True)
    open_game(board, "Snake")
    board.press("A", "UP")
    assert selected(board) == "224 Locked"
    board.press("DOWN", "A")
    assert (board.screen, board.state["body"][0]) == ("play", [5, 0])


@pytest.mark.parametrize("count", [1, 12, 60])
def test_the_picker_keeps_its_order_in_both_directions(pocketbug, tmp_path, count):
    drop_levels(tmp_path, "snake", count)
    board = pocketbug(board="pybadge", levels=tmp_path)
    open_game(board, "Snake")
    board.press("A")
    rows = [selected(board), *(f"{number} Locked" for number in range(2, 25))]
    rows += [f"Mine {number}" for number in range(count)]
    for button, expected in (("DOWN", rows[1:] + rows[:1]), ("UP", rows[::-1])):
        for row in expected:
            board.press(button)
            assert selected(board) == row


def test_the_picker_comes_back_to_a_level_in_the_middle_of_many(pocketbug, tmp_path):
    drop_levels(tmp_path, "snake", 60)
    board = pocketbug(board="pybadge", levels=tmp_path)
    open_game(board, "Snake")
    board.press("A", *["DOWN"] * 54)
    board.wait(200)
    page = board.text
    board.press("A")
    quit_to_picker(board)
    board.wait(200)
    assert (selected(board), board.text) == ("Mine 30", page)


@pytest.mark.parametrize(("solved", "row"), [(0, 1), (26, 27), (29, 30), (30, 31), (70, 1)])
def test_the_picker_opens_at_the_next_puzzle(pocketbug, solved, row):
    names = [shipped("bugs", number + 1).name.encode() for number in range(solved)]
    marks = b"".join(zlib.crc32(name).to_bytes(4, "little")[:3] + b"\1" for name in names)
    board = pocketbug(memory=memory_with({"bugs/progress": marks}))
    open_game(board, "Bug March")
    choose(board, "Puzzles")
    assert selected(board).split()[0] == str(row)


def test_the_picker_shows_the_level_its_star_and_the_total(pocketbug):
    marks = b"".join(
        zlib.crc32(shipped("bugs", number).name.encode()).to_bytes(4, "little")[:3] + mark
        for number, mark in ((1, b"\2"), (2, b"\1"))
    )
    board = pocketbug(memory=memory_with({"bugs/progress": marks}))
    open_game(board, "Bug March")
    choose(board, "Puzzles")
    thumbnails = set()
    for standing in ("Not solved yet", "✓ Solved", "★ Star earned"):
        board.wait(200)
        assert {standing, "★ 1 ✓ 2 solved"} <= set(board.text.split("\n"))
        thumbnails.add(board.picture().crop((2, 2, 42, 42)).tobytes())
        board.press("UP")
    assert len(thumbnails) == 3


def test_own_levels_come_first_and_remember_a_win_until_they_are_edited(pocketbug):
    cells = grid(16, {(5, 7): ">.H"})
    board = pocketbug(memory=memory_with(own_levels("bugs", [cells], "blocks: 3\n")))
    open_game(board, "Bug March")
    choose(board, "Play my levels")
    board.wait(200)
    assert "Made by you\nNot solved yet\n▶ My level 1\n1 Turn right" in board.text
    board.play("tap A\nwait 50\ntap B\nwait 2000\ntap B\nwait 200")
    assert "✓ Solved\n▶ My level 1 ✓" in board.text and "0 solved" in board.text
    board.press("B", "UP", "A", "A", "UP", "A", "START", "DOWN", "A", "START")
    choose(board, "Quit")
    board.press("B", "DOWN", "A")
    board.wait(200)
    assert "Not solved yet\n▶ My level 1\n" in board.text


def test_endless_has_nothing_to_solve(pocketbug):
    board = pocketbug()
    open_game(board, "Snake")
    choose(board, "Endless")
    board.wait(200)
    assert "The garden" in board.text and "olved" not in board.text
