import pytest

from pocketbug.boards import BOARDS
from pocketbug.pytest_plugin import require_micropython
from tests.tools.soak import soak


@pytest.mark.parametrize("board", BOARDS)
def test_random_presses_on_micropython(board):
    require_micropython()
    met = soak(board, vm=True, frames=18_000, seed=len(board))
    assert {game for game, screen in met if screen == "play"} - {"nametag"} == {
        "bugs",
        "ox",
        "snake",
        "starfall",
    }
    assert {"paused", "over", "editor"} <= {screen for _, screen in met}


def test_random_presses_on_the_desktop():
    met = soak("palm", vm=False, frames=1600)
    assert {game for game, screen in met if screen == "play"} - {"nametag"} == {
        "bugs",
        "ox",
        "snake",
        "starfall",
    }
