import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from console.engine.rng import Random
from games.snake import rules as r
from games.snake.levels import FORMAT
from games.snake.rules import APPLE, GOLD
from games.snake.surface import AREA, DOWN, EDGES, LEFT, RIGHT, UP, Surface, has_cell
from games.snake.twists import TwistedRules
from pocketbug.bench.scripts import RECORDINGS
from pocketbug.errors import UserError
from pocketbug.formats import level_files
from tests import players
from tests.players import shipped
from tests.support.helpers import grid, saved, write_level


def snake(cells, edges="torus", goal=0, fill=".", seed=0, back=None, **keys):
    text = grid(20, cells, fill) + (grid(20, back or {}, fill) if edges == "two-sided" else "")
    keys = FORMAT.new().keys | keys | {"edges": edges}
    return TwistedRules(text.replace("\n", "").encode(), keys, goal, Random(seed))


def cells_with(rules, content):
    return [cell for cell, found in enumerate(rules.cells) if found == content]


@pytest.mark.parametrize(
    ("edges", "cell", "heading", "expected"),
    [
        ("torus", 79, RIGHT, 60),
        ("torus", 3, UP, 383),
        ("walls", 79, RIGHT, -1),
        ("walls", 383, DOWN, -1),
        ("klein", 19, RIGHT, 380),
        ("klein", 60, LEFT, 339),
        ("klein", 3, UP, 383),
        ("two-sided", 19, RIGHT, 780),
        ("two-sided", 780, LEFT, 19),
        ("two-sided", 403, UP, 783),
    ],
)
def test_edges(edges, cell, heading, expected):
    assert Surface(edges).ahead(cell, heading) == expected


def test_a_fast_u_turn_takes_two_steps_and_a_reversal_is_ignored():
    rules = snake({(5, 5): "321"})
    turns = [rules.turn(heading) for heading in (LEFT, RIGHT, UP, LEFT, DOWN)]
    assert turns == [r.IGNORED, r.IGNORED, r.TURNED, r.TURNED, r.IGNORED]
    rules.step()
    rules.step()
    assert list(rules.body()) == [86, 87, 107]


def test_the_cell_that_the_tail_is_leaving_is_safe_and_the_body_is_not():
    for length, expected in ((4, r.MOVED), (5, r.CRASHED)):
        rules = snake({(5, 5): "321"})
        rules.cells[:] = rules.cells.replace(b"*", b".")
        for _ in range(length - 3):
            rules.cells[rules.head + 1] = APPLE
            rules.step()
        rules.cells[:] = rules.cells.replace(b"*", b".")
        for heading in (UP, LEFT, DOWN):
            rules.turn(heading)
            outcome = rules.step()
        assert outcome == expected


def test_filling_the_field_is_a_win():
    rules = snake({(0, 5): "321" + "." * 17, (3, 9): "..."}, fill="#")
    outcomes = [rules.step() for _ in range(200) if rules.length < 20]
    assert outcomes[-1] == r.WON and r.CRASHED not in outcomes


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from(EDGES), st.integers(0, 9999), st.lists(st.integers(0, 3), max_size=80))
def test_the_snake_stays_whole_and_food_lies_in_reach(edges, seed, turns):
    walls = [divmod(cell, 20) for cell in random.Random(seed).sample(range(400), 160)]
    walls = [place for place in walls if place[1] != 5]
    portals = dict(zip(walls, "PPQQ"[: seed % 3 * 2], strict=False))
    rules = snake(dict.fromkeys(walls, "#") | portals | {(17, 5): "321"}, edges, bonus="9")
    reach, front = {rules.head}, [rules.head]
    while front:
        cell = front.pop()
        for beyond in (rules.surface.ahead(cell, heading) for heading in range(4)):
            if beyond >= 0 and beyond not in reach and rules.cells[beyond] != r.WALL:
                reach.add(beyond)
                front.append(beyond)
    rows = rules.surface.reachable(rules.plan, rules.head)
    assert reach == {cell for cell in range(len(rules.cells)) if has_cell(rows, cell)}
    for heading in turns:
        rules.turn(heading)
        if rules.step() in (r.CRASHED, r.WON):
            rules.reset()
        body = list(rules.body())
        assert sorted(body) == [cell for cell, value in enumerate(rules.cells) if value >= r.SNAKE]
        assert body[-1] == rules.tail
        assert {cell for cell, value in enumerate(rules.cells) if value == APPLE} <= reach


def test_a_portal_leads_beyond_its_twin_and_the_body_follows():
    rules = snake({(2, 5): "321P", (10, 9): "PQ", (3, 15): "Q"}, "walls")
    rules.cells[:] = rules.cells.replace(b"*", b".")
    assert [rules.step(), rules.step()] == [r.MOVED] * 2
    assert list(rules.body()) == [305, 304, 104]


def test_doors_kill_until_the_last_key_and_shut_again_after_a_crash():
    rules = snake({(2, 5): "321KD", (0, 0): "KB"})
    assert [rules.step(), rules.step()] == [r.TOOK_KEY, r.CRASHED]
    rules = snake({(2, 5): "321KKD", (0, 0): "B"})
    assert [rules.step() for _ in range(3)] == [r.TOOK_KEY, r.UNLOCKED, r.MOVED]
    rules.reset()
    assert (rules.keys_left, cells_with(rules, r.DOOR)) == (2, [107])


def test_apples_grow_only_in_soil_and_come_back_as_the_tail_leaves_it():
    rules = snake({(2, 5): "321B"})
    assert cells_with(rules, APPLE) == [105]
    assert rules.step() == r.ATE and not cells_with(rules, APPLE)
    for _ in range(4):
        rules.step()
    assert cells_with(rules, APPLE) == [105]


def test_apples_swap_sides_after_the_last_one():
    soil = {(0, 14): "BBB"}
    rules = snake({(17, 5): "321"} | soil, "two-sided", back=soil, food="turns")
    assert cells_with(rules, APPLE) == [AREA + 280, AREA + 281, AREA + 282]
    assert [rules.step() for _ in range(3)] == [r.ATE] * 3
    assert cells_with(rules, APPLE) == [280, 281, 282]


@pytest.mark.parametrize("is_caught", [True, False])
def test_gold_comes_after_four_apples_for_a_while_and_adds_no_length(is_caught):
    rules = snake({(2, 5): "321"}, bonus="3")
    for _ in range(4):
        assert not cells_with(rules, GOLD)
        rules.cells[rules.head + 1] = APPLE
        rules.step()
    rules.cells[:] = rules.cells.replace(b"*", b".")
    (gold,) = cells_with(rules, GOLD)
    rules.cells[gold] = ord(".")
    rules.gold = rules.head + (3 if is_caught else 4)
    rules.cells[rules.gold] = GOLD
    outcomes = [rules.step() for _ in range(4)]
    assert outcomes == [r.MOVED, r.MOVED, r.TOOK_GOLD if is_caught else r.MOVED, r.MOVED]
    assert (rules.length, cells_with(rules, GOLD)) == (7, [])


@pytest.mark.parametrize(
    ("row", "keys", "cause"),
    [
        ("P", {}, r"portal \(P\) needs exactly one twin"),
        ("QQQ", {}, r"portal \(Q\) needs exactly one twin"),
        ("D", {}, "a door .* but no key"),
        ("KD", {}, "key .* out of reach"),
        ("B#", {}, "no soil .* in reach"),
        (".", {"food": "back"}, "needs edges: two-sided"),
    ],
)
def test_a_level_that_could_not_be_won_is_refused(tmp_path, row, keys, cause):
    cells = {(0, 0): row, (0, 1): "#", (5, 5): "321"}
    with pytest.raises(UserError, match=cause):
        level_files.read(write_level(tmp_path, "snake", cells, edges="walls", **keys))


def test_apples_for_a_face_with_no_soil_are_refused(tmp_path):
    path = write_level(tmp_path, "snake", {(5, 5): "321B"}, edges="two-sided", food="turns")
    path.write_text(path.read_text() + grid(20, {}))
    with pytest.raises(UserError, match="no apple can grow in reach on the back"):
        level_files.read(path)


def test_a_turn_just_after_the_last_apple_does_not_start_the_next_level(pocketbug):
    board = pocketbug("snake")
    players.play_snake(board, lambda state: state["level"] == 2)
    board.play("tap UP\nwait 700")
    assert board.state["steps"] == 0 and "Grow to 15" in board.text
    board.play("tap UP\nwait 100")
    assert board.state["steps"] == 1


@pytest.mark.parametrize(("mode", "kept"), [("levels", 0), ("endless", 10)])
def test_a_lost_life_takes_its_points_back_in_the_levels(pocketbug, tmp_path, mode, kept):
    board = pocketbug(level=write_level(tmp_path, "snake", {(2, 5): "321B.#"}), mode=mode)
    board.play("tap A\nwait 150")
    assert board.state["score"] == 10
    board.wait(200)
    assert (board.state["lives"], board.state["score"]) == (4, kept)


def test_the_pen_starts_a_life_and_turns_the_snake_towards_itself(pocketbug):
    board = pocketbug("snake")
    board.play("pen 80 80\nwait 100\npen 50 20\nwait 100\npen 15 80\nwait 100")
    assert board.state["body"][:3] == [[4, 9], [5, 9], [5, 10]]


def test_it_waits_for_a_press_then_steps_every_100_ms(pocketbug):
    board = pocketbug("snake")
    board.play("tap B\nwait 1000")
    state = board.state
    assert (state["steps"], state["lives"], len(state["body"]), len(state["food"])) == (0, 5, 3, 3)
    board.play("tap DOWN\nwait 290")
    assert (board.state["steps"], board.state["body"][0]) == (3, [4, 13])


@pytest.mark.parametrize("board", ["palm", "pybadge"])
def test_a_level_is_won_and_a_game_is_lost(pocketbug, board):
    virtual = pocketbug("snake", board=board)
    virtual.play("tap UP\nwait 1500")
    assert virtual.state["lives"] == 4 and virtual.notes[-4:] == ["F4", "C#4", "A3", "F3"]
    assert [light != (0, 0, 0) for light in virtual.lights] == [True] * 4 + [False]
    assert max(max(virtual.lights)) < 10
    players.play_snake(virtual, lambda state: state["level"] == 2)
    state = virtual.state
    assert (state["lives"], len(state["body"]), state["steps"]) == (5, 3, 0) and state[
        "score"
    ] >= 120
    virtual.play("wait 600\n" + "tap UP\nwait 1500\n" * 5)
    assert (virtual.screen, virtual.state["lives"]) == ("over", 0)
    assert virtual.state["score"] == 120
    assert set(saved(virtual)) == {"snake/progress", "snake/scores/levels"}


def test_a_late_turn_does_not_start_the_next_life(pocketbug):
    board = pocketbug("snake")
    board.play("tap UP\nwait 550\ntap LEFT\ntap DOWN\nwait 1000")
    assert (board.state["lives"], board.state["steps"]) == (4, 0)


def test_the_last_level_ends_with_a_win_screen(pocketbug):
    board = pocketbug("snake", level=shipped("snake", 24).name, seed=3, vm=True)
    recording = (RECORDINGS / "snake-vault.txt").read_text()
    board.play(recording.partition("seed 3\n")[2])
    assert "You win!" in board.text and board.state["keys_left"] == 0


def test_endless_has_no_goal_and_speeds_up(pocketbug):
    board = pocketbug("snake", mode="endless", vm=True)
    players.play_snake(board, lambda state: len(state["body"]) == 28, 1)
    before = board.state["steps"]
    board.wait(84)
    assert (board.state["level"], board.state["steps"] - before) == (1, 1)


def test_pieces_match_their_neighbours_across_a_mirrored_edge(pocketbug, tmp_path):
    def cell_picture(board, column, row):
        return board.picture().crop((10 + 7 * column, 16 + 7 * row, 17 + 7 * column, 23 + 7 * row))

    across = pocketbug(level=write_level(tmp_path, "snake", {(17, 3): "321"}, edges="klein"))
    across.play("tap A\nwait 100\ntap UP\nwait 100")
    inside = pocketbug(level=write_level(tmp_path, "snake", {(7, 3): "321"}))
    inside.play("tap A\nwait 100\ntap UP\nwait 100")
    assert across.state["body"] == [[0, 15], [0, 16], [19, 3]]
    pictures = [
        [cell_picture(b, *cell).tobytes() for cell in b.state["body"]] for b in (across, inside)
    ]
    assert pictures[0] == pictures[1] and len(set(pictures[0])) == 3


def test_the_final_score_is_what_the_screen_showed(pocketbug, tmp_path):
    board = pocketbug(level=write_level(tmp_path, "snake", {(2, 5): "321B.#"}, name="Mine"))
    assert "Level" not in board.text
    board.play("tap A\nwait 1000\n" * 5)
    assert board.screen == "over" and "10 points\nMine" in board.text


def test_a_restart_keeps_the_points_that_were_carried_in(pocketbug):
    board = pocketbug("snake")
    players.play_snake(board, lambda state: state["level"] == 2)
    carried = board.state["score"]
    board.press("START", "DOWN", "A")
    assert (board.state["level"], board.state["score"]) == (2, carried) and carried >= 120
    board.press("START", "UP", "A")
    assert board.screen == "launcher" and f"★ 1 Best {carried} by AAA" in board.text


@pytest.mark.parametrize(("board_name", "cell"), [("pybadge", 36), ("palm", 49)])
def test_a_step_sends_four_cells_however_a_short_snake_is_bent(pocketbug, board_name, cell):
    board = pocketbug("snake", mode="endless", board=board_name, seed=3)
    board.press("A")
    sent = []
    for step in range(24):
        if step % 3 == 0:
            board.tap(("UP", "RIGHT", "DOWN", "RIGHT")[step // 3 % 4])
        before, steps = board.machine.pixels, board.state["steps"]
        while board.state["steps"] == steps:
            board.frame()
        board.frame()
        sent.append((board.machine.pixels - before) / cell)
    assert len(board.state["body"]) == 3
    assert set(sent[1::3] + sent[2::3]) == {4}
    assert max(sent[::3]) <= 6  # A turn also moves the arrow at the border.
