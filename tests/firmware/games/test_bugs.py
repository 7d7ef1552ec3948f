import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bugs import rules as r
from games.bugs.rules import Rules
from tests import players
from tests.players import shipped
from tests.support.helpers import choose, grid, memory_with, open_game, own_levels, write_level


def field(cells, blocks=None):
    return Rules(grid(16, cells).replace("\n", "").encode(), blocks)


def march(rules):
    while rules.ending is None:
        rules.step()
    return rules.ending, rules.steps


def test_a_turn_takes_a_step():
    rules = field({(2, 0): "#"})
    assert [rules.step() for _ in range(3)] == [r.WALKED, r.TURNED, r.WALKED]
    assert (rules.bugs[0].cell, rules.bugs[0].heading) == (17, r.DOWN)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ({(0, 0): ">*H"}, (r.WON, 2)),
        ({(0, 0): ">.H*"}, (r.CRUMB_LEFT, 2)),
        ({(0, 0): ">.OH"}, (r.FELL, 2)),
        ({(0, 0): ">", (5, 5): "H"}, (r.REPEATS, 64)),
        ({(0, 0): "H>..<H"}, (r.WON, 4)),  # They pass through each other.
        ({(0, 0): ">H", (0, 1): ">....H"}, (r.WON, 5)),  # The first stays at home.
        ({(0, 0): ">H", (0, 1): ">O"}, (r.FELL, 1)),
    ],
)
def test_endings(cells, expected):
    assert march(field(cells, 0)) == expected


def test_blocks_go_on_empty_cells_while_they_last():
    rules = field({(0, 0): ">#*HO"}, 1)
    assert [rules.toggle(cell) for cell in range(5)] == [r.OCCUPIED] * 5
    assert [rules.toggle(cell) for cell in (5, 6, 5, 6)] == [
        r.PLACED,
        r.NONE_LEFT,
        r.REMOVED,
        r.PLACED,
    ]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.dictionaries(
        st.tuples(st.integers(0, 15), st.integers(0, 15)), st.sampled_from("###*HO>v<^")
    )
)
def test_every_march_ends_and_rewinds_to_the_same_march(cells):
    rules = field(cells | {(0, 0): ">"}, 0)
    before = bytes(rules.cells)
    first = march(rules)
    assert first[1] <= 4 * 256 and all(before[bug.cell] != r.WALL for bug in rules.bugs)
    rules.rewind()
    assert rules.cells == before and march(rules) == first


@pytest.mark.parametrize("board", ["palm", "pybadge"])
def test_the_bug_is_steered_with_blocks(pocketbug, board):
    virtual = pocketbug("bugs", board=board)
    virtual.tap(*["UP"] * 7, "A")
    virtual.wait(2000)
    assert virtual.state["blocks"] == [[7, 0]]
    assert virtual.state["bugs"] == [{"x": 60, "y": 30, "heading": 2}]


def test_a_press_acts_on_the_picture_that_the_player_saw(pocketbug):
    board = pocketbug("bugs")
    board.play("wait 184\npen 15 5")  # The frame in which the bug would have entered the cell.
    assert (board.state["blocks"], board.state["bugs"][0]["heading"]) == ([[1, 0]], 2)
    board.play("pen 5 5\npen 5 15\nwait 2000\ntap SELECT\ntap RIGHT\nwait 1000")
    assert (board.state["blocks"], board.state["cursor"]) == ([[1, 0], [0, 1]], [1, 1])
    assert board.state["steps"] == 20 and board.state["bugs"][0]["x"] == 0


def test_a_puzzle_is_lost_rewound_and_won_at_par(pocketbug):
    board = pocketbug()
    open_game(board, "Bug March")
    choose(board, "Puzzles")
    choose(board, "4")
    board.play("tap B\nwait 8000")
    assert (board.screen, board.state["result"]) == ("play", "lost") and "Fell in" in board.text
    board.press("A", "B")
    assert (board.state["steps"], board.state["result"], board.state["blocks"]) == (0, None, [])
    players.solve_puzzle(board, shipped("bugs", 4))
    board.wait(30_000)
    assert "★ The fewest blocks" in board.text and "G5 C6 E6" in " ".join(board.notes)
    board.press("A", "START")
    assert board.state["level"] == 5
    choose(board, "Quit")
    assert "4 Mind the pits ★\n▶ 5 " in board.text and "Locked" not in board.text


def test_a_stuck_player_gets_hints_and_can_skip_a_few(pocketbug):
    board = pocketbug("bugs", mode="puzzle")
    for _ in range(3):
        board.press("START")
        choose(board, "Skip")
    board.press("START")
    assert board.state["level"] == 4 and "Skip" not in board.text
    choose(board, "Hint")
    board.play("tap A\ntap B\nwait 30000")
    assert board.state["result"] == "won"


def test_a_field_with_no_row_of_wall_has_a_count_and_a_way_to_march_by_pen(pocketbug, tmp_path):
    board = pocketbug(level=write_level(tmp_path, "bugs", {(0, 15): ">..O.H"}, blocks=2))
    board.play("wait 1500\npen 75 75")
    assert board.text == "1 ■ Ⓑ march"
    board.play("pen 130 155\nwait 300")
    assert board.text == "1 ■ Ⓑ rewind" and board.state["steps"] == 1
    board.wait(5000)
    assert board.state["result"] == "lost" and "Fell in! Ⓑ rewind" in board.text
    board.play("pen 130 155\npen 130 145\nwait 50\npen 130 155")  # The tab gives way to the cursor.
    assert board.state["blocks"] == [[7, 7], [13, 14]] and board.state["cursor"] == [13, 15]


def test_three_presses_lead_to_the_first_puzzle(pocketbug):
    board = pocketbug()
    board.press("A", "A", "A")
    assert board.screen == "play" and "Turn right" in board.text and "★ for 1" in board.text


def test_free_play_says_what_to_do_until_it_is_done(pocketbug):
    board = pocketbug("bugs")
    board.wait(3000)
    assert board.text == "Ⓐ blocks a bug's way"
    board.press("A")
    assert board.text == ""


def test_the_cursor_shows_on_the_row_of_the_messages(pocketbug):
    board = pocketbug("bugs", mode="puzzle")
    board.wait(1500)
    cell = (70, 150, 80, 160)
    without = board.picture().crop(cell)
    board.press(*["DOWN"] * 8)
    assert board.state["cursor"] == [7, 15] and board.picture().crop(cell) != without


def test_the_pen_starts_and_rewinds_a_march(pocketbug):
    board = pocketbug("bugs", mode="puzzle")
    board.play("pen 115 155\nwait 1000")
    assert board.state["steps"] == 5
    board.play("pen 80 155\nwait 1000")
    assert board.state["steps"] == 0


def test_free_play_starts_on_the_empty_field_whatever_else_there_is(pocketbug, tmp_path):
    write_level(tmp_path, "bugs", {(3, 3): ">.H"}, file="a.txt", blocks=1)
    unfinished = own_levels("bugs", ["." * 256], "blocks: 3\n")
    board = pocketbug("bugs", levels=tmp_path, memory=memory_with(unfinished))
    assert (board.screen, board.state["bugs"]) == ("play", [{"x": 0, "y": 0, "heading": 1}])


def alone(cells, place):
    """How one of a level's bugs fares by itself."""
    ground = {at: char for at, char in cells.items() if char in "#HO" or at == place}
    rules = field(ground, 0)
    (bug,) = rules.bugs
    seen = set()
    while (bug.cell, bug.heading) not in seen:
        seen.add((bug.cell, bug.heading))
        bug.is_looping = False
        rules.ending = None
        if (outcome := rules.step()) in (r.WON, r.FELL):
            return outcome
    return r.REPEATS


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.dictionaries(
        st.tuples(st.integers(0, 5), st.integers(0, 5)), st.sampled_from("###H>v<^"), min_size=6
    )
)
def test_a_march_repeats_only_if_one_of_its_bugs_would_by_itself(cells):
    cells |= {(0, 0): ">"}
    fates = {alone(cells, place) for place, char in cells.items() if char in ">v<^"}
    assert march(field(cells, 0))[0] == (r.REPEATS if r.REPEATS in fates else r.WON)


def test_the_musics_two_voices_loop_together_after_25_seconds(pocketbug):
    board = pocketbug("bugs", mode="puzzle")
    board.wait(25_500)
    once = list(board.music)
    board.wait(25_600)
    assert board.music == once * 2 and set(once[:2]) == {"G3", "G4"} and len(once) > 100
