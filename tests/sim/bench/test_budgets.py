"""A sample of each budget for what ships. `make bench` plays all of it, on both layouts."""

from pathlib import Path

import pytest

from pocketbug import firmware
from pocketbug.bench import report, scripts, suite
from pocketbug.bench.figure import USUAL_BOARDS
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython

SAMPLES = ("bugs-busiest", "nametag-typing", "ox-learn", "snake-surfaces", "starfall-sprint")
# The bench reports these as broken, and performance.md says why. They must get no slower, in ms.
MISSES = {"tour": 222, "snake-surfaces": 268}


@pytest.fixture(autouse=True)
def micropython():
    require_micropython()


def assert_within_budget(figures, known_miss=None):
    broken = {figure.name: figure.value for figure in figures if figure.verdict != "ok"}
    if known_miss:  # Once it is within its budget, this fails, and its entry must go.
        assert broken.pop("Within a game (estimate)") <= known_miss
    assert broken == {}, report.table("", figures)


def test_the_tour():
    """The palm has more to draw and to hold."""
    figures = suite.tour_figures(firmware.game_ids(), "palm", briefly=True)
    assert_within_budget(figures, MISSES["tour"])
    assert "bugs" in figures[0].note  # It came to a result.


@pytest.mark.parametrize("board", USUAL_BOARDS)
def test_the_console_with_an_empty_game(board):
    assert_within_budget(suite.console_figures(board))


def test_a_campaign():
    figures = suite.campaign_figures("starfall", "pybadge")
    assert_within_budget(figures)
    assert figures[1].note == "in a campaign with 12 results"


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.sampled(2)
def test_play(name):
    source = script.read(scripts.RECORDINGS / f"{name}.txt")
    figures = suite.game_figures(name.partition("-")[0], "pybadge", [source])
    assert_within_budget(figures, MISSES.get(name))


def test_no_recording_and_no_game_is_left_out():
    played = {Path(s.name) for game in firmware.game_ids() for s in scripts.recordings(game)}
    assert played >= set(scripts.RECORDINGS.iterdir())
    assert {name.partition("-")[0] for name in SAMPLES} == set(firmware.game_ids())
