"""A short soak. `make soak` runs a long one on every board."""

import itertools
import json

import pytest

from pocketbug.pytest_plugin import require_micropython
from tests.tools.soak import soak

GAMES = {"bugs", "ox", "snake", "starfall"}


def test_random_presses_on_micropython():
    require_micropython()
    met = soak("palm", vm=True, frames=2400)
    assert {game for game, screen in met if screen == "play"} >= GAMES
    assert "paused" in {screen for _, screen in met}


def test_random_presses_on_the_desktop():
    met = soak("pybadge", vm=False, frames=800)
    assert {game for game, screen in met if screen == "play"} >= GAMES


def test_a_leak_is_found():
    require_micropython()
    sizes = itertools.count(500, 500)

    def leak(board):
        """BaseGame belongs to the core, and so outlives the game."""
        if board.screen == "play":
            board.machine.ask(
                json.dumps(["set", "__class__.__bases__.0.view", ["x" * next(sizes)]])
            )

    with pytest.raises(AssertionError, match="the heap grows"):
        soak("pybadge", vm=True, frames=8, in_game=leak)
