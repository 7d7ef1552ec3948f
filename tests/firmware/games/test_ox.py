import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.ox.rules import OFF_THE_BOARD, TAKEN, Match, O, Rules, X
from tests.players import steer
from tests.players.ox import learn, play_ox
from tests.support.helpers import choose, open_game, saved
from tests.tools import tournament

WAYS = ((1, 0), (0, 1), (1, 1), (-1, 1))


def position(*rows):
    rules = Rules()
    for row, text in enumerate(rows):
        for column, char in enumerate(text):
            if char != ".":
                rules.put(8 * row + column, ".OX".index(char), 0)
    return rules


def rows(rules):
    text = "".join(".OX"[kind] for kind in rules.board[:64])
    return [text[at : at + 8] for at in range(0, 64, 8)]


def by_the_book(board, scores, place, kind):
    """The rules as written, with sets and guards that land together. Returns the waves."""
    new, waves = {place}, 0
    while new:
        board |= dict.fromkeys(new, kind)
        runs = set()
        for x, y in new:
            for dx, dy in WAYS:
                back = next(n for n in range(1, 9) if board.get((x - n * dx, y - n * dy)) != kind)
                on = next(n for n in range(1, 9) if board.get((x + n * dx, y + n * dy)) != kind)
                if back + on > 3:
                    runs.add(
                        ((x - back * dx, y - back * dy), (x + on * dx, y + on * dy), back + on - 1)
                    )
        scores[kind] += sum({3: 1, 4: 3}.get(length, 6) for *_, length in runs)
        ends = {end for *pair, _ in runs for end in pair}
        new = {(x, y) for x, y in ends - board.keys() if 0 <= x < 8 and 0 <= y < 8}
        kind, waves = 3 - kind, waves + bool(runs)
    return waves


@pytest.mark.parametrize(
    ("before", "cell", "after", "scores"),
    [
        (["OO"], 2, ["OOOX...."], [1, 0]),
        ([".....OO"], 7, ["....XOOO", "........"], [1, 0]),
        (["......OO"], 8, ["......OO", "O......."], [0, 0]),
        ([".", ".O", "..O"], 0, ["O.......", ".O......", "..O.....", "...X...."], [1, 0]),
        ([".OO.O"], 3, ["XOOOOX.."], [3, 0]),
        # Three runs from one move, whose guards make no run.
        ([".OO", "OO", "O.O"], 0, ["OOOX....", "OO......", "O.O.....", "X..X...."], [3, 0]),
        # A guard makes a run for its own side.
        (["XX.OO"], 5, ["XXXOOOX."], [1, 1]),
    ],
)
def test_runs_and_guards(before, cell, after, scores):
    rules = position(*before)
    rules.play(cell)
    assert (rows(rules)[: len(after)], rules.scores[1:], rules.turn) == (after, scores, X)


def test_a_run_of_six_made_by_two_guards_landing_together_scores_once():
    rules = position("X.XX.X", ".O.O", ".OO")
    rules.play(8 * 3 + 1)  # A column and a diagonal, which end at [1, 0] and [4, 0].
    assert rows(rules)[0] == "XXXXXXO." and rules.scores[1:] == [2, 6]


def test_a_guard_that_two_runs_share_lands_once():
    rules = position(".XX.....", "O..X....", "O..X....", "........", "........")
    rules.put(8 * 3 + 1, O, 0)
    rules.put(8 * 3 + 2, O, 0)
    rules.play(8 * 3)  # Its guards at [0, 0] and [3, 3] make a row and a column that end at [3, 0].
    assert rows(rules)[:5] == ["XXXO....", "O..X....", "O..X....", "OOOX....", "X..O...."]
    assert rules.scores[1:] == [2, 2] and rules.count == 14


def test_a_taken_cell_is_refused_and_keeps_the_turn():
    rules = position("X")
    assert (rules.play(0), rules.play(64), rules.play(-1)) == (TAKEN, OFF_THE_BOARD, OFF_THE_BOARD)
    assert (rules.turn, rules.count) == (O, 1)


def play_out(order):
    """Play a game both ways. Return its longest chain, and the moves up to that."""
    rules, board, scores, moves, longest = Rules(), {}, [0, 0, 0], [], (0, [])
    for cell in order:
        if not rules.board[cell]:
            waves = by_the_book(board, scores, (cell % 8, cell // 8), rules.turn)
            rules.play(cell)
            moves.append(cell)
            longest = max(longest, (waves, list(moves)))
            assert rules.scores == scores
            assert {(c % 8, c // 8): k for c, k in enumerate(rules.board[:64]) if k} == board
    assert rules.winner()
    return longest


@settings(derandomize=True, deadline=None, max_examples=80)
@given(st.permutations(range(64)))
def test_whole_games_follow_the_book(order):
    assert play_out(order)[0] >= 1


def test_a_chain_five_waves_deep_plays_out_on_screen_and_can_be_paused(pocketbug):
    games = (play_out(random.Random(seed).sample(range(64), 64)) for seed in range(2000))
    waves, (*moves, last) = next(game for game in games if game[0] == 5 and len(game[1]) < 35)
    board, rules = pocketbug("ox", mode="two-player", vm=True), Rules()
    for cell in [*moves, last]:
        board.wait(3000)
        assert board.state["board"] == rows(rules)
        board.notes.clear()
        board.pen(20 + 17 * (cell % 8), 30 + 17 * (cell // 8))
        rules.play(cell)
    board.play("wait 700\ntap START")
    paused = board.state
    board.play("wait 2000\ntap START")
    assert paused["busy"] and paused["board"] == board.state["board"] != rows(rules)
    empty = rules.board.index(0)
    board.pen(20 + 17 * (empty % 8), 30 + 17 * (empty // 8))
    board.wait(600 * waves - 734)
    assert not board.state["busy"] and board.state["board"] == rows(rules)
    assert list(board.state["scores"][side] for side in "OX") == rules.scores[1:]
    assert "Chain 5" in board.text and {"G5", "A5", "B5", "C#6", "D#6"} <= set(board.notes)


def test_on_equal_scores_the_side_that_got_there_first_wins():
    for first, second, winner in (("OO", "XX", O), ("XX", "OO", X)):
        rules = position(first, "", "", second)
        rules.turn = winner
        rules.play(2)
        rules.play(26)
        rules.count = 64
        assert (rules.scores, rules.winner()) == ([0, 1, 1], winner)


@pytest.mark.parametrize(("stronger", "weaker", "needed"), tournament.PAIRINGS)
@pytest.mark.sampled(1)
def test_a_short_tournament(stronger, weaker, needed):
    share, longest = tournament.match(stronger, weaker, 20)  # `make tournament` plays 200.
    assert share >= needed and longest < 175


def test_the_computer_can_go_first_answers_in_time_and_the_result_is_recorded(pocketbug):
    board = pocketbug(vm=True)
    open_game(board, "OX Evolution")
    choose(board, "Options")
    board.press("A", "B")
    choose(board, "Hard")
    board.play("tap A\nwait 2980")
    assert "".join(board.state["board"]).replace(".", "") == "O"
    play_ox(board, "X", "random")
    assert board.state["result"] == "O" and "You lose" in board.text
    assert saved(board)["ox/tally/hard/Lost"] == b"1"


def test_the_help_shows_guards_appearing(pocketbug):
    board = pocketbug(board="pybadge")
    open_game(board, "OX Evolution")
    choose(board, "How to play")
    red = (238, 72, 74)
    assert not any(
        abs(r - red[0]) + abs(g - red[1]) < 12 for _, (r, g, _) in board.picture().getcolors()
    )
    board.wait(2200)
    assert any(
        abs(r - red[0]) + abs(g - red[1]) < 12 for _, (r, g, _) in board.picture().getcolors()
    )


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.permutations(range(64)))
def test_every_move_can_be_undone_exactly(order):
    def standing():
        return rows(rules), list(rules.scores), rules.turn, rules.first_there, rules.count

    rules, history = Match(), []
    for cell in order:
        before = standing()
        if rules.play(cell) != TAKEN:
            history.append(before)
    while history:
        rules.undo()
        assert standing() == history.pop()


def cell_picture(board, column, row):
    x, y = 12 + 17 * column, 23 + 17 * row
    return board.picture().crop((x, y, x + 17, y + 17))


def test_the_guards_of_a_whole_chain_are_shown_before_the_move(pocketbug):
    def marked():
        cells = [(column, row) for column in range(8) for row in range(5)]
        return {
            (column, row)
            for column, row in cells
            if board.state["board"][row][column] == "." and [column, row] != board.state["cursor"]
            if cell_picture(board, column, row) != cell_picture(board, 2, 4)
        }

    board = pocketbug("ox", mode="learn")
    learn(board, 2)
    steer(board, [3, 1])
    assert marked() == {(0, 1), (4, 1), (7, 1), (7, 0), (7, 4)}
    assert board.state["scores"] == {"O": 0, "X": 0}
    board.press("DOWN")
    assert marked() == set()


def test_a_wrong_answer_is_tried_again_and_three_right_ones_end_the_lessons(pocketbug):
    board = pocketbug("ox", mode="learn", board="pybadge")
    learn(board, 1)
    steer(board, [4, 2])
    board.play("tap A\nwait 1500")
    assert "Your guard gave X" in board.text
    board.press("A")
    assert "Step 2 of 3" in board.text and board.state["board"][2] == "..OO..XX"
    learn(board, 3, first=1)
    assert board.screen == "over" and "Well done!" in board.text


@pytest.mark.parametrize("thought_ms", [100, 3000])
def test_undo_takes_back_the_computers_answer_too(pocketbug, thought_ms):
    board = pocketbug("ox", mode="easy")
    start = board.state
    board.play(f"tap A\ntap LEFT\nwait {thought_ms}\ntap B\nwait 1000")
    assert board.state == start


def test_the_computers_move_is_framed_and_a_game_with_an_undo_is_not_tallied(pocketbug):
    board = pocketbug("ox", mode="easy", vm=True)
    board.play("tap A\ntap B\ntap A\nwait 1000")
    row, column = divmod("".join(board.state["board"]).index("X"), 8)
    red, green, _ = cell_picture(board, column, row).getpixel((8, 0))
    assert green > 200 > red
    play_ox(board, "O", "random")
    assert "not counted" in board.text
    assert not [key for key in saved(board) if "tally" in key]


def test_a_friend_undoes_one_move_at_a_time_even_during_a_chain(pocketbug):
    board = pocketbug("ox", mode="two-player")
    for column, row in ((1, 0), (1, 5), (2, 0), (2, 5)):
        board.play(f"pen {20 + 17 * column} {30 + 17 * row}")
    before = board.state
    board.play("pen 71 30\nwait 350\npen 75 14\nwait 1000")
    assert board.state == before | {"cursor": [3, 0]}


def test_the_lessons_are_offered_until_they_are_done_and_lead_on_to_easy(pocketbug):
    board = pocketbug(board="pybadge")
    open_game(board, "OX Evolution")
    board.press("A")
    learn(board, 3)
    board.wait(600)
    assert "Ⓐ play Easy" in board.text and "go on" not in board.text
    board.press("A")
    assert board.screen == "play" and "Bot" in board.text
    board.press("START", "UP", "A", "B", "A")
    assert "▶ Easy" in board.text
