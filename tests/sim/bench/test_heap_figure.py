"""The bench's figure for the heap: what it includes, what holds it, and what must fit."""

import json

import pytest
from PIL import Image

from pocketbug.bench import suite
from pocketbug.circuitpython.heap import PARTS
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from tests.support import grown
from tests.support.helpers import make_game

KB = 1024


@pytest.fixture(autouse=True)
def micropython():
    require_micropython()


def measured(game, presses="wait 50"):
    ((figure,),) = suite.measure_heap(str(game), ["pybadge"], script.parse(presses)).values()
    return figure


def test_each_thing_is_counted_under_its_own_part(tmp_path):
    body = """
        def setup(self):
            self.table = bytearray(9000)
            self.art = self.sheet("art.bmp", 8)
            self.stars = [self.add(Sprite(self.art)) for _ in range(40)]
            self.world = TileMap(self.art, ["#: 1"] + ["#" * 100] * 50)
        """
    talk = "".join(f"def say_{n}(): return '{f'Line {n}. ' * 20}'\n" for n in range(30))
    game = make_game(tmp_path, body, imports=talk + "from console.api import TileMap")
    art = Image.frombytes("P", (128, 64), bytes(range(256)) * 32)
    art.putpalette([level for level in range(256) for _ in "rgb"])
    art.save(game / "art.bmp")
    figure = measured(game)
    parts = figure.parts
    assert parts, figure.cause
    assert 9000 < parts["data"] < 11_000
    assert 128 * 64 < parts["pictures"] < 128 * 64 + 6 * KB  # A colour takes 16 bytes.
    assert 40 * 96 < parts["drawings"] < 40 * 200
    assert 100 * 50 < parts["maps"] < 100 * 50 + 10 * KB  # With the grids in view.
    assert len(talk) - 30 * 24 < parts["code"] < len(talk) + 4 * KB


def test_it_includes_the_result_at_the_fullest_moment_of_a_game_that_never_ends(tmp_path):
    body = """
        def on_press(self, button):
            self.room = bytearray(20_000 * (button == A))
        def draw(self):
            self.medal = bytearray(9000) if self.score else None
        """
    figure = measured(make_game(tmp_path, body), "wait 50\ntap A\nwait 50\ntap B\nwait 50")
    assert figure.cause.startswith("probe over") and figure.parts["data"] > 29_000


def test_a_game_that_is_too_large_gets_its_figure_and_its_cause(cli, tmp_path):
    game = make_game(tmp_path, "def setup(self):\n    self.cave = bytearray(80_000)")
    (game / "demo.txt").write_text("wait 50")
    outcome = cli("bench", game, "--heap", "--json", "--board", "pybadge")
    ((table,),) = [json.loads(outcome.out)["tables"]]
    heap = table["heap"]
    assert (outcome.status, heap["of"], tuple(heap["parts"])) == (1, 132, PARTS)
    assert 150 < heap["kb"] == pytest.approx(sum(heap["parts"].values()), abs=0.5)
    assert "the largest is self.cave, with 78.1 KB" in table["figures"][0]["cause"]


def test_a_crash_leaves_no_figure(tmp_path):
    figure = measured(make_game(tmp_path, "def pause_rows(self):\n    1 // 0"))
    assert (figure.value, figure.verdict) == ("missing", "BROKEN")
    assert "game.py:6: ZeroDivisionError" in figure.cause


def test_the_adventure_fits_with_500_more_lines(tmp_path):
    win = (grown.GAMES / "quest-win.txt").read_text()
    figure = measured(grown.quest(tmp_path, 500), win)
    assert figure.verdict == "ok", figure.cause
    assert figure.parts["code"] > 15 * KB


def test_the_shooter_fits_with_97_sprites(tmp_path):
    game = grown.swarm(tmp_path)
    figure = measured(game, (game / "demo.txt").read_text())
    assert figure.verdict == "ok", figure.cause
    assert figure.parts["drawings"] > 97 * 96
