import pytest

from console.engine.rng import Random
from games.snake import rules as snake
from games.snake.surface import AREA, has_cell
from games.snake.twists import TwistedRules
from pocketbug import firmware
from pocketbug.formats import level_files
from tests.players.snake import finish_level

PATHS = sorted((firmware.LEVELS / "snake").glob("*.txt"))
LEVELS = [level_files.read(path) for path in PATHS]
NEW_IDEAS = LEVELS[12:]


def each(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.keys["name"])


def start(level):
    return TwistedRules(level.cells, level.keys, int(level.keys["goal"]), Random(0))


def test_the_series_is_complete_named_and_clean():
    assert [int(path.name[:2]) for path in PATHS] == list(range(1, 25))
    assert len({level.keys["name"] for level in LEVELS if 0 < len(level.keys["name"]) <= 18}) == 24
    assert list(map(level_files.clean_text, LEVELS)) == [path.read_text() for path in PATHS]
    surfaces = [level.keys["edges"] for level in LEVELS]
    assert list(dict.fromkeys(surfaces)) == ["torus", "walls", "klein", "two-sided"]


@each(LEVELS)
def test_all_food_is_in_reach_and_the_start_is_fair(level):
    rules = start(level)
    reach = rules.surface.reachable(rules.plan, rules.head)
    for cell in level.find(".") + level.find("B") + level.find("K"):
        exits = [rules.surface.ahead(cell, heading) for heading in range(4)]
        assert has_cell(reach, cell)
        assert sum(way >= 0 and level.cells[way] != snake.WALL for way in exits) >= 2, "a dead end"
    assert snake.CRASHED not in [rules.step() for _ in range(8)]


@each(LEVELS)
@pytest.mark.sampled(6)
def test_a_program_finishes_it_in_one_life(level):
    assert finish_level(level, seed=1)[0] == snake.WON


@each([level for level in NEW_IDEAS if level.keys["edges"] == "two-sided"])
def test_a_two_sided_level_has_no_apple_on_the_first_face_until_the_other_is_eaten(level):
    rules = start(level)
    assert rules.head < AREA and level.keys["food"] in ("back", "turns")
    assert (rules.cells[:AREA].count(b"*"), rules.cells[AREA:].count(b"*")) == (0, 3)


@each([level for level in NEW_IDEAS if level.find("D")])
def test_the_first_apples_lie_behind_the_doors(level):
    rules = start(level)
    reach = rules.surface.reachable(rules.plan, rules.head, b"#PQD")
    face = next(cell for cell, found in enumerate(rules.cells) if found == ord("*")) // AREA
    soil = [cell for cell in level.find("B") if cell // AREA == face]
    assert soil and not any(has_cell(reach, cell) for cell in soil)
