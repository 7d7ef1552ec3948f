"""The trail, the cross, steps, undo, kept blocks and hints."""

import pytest

from console.kit.value_record import pack_value, unpack_value
from pocketbug import firmware
from pocketbug.formats import level_files
from tests import players
from tests.players import shipped
from tests.support.helpers import choose, memory_with, saved, write_level


def pause_row(board, label):
    board.press("START")
    choose(board, label)


def cell_picture(board, column, row):
    return board.picture().crop((10 * column, 10 * row, 10 * column + 10, 10 * row + 10))


def reopen(board):
    board.press("START")
    board.reset()
    board.wait(100)


def test_a_lost_march_leaves_a_trail_and_a_cross_until_the_next(pocketbug):
    board = pocketbug("bugs", level=shipped("bugs", 4).name)
    floor, pit = cell_picture(board, 5, 3), cell_picture(board, 14, 3)
    board.play("tap B\nwait 4000\ntap B\nwait 100")
    assert cell_picture(board, 5, 3) != floor == cell_picture(board, 5, 4)
    assert cell_picture(board, 14, 3) != pit
    board.play("pen 35 35\ntap B\nwait 100")
    assert cell_picture(board, 14, 3) == pit
    board.play("wait 500\ntap B\nwait 100")
    assert cell_picture(board, 5, 3) == floor


def test_a_march_stops_for_a_held_a_and_then_goes_by_steps(pocketbug):
    board = pocketbug("bugs", mode="puzzle")
    board.play("tap B\nwait 500\ntap A\nwait 550")
    assert board.state["steps"] == 5  # A tap does nothing, as ever.
    board.play("hold A\nwait 600\nrelease A\nwait 1000")
    assert board.state["steps"] == 6 and "Ⓐ step" in board.text
    board.press("A", "A")
    assert (board.state["steps"], board.state["blocks"]) == (8, [])
    board.play("tap SELECT\nwait 1050")
    assert board.state["steps"] == 13  # At the speed that it had.


def test_the_pause_starts_a_march_by_steps_which_the_pen_can_take(pocketbug):
    board = pocketbug("bugs", mode="puzzle")
    pause_row(board, "Go step by step")
    board.play("wait 1000\npen 55 55\nwait 50\npen 55 55\nwait 1500")
    assert (board.state["steps"], board.state["blocks"]) == (2, [])
    board.play("pen 20 155\nwait 50")
    assert board.state["steps"] == 0 and "Tap here to march" in board.text


def test_undo_takes_back_blocks_removals_and_a_clearing(pocketbug):
    board = pocketbug("bugs", mode="puzzle")
    board.press("A", "RIGHT", "A", "LEFT", "A")
    pause_row(board, "Undo")
    assert board.state["blocks"] == [[7, 7], [8, 7]]
    board.press("B")
    pause_row(board, "Clear")
    assert (board.state["blocks"], board.state["steps"]) == ([], 0)
    for blocks in ([[7, 7], [8, 7]], [[7, 7]], [], []):
        pause_row(board, "Undo")
        assert board.state["blocks"] == blocks
    assert "Nothing to undo" in board.text


def test_blocks_are_kept_for_each_level_until_a_restart(pocketbug):
    board = pocketbug("bugs", mode="puzzle")
    board.press("A")
    pause_row(board, "Skip")
    assert board.state["blocks"] == []
    board.press("UP", "UP", "UP", "A")
    reopen(board)
    assert (board.state["level"], board.state["blocks"]) == (1, [[7, 7]])
    pause_row(board, "Restart")
    assert board.state["blocks"] == []
    reopen(board)
    assert board.state["blocks"] == []
    pause_row(board, "Skip")
    assert board.state["blocks"] == [[7, 4]]


def test_an_edited_level_keeps_no_blocks(pocketbug, tmp_path):
    board = pocketbug(level=write_level(tmp_path, "bugs", {(0, 0): ">.H"}, blocks=2))
    board.press("A")
    reopen(board)
    assert board.state["blocks"] == [[7, 7]]
    edited = write_level(tmp_path, "bugs", {(0, 0): ">..H"}, blocks=2)
    assert pocketbug(level=edited, memory=board.machine.memory.read()).state["blocks"] == []


@pytest.mark.parametrize("way_back", [lambda board: pause_row(board, "Restart"), reopen])
def test_a_hint_costs_the_star_until_the_level_is_won(pocketbug, way_back):
    board = pocketbug("bugs", mode="puzzle")
    pause_row(board, "Hint")
    way_back(board)
    for line, mark in (("No star with a hint", 1), ("★ The fewest blocks", 2)):
        players.solve_puzzle(board, shipped("bugs", 1))
        board.wait(4000)
        assert line in board.text and saved(board)["bugs/progress"][-1] == mark
        assert "bugs/value/plans" not in saved(board)
        board.reset()
        board.wait(100)


def test_level_11_offers_a_practice_that_leads_back_and_is_not_counted(pocketbug):
    board = pocketbug("bugs", level=shipped("bugs", 11).name)
    pause_row(board, "Practice")
    board.wait(100)
    assert "Practice for 11" in board.text and "Level" not in board.text
    players.solve_puzzle(board, firmware.LEVELS / "bugs/practice-little-heart.txt")
    board.wait(15_000)
    assert board.screen == "over" and "bugs/progress" not in saved(board)
    board.press("A")
    assert (board.screen, board.state["level"]) == ("play", 11)


def test_the_old_last_level_leads_on(pocketbug):
    board = pocketbug("bugs", level=shipped("bugs", 30).name)
    board.press("SELECT", "SELECT")
    players.solve_puzzle(board, shipped("bugs", 30))
    board.wait(8000)
    board.press("A")
    board.wait(1300)
    assert board.state["level"] == 31 and "Blue bugs turn left" in board.text


def test_the_idle_demo_plays_no_puzzle():
    lines = (firmware.FIRMWARE / "games/bugs/demo.txt").read_text().split("\n")
    name = next(line.split()[1] for line in lines if line.startswith("level "))
    assert not level_files.read(firmware.LEVELS / "bugs" / name).keys["blocks"]


def test_the_plan_left_longest_ago_makes_way(pocketbug):
    others = [bytes((number, 1, 2, 0, 3, 17, 18, 19)) for number in range(40)]
    memory = memory_with({"bugs/value/plans": pack_value(b"".join(others))})
    board = pocketbug("bugs", mode="puzzle", memory=memory)
    board.press("A", "START")
    kept = unpack_value(saved(board)["bugs/value/plans"])
    assert kept[3:] == bytes((0, 1, 7 * 16 + 7)) + b"".join(others[:-1])
