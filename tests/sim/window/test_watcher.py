import pytest

from pocketbug.start import Start
from pocketbug.window.watcher import Watcher
from tests.support.helpers import make_game


@pytest.mark.parametrize(
    ("name", "restarts"),
    [("hero.PNG", True), ("map.json", True), ("map.csv", True), ("rules.py", True)]
    + [("pocketbug-1.png", False), ("demo.txt", False), ("notes.md", False)],
)
def test_art_and_maps_restart_the_game_and_our_own_files_do_not(tmp_path, name, restarts):
    game = make_game(tmp_path, "pass")
    watcher = Watcher(Start(game), game / "demo.txt")
    (game / name).touch()
    assert (watcher.has_news(), watcher.has_news()) == (restarts, False)
