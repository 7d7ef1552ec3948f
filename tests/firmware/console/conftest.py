import textwrap

import pytest

from pocketbug.bench import play
from pocketbug.bench.replay import replay
from pocketbug.drive.build import layout
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import Start
from tests.support import tiled
from tests.support.helpers import make_game


@pytest.fixture
def game(tmp_path):
    """Makes a game from the lines of its setup, in which `sheet` is red, green, blue and yellow."""

    def make(setup, rest="", about="title: Probe\n", **files):
        body = "def setup(self):\n    sheet = self.sheet('tiles.png', 8)\n"
        body += textwrap.indent(textwrap.dedent(setup), "    ") + "\n" + textwrap.dedent(rest)
        folder = make_game(tmp_path, body, about)
        tiled.sheet().save(folder / "tiles.png")
        layout.write(
            {name.replace("_", "."): text.encode() for name, text in files.items()}, folder
        )
        return folder

    return make


@pytest.fixture
def broken_budgets():
    """Plays a script on a PyBadge, and gives the bench's figures for play that are over budget."""
    require_micropython()

    def bench(folder, presses):
        played = replay(Start(folder, "pybadge"), script.parse(presses))
        figures = play.figures([played], "pybadge")
        return [
            f"{each.name}: {each.value} {each.cause}"
            for each in figures
            if each.verdict == "BROKEN"
        ]

    return bench
