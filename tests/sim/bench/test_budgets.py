"""A sample of each budget for what ships. `make bench` plays all of it, on both layouts."""

from pathlib import Path

import pytest

from pocketbug import firmware
from pocketbug.bench import report, scripts, suite
from pocketbug.bench.figure import USUAL_BOARDS
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython

SAMPLES = ("bugs-busiest", "nametag-typing", "ox-learn", "snake-surfaces", "starfall-sprint")


@pytest.fixture(autouse=True)
def micropython():
    require_micropython()


def assert_within_budget(figures):
    assert [f.name for f in figures if f.verdict != "ok"] == [], report.table("", figures)


def test_the_tour():
    """The palm has more to draw and to hold. Its one known miss is in performance.md."""
    figures = suite.tour_figures(firmware.game_ids(), "palm", briefly=True)
    within_a_game = next(figure for figure in figures if figure.name.startswith("Within a game"))
    assert_within_budget([figure for figure in figures if figure is not within_a_game])
    assert within_a_game.value < 222, "it misses its budget already, and must get no slower"
    assert "bugs" in figures[0].note  # It came to a result.


@pytest.mark.parametrize("board", USUAL_BOARDS)
def test_the_console_with_an_empty_game(board):
    assert_within_budget(suite.console_figures(board))


def test_a_campaign():
    figures = suite.campaign_figures("starfall", "pybadge")
    assert_within_budget(figures)
    assert figures[1].note == "in a campaign with 12 results"


@pytest.mark.parametrize("name", SAMPLES)
def test_play(name):
    source = script.read(scripts.RECORDINGS / f"{name}.txt")
    assert_within_budget(suite.game_figures(name.partition("-")[0], "pybadge", [source]))


def test_no_recording_and_no_game_is_left_out():
    played = {Path(s.name) for game in firmware.game_ids() for s in scripts.recordings(game)}
    assert played >= set(scripts.RECORDINGS.iterdir())
    assert {name.partition("-")[0] for name in SAMPLES} == set(firmware.game_ids())
