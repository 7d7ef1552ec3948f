import re
from itertools import pairwise
from unittest.mock import MagicMock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from console.engine.rng import Random
from console.scores.tables import table_key
from games.starfall import well as w
from games.starfall.clearing import Clearing
from games.starfall.rules import Rules
from games.starfall.scoring import MINI_SPIN, NO_SPIN, T_SPIN, Scoring
from games.starfall.well import KINDS
from tests.players.starfall import play_starfall
from tests.support.helpers import COUNTDOWN_MS, choose, end_starfall, open_game, saved

# The Super Rotation System as published: x to the right, y upwards.
COMMON = {
    "0R": [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    "R0": [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    "R2": [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    "2R": [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    "2L": [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    "L2": [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    "L0": [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
    "0L": [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
}
LONG = {
    "0R": [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    "R0": [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    "R2": [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    "2R": [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    "2L": [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    "L2": [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    "L0": [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
    "0L": [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
}
I, O, T = range(3)  # noqa: E741


def well(*rows, modern=True):
    rules = Rules(modern, Random(0))
    for row, text in enumerate(rows, rules.height - len(rows)):
        for column, char in enumerate(text):
            if char == "#":
                rules.fill(column, row, O)
    return rules


def cells(rules):
    return {(rules.column_of(part), rules.row_of(part)) for part in range(4)}


def stack(rules):
    return ["".join(".#"[cell > 0] for cell in row) for row in rules.rows if any(row)]


@pytest.mark.parametrize(("most", "fallen"), [(1, 1), (3, 3), (4, 4), (10, 4)])
def test_a_fall_of_several_rows_stops_on_a_ledge(most, fallen):
    rules = well("....##....", *["." * 10] * 9)
    rules.place(O, 0, 3, 4)
    assert rules.fall(True, most) == w.MOVED
    assert (rules.row, rules.scoring.points) == (4 + fallen, fallen)
    assert rules.fall(True, most) == (w.STACK if fallen == 4 else w.MOVED)


@pytest.mark.parametrize("name", "ITSZJL")
def test_every_kick_of_every_rotation(name):
    for states, kicks in (LONG if name == "I" else COMMON).items():
        before, after = ("0R2L".index(state) for state in states)
        for winner in range(6):
            rules, tried = well(), []
            rules.place(KINDS.index(name), before, 3, 8)

            def place(kind, rotation, column, row, tried=tried, winner=winner):
                tried.append((rotation, column - 3, 8 - row))
                return w.MOVED if len(tried) > winner else w.STACK

            rules.place = place
            outcome = rules.rotate(1 if (after - before) % 4 == 1 else -1)
            assert tried == [(after, *kick) for kick in kicks[: winner + 1]]
            assert outcome == (w.MOVED if winner < 5 else w.CANNOT_ROTATE)


@pytest.mark.parametrize("name", KINDS)
def test_each_rotation_is_the_last_one_turned_in_its_box(name):
    rules, last = well(), 3 if name == "I" else 2
    for rotation in range(4):
        rules.place(KINDS.index(name), rotation, 0, 0)
        before = cells(rules)
        rules.place(KINDS.index(name), (rotation + 1) % 4, 0, 0)
        assert cells(rules) == (before if name == "O" else {(last - y, x) for x, y in before})


def test_a_t_spin_triple():
    rules = well("##........", "#.........", "#.########", "#..#######", "#.########")
    assert rules.place(T, 0, 1, 15) == w.MOVED
    assert (rules.rotate(1), rules.lock()) == (w.MOVED, w.LOCKED)
    assert (rules.cleared, rules.spin, rules.scoring.points) == (3, T_SPIN, 1600)


def test_a_mini_t_spin_and_a_drop_that_is_no_spin():
    for rotates, expected in ((True, MINI_SPIN), (False, NO_SPIN)):
        rules = well(".#########")
        rules.place(T, *((0, 0, 17) if rotates else (1, -1, 10)))
        assert not rotates or rules.rotate(1) == w.MOVED
        rules.hard_drop()
        assert (rules.cleared, rules.spin) == (1, expected)


def test_scores_for_back_to_back_and_combos():
    scoring, gains = Scoring(True, 2), []
    for lines, spin in ((4, 0), (2, T_SPIN), (1, 0), (0, 0), (0, T_SPIN), (4, 0), (0, 0), (3, 0)):
        before = scoring.points
        scoring.count(lines, spin)
        gains.append(scoring.points - before)
    assert gains == [1600, 2 * (1800 + 50), 2 * (100 + 100), 0, 800, 1600, 0, 3 * 500]


def test_speeds():
    assert [Scoring(True, level).fall_ms for level in range(1, 16)] == [
        round(1000 * (0.8 - 0.007 * n) ** n) for n in range(15)
    ]
    classic, speeds = Scoring(False, 5), []
    for _ in range(25):
        speeds.append(classic.fall_ms)
        classic.count(5, 0)
        classic.count(5, 0)
    assert (
        speeds[:4] == [1000, 800, 640, 512] and speeds[21:] == [10] * 4 and classic.points == 2500
    )


def test_every_bag_holds_each_piece_once_and_in_any_place():
    rules, dealt = well(), []
    for _ in range(7 * 700):
        rules.spawn_next()
        dealt.append(rules.kind)
    assert all(sorted(dealt[at : at + 7]) == list(range(7)) for at in range(0, len(dealt), 7))
    assert all(65 < dealt[place::7].count(kind) < 135 for place in range(7) for kind in range(7))


def test_the_lock_delay_is_reset_at_most_15_times():
    rules = well()
    rules.spawn(T)
    while rules.fall() == w.MOVED:
        pass
    for move in range(15):
        assert not rules.rest(400)
        rules.shift(1 - 2 * (move % 2))
    assert not rules.rest(400)
    rules.shift(1)
    assert rules.rest(100)


def test_rows_that_are_not_adjacent_clear():
    rules = well("#########.", "#.#######.", "#########.", "##.######.")
    rules.place(I, 1, 7, 0)
    rules.hard_drop()
    assert (rules.cleared_rows[: rules.cleared], stack(rules)) == (
        [16, 18],
        ["#.########", "##.#######"],
    )


def test_named_outcomes_and_bad_data_that_changes_nothing():
    rules = well("....#.....")
    assert [rules.place(O, 0, *at) for at in ((-2, 0), (8, 0), (0, 19), (3, 18))] == [
        w.LEFT_WALL,
        w.RIGHT_WALL,
        w.FLOOR,
        w.STACK,
    ]
    rules.spawn(T)
    before = cells(rules), stack(rules)
    bad = [rules.spawn(7), rules.spawn(-1), rules.place(T, 4, 3, 3), rules.place(T, 0, 1.5, 3)]
    bad += [rules.fill(10, 0, T), rules.fill(0, 0, 9), rules.shift(2), rules.rotate(0)]
    assert bad == [w.BAD_DATA] * 8 and (cells(rules), stack(rules)) == before


def test_hold_works_once_a_piece():
    rules = well()
    rules.spawn(T)
    assert (rules.hold(), rules.held, rules.hold()) == (w.MOVED, T, w.CANNOT_HOLD)
    rules.hard_drop()
    rules.spawn(I)
    assert (rules.hold(), rules.kind, rules.held) == (w.MOVED, T, I)


def test_block_out_and_lock_out():
    rules = well(*["....#....."] * 20)
    assert (rules.spawn(T), rules.lock(), rules.spawn(T)) == (w.MOVED, w.TOPPED_OUT, w.NO_ROOM)


def test_classic_enters_in_row_0_has_no_kicks_and_ends_at_the_top_middle():
    for kind in range(7):
        rules = well(modern=False)
        rules.spawn(kind)
        assert max(y for _, y in cells(rules)) == 0 and {x for x, _ in cells(rules)} <= {5, 6, 7, 8}
    assert rules.hold() == w.CANNOT_HOLD
    rules.place(I, 1, -2, 5)
    assert rules.rotate(1) == w.CANNOT_ROTATE
    for column, row, outcome in (
        (3, 0, w.LOCKED),
        (4, 0, w.TOPPED_OUT),
        (6, 0, w.TOPPED_OUT),
        (0, -1, w.TOPPED_OUT),
    ):
        rules = well(modern=False)
        rules.place(O, 0, column, row)
        assert rules.lock() == outcome


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.booleans(), st.integers(0, 999), st.lists(st.integers(0, 6), min_size=100, max_size=400))
def test_no_cell_is_ever_lost_or_overlapped(modern, seed, moves):
    rules, locked = Rules(modern, Random(seed)), 0
    rules.spawn_next()
    actions = [lambda: rules.shift(-1), lambda: rules.shift(1), lambda: rules.rotate(1)]
    actions += [lambda: rules.rotate(-1), rules.fall, rules.hold, rules.hard_drop]
    for move in moves:
        outcome = actions[move]()
        locked += outcome in (w.LOCKED, w.TOPPED_OUT)
        assert "".join(stack(rules)).count("#") == 4 * locked - rules.width * rules.scoring.lines
        if outcome in (w.TOPPED_OUT, w.NO_ROOM) or (outcome == w.LOCKED and rules.spawn_next()):
            break
        assert all(rules.obstacle(*cell) == w.MOVED for cell in cells(rules))


def left(board):
    return min(x for x, _ in board.state["piece"]["cells"])


def test_play_time_leaves_out_pauses_and_the_result_shows_it(pocketbug):
    board = pocketbug("starfall")
    board.play("wait 1000\ntap START\nwait 5000")
    assert board.state["play_ms"] == 1000 and "Next" not in board.text
    board.wait(33)
    board.tap("START")
    board.wait(COUNTDOWN_MS + 60_017)
    assert board.state["play_ms"] == 61_000 and "1 : 01" in board.text
    end_starfall(board)
    assert f"{board.state['score']}\npoints\n0 lines, 1:01" in board.text


def test_gravity_lock_delay_and_auto_shift(pocketbug):
    board = pocketbug("starfall")
    board.hold("LEFT")
    board.wait(150)
    assert left(board) == 2
    board.wait(70)
    assert left(board) == 0
    board.hold("DOWN")
    board.wait(1300)
    assert board.state["well"][19] == "." * 10 and board.state["score"] == 19
    board.wait(250)
    assert board.state["well"][19] != "." * 10


def test_classic_falls_each_second_and_down_locks_a_landed_piece(pocketbug):
    board = pocketbug("starfall", mode="classic")
    board.wait(2000)
    assert max(y for _, y in board.state["piece"]["cells"]) == 2
    board.press(*["DOWN"] * 21)
    assert board.state["well"][23] == "." * 14
    board.press("DOWN")
    assert board.state["well"][23] != "." * 14 and len(board.state["next"]) == 1


def test_a_stick_drops_hard_only_when_pushed_straight_up(pocketbug):
    board = pocketbug("starfall", board="pygamer")
    board.play("hold LEFT\ntap UP\nrelease LEFT\nwait 50")
    assert board.state["score"] == 0
    board.press("UP")
    assert board.state["score"] == 38


def test_rows_slide_and_shifts_are_kept_meanwhile_but_a_drop_is_not(pocketbug):
    board = pocketbug("starfall")
    while not board.state["lines"]:
        play_starfall(board, 1)
    score, pictures = board.state["score"], set()
    board.tap("RIGHT", "RIGHT", "UP")
    while not board.state["piece"]:
        board.frame()
        pictures.add(board.picture().crop((45, 10, 115, 150)).tobytes())
    assert len(pictures) >= 8
    assert board.state["score"] == score and left(board) == 5 + (
        board.state["piece"]["kind"] == "O"
    )


@pytest.mark.parametrize("mode", ["modern", "classic"])
@pytest.mark.sampled(1)
def test_the_picture_of_the_well_matches_the_rules_after_many_clears(pocketbug, mode):
    board = pocketbug("starfall", mode=mode, seed=5, vm=True)
    play_starfall(board, 90, keep_rows=8)
    board.wait(1500)  # Until the words over the well have gone.
    state, picture = board.state, board.picture()
    x, y, size = (45, 10, 7) if mode == "modern" else (32, 8, 6)
    empty = picture.getpixel((x + 2, y + 5 * size + 2))
    shown = {
        (column, row)
        for row in range(5, len(state["well"]))
        for column in range(len(state["well"][0]))
        if picture.getpixel((x + size * column + 2, y + size * row + 2)) != empty
    }
    filled = {
        (c, r) for r, text in enumerate(state["well"]) for c, char in enumerate(text) if char != "."
    }
    assert state["lines"] >= 10 and shown == filled


def test_a_sprint_ends_at_40_lines_and_is_ranked_by_its_time(pocketbug):
    board = pocketbug("starfall", mode="sprint", vm=True)
    assert "To go" in board.text and "40" in board.text
    play_starfall(board, 130)
    state = board.state
    assert board.screen == "over" and 40 <= state["lines"] < 44 and state["hold"] is None
    ms = state["play_ms"]
    assert f"Finished!\n0:{ms // 1000:02}.{ms % 1000:03}" in board.text
    pieces = (10 * state["lines"] + sum(10 - row.count(".") for row in state["well"])) // 4
    pace = float(re.search(r"([\d.]+) pieces", board.text)[1])
    assert pace == pytest.approx(1000 * pieces / ms, abs=0.1)
    assert (
        saved(board)[table_key("starfall", "sprint", True)][3:] == ms.to_bytes(4, "little")
        and state["score"] != ms
    )


def test_a_high_stack_gets_a_warning_and_a_lost_sprint_no_rank(pocketbug):
    board = pocketbug("starfall", mode="sprint")
    while board.state["well"][4] == "." * 10:
        assert "Danger" not in board.text
        board.press("UP")
    assert "Danger" in board.text
    end_starfall(board)
    assert "Game over" in board.text and table_key("starfall", "sprint", True) not in saved(board)


def test_an_ultra_counts_down_and_ends_after_two_minutes_of_play(pocketbug):
    board = pocketbug("starfall", mode="ultra", vm=True)
    assert "2 : 00" in board.text
    board.play("tap UP\nhold LEFT\nwait 60000\ntap START\nwait 5000\ntap START")
    board.wait(COUNTDOWN_MS + 59_900)
    assert board.screen == "play" and "0 : 01" in board.text
    board.wait(200)
    assert (board.screen, board.state["play_ms"]) == ("over", 120_000)
    assert "Time is up!" in board.text and "starfall/scores/ultra" in saved(board)


def test_a_clear_is_named_with_its_points_for_a_moment(pocketbug):
    board = pocketbug("starfall")
    while not board.state["lines"]:
        play_starfall(board, 1)
    board.wait(200)
    assert board.state["lines"] == 1 and "One line" in board.text and "100 points" in board.text
    board.wait(1500)
    assert "One line" not in board.text and "100 points" not in board.text


def test_the_pen_moves_turns_drops_and_holds(pocketbug):
    board = pocketbug("starfall")
    board.play("drag 110 100\nwait 20\ndrag 47 100\nwait 20\nlift")
    assert left(board) == 0 and board.state["score"] == 0
    before = board.state["piece"]["cells"]
    board.play("pen 55 12")
    assert board.state["piece"]["cells"] != before
    board.play(f"pen {48 + 7 * left(board)} 140")
    assert board.state["well"][19] != "." * 10
    kind = board.state["piece"]["kind"]
    board.play("pen 20 24")
    assert board.state["hold"] == kind


@pytest.mark.parametrize("mode", ["modern", "classic"])
def test_the_controls_stand_in_the_well_until_the_first_piece_lands(pocketbug, mode):
    board = pocketbug("starfall", mode=mode, board="pybadge")
    assert all(words in board.text for words in ("←→ move", "ⒶⒷ turn", "↑ drop"))
    assert ("SELECT" in board.text) == (mode == "modern")
    board.press("UP")
    board.wait(200)
    assert "turn" not in board.text


def test_mashing_as_it_ends_neither_signs_the_score_nor_starts_again(pocketbug):
    board = pocketbug("starfall")
    end_starfall(board)
    board.play("tap A\nwait 200\n" * 20)
    assert "Your initials" in board.text
    board.play("wait 500\ntap UP\ntap B")
    assert "1 BAA" in board.text


def test_each_option_is_explained(pocketbug):
    board = pocketbug()
    open_game(board, "Starfall")
    choose(board, "Options")
    for words in ("Higher is faster", "How long you hold", "The time for each step"):
        assert words in board.text
        board.press("DOWN")


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("cleared", [[19], [17, 19], [5, 18, 19], [16, 17, 18, 19]])
@pytest.mark.parametrize("top", [0, 3, 5])
def test_a_tall_stack_slides_a_band_at_a_time_and_no_row_overtakes_another(size, cleared, top):
    rules = Rules(True, Random(0))
    rules.cleared, rules.cleared_rows[: len(cleared)] = len(cleared), cleared
    rules.stack_top = top + len(cleared)
    well = MagicMock()
    places = {row: row * size for row in range(top, 20) if row not in cleared}
    for _ in Clearing(rules, well, size).run(lambda: None):
        moved = [call.args for call in well.shift_row.mock_calls if call.args[0] in places]
        well.reset_mock()
        places |= {row: row * size + pixels for row, pixels in moved}
        assert len(moved) <= (10 if size == 5 else 7)
        assert all(below - above >= size for above, below in pairwise(places.values()))
    assert list(places.values()) == [row * size for row in range(top + len(cleared), 20)]
