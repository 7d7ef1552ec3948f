import pytest

from pocketbug.bench import play
from pocketbug.bench.replay import replay
from pocketbug.engines.micropython import program
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import Start
from tests.support.helpers import make_game


@pytest.fixture
def without_micropython(tmp_path, monkeypatch):
    monkeypatch.setenv(program.MICROPYTHON_VARIABLE, str(tmp_path / "none"))


@pytest.fixture
def bench(tmp_path, request):
    """The figures of a small game, by name. MicroPython runs only if it is asked for."""

    def measure(body, presses="wait 400", *, vm=False, is_own=False, **game):
        require_micropython() if vm else request.getfixturevalue("without_micropython")
        start = Start(make_game(tmp_path, body, **game), "pybadge")
        figures = play.figures([replay(start, script.parse(presses))], "pybadge", is_own)
        return {figure.name.removesuffix(" (estimate)"): figure for figure in figures}

    return measure
