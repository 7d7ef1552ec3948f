"""The tour's budgets can be broken, and the command reports what it should."""

import json

import pytest

from pocketbug.bench import buttons, heap, scripts, suite, timed, tour
from pocketbug.bench.figure import Figure
from pocketbug.bench.report import as_text
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from tests.support.helpers import make_game

ABOUT = "title: Probe\nscores: no\n"


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr(tour, "_BRIEF_PRESSES", 2)
    monkeypatch.setattr(buttons, "BUTTONS", ["A"])


def broken_on_tour(game):
    figures = suite.tour_figures([str(game)], "pybadge", briefly=True)
    games_own = [figure for figure in figures if not figure.name.startswith("Power-on")]
    return {figure.name: figure.cause for figure in games_own if figure.verdict == "BROKEN"}


def test_a_game_that_leaks(tmp_path):
    require_micropython()
    body = "def setup(self):\n    global kept\n    kept = [kept]"
    found = broken_on_tour(make_game(tmp_path, body, ABOUT, "kept = None"))
    assert list(found) == [heap.GROWTH]
    assert "something outlives its round" in found[heap.GROWTH]


def test_a_game_that_is_too_large_but_only_interns_names(tmp_path):
    require_micropython()
    body = """
        def setup(self):
            self.map = bytearray(90_000)
            for number in range(200):
                setattr(self, f"name{number}", 0)
        """
    found = broken_on_tour(make_game(tmp_path, body, ABOUT))
    assert list(found) == [heap.HEAP]
    assert "the largest is self.map" in found[heap.HEAP]


def test_a_game_that_is_slow_to_load_and_has_slow_help(tmp_path, without_micropython):
    game = make_game(tmp_path, "pass", ABOUT + "help: Go.\n", "for _ in range(80_000): pass")
    (game / "help.py").write_text(
        "def illustrate(page, number, top):\n    yield 20\n    for _ in range(6000): pass\n"
    )
    found = broken_on_tour(game)
    assert all(name.endswith("(estimate)") for name in found)
    assert "games/probe/help.py:illustrate" in found["Frame, in menus (estimate)"]
    assert "games/probe/game.py:<module>" in found["Change of screen (estimate)"]


def test_a_crash_ends_the_tour(tmp_path):
    found = broken_on_tour(make_game(tmp_path, "def pause_rows(self):\n    1 // 0", ABOUT))
    assert list(found) == ["Runs"]
    assert found["Runs"].startswith("games/probe/game.py:6: ZeroDivisionError")


def test_a_board_with_no_pen_gets_random_presses(tmp_path, monkeypatch, without_micropython):
    monkeypatch.setattr(scripts, "random_presses", lambda: script.parse("wait 50"))
    game = str(make_game(tmp_path, "pass"))
    runs = suite.game_figures(game, "pybadge", [script.parse("pen 5 5")])[0]
    assert runs.verdict == "ok" and runs.note.startswith("random presses")


@pytest.mark.parametrize(
    ("words", "boards"), [((), ["palm", "pybadge"]), (("--board", "PyGamer"), ["pygamer"])]
)
def test_the_game_and_the_board_may_be_in_any_letter_case(cli, monkeypatch, words, boards):
    asked = []
    monkeypatch.setattr(suite, "measure", lambda *what: asked.extend(map(list, what[:2])) or {})
    monkeypatch.setattr(timed, "figures", lambda *what: [])
    assert (cli("bench", "Snake", *words).status, asked) == (0, [["snake"], boards])


def test_an_unknown_board_is_refused(cli):
    outcome = cli("bench", "--board", "gameboy")
    assert outcome.status == 2 and "pybadge" in outcome.err


@pytest.mark.parametrize(
    ("line", "name", "status", "verdict"),
    [
        ("self.junk = [1]", "Garbage a frame, only moving", 0, "advice"),
        ("next(iter(()), 0)", "Python that a board lacks", 1, "BROKEN"),
    ],
)
def test_only_vital_figures_fail_a_users_game(
    cli, tmp_path, monkeypatch, line, name, status, verdict
):
    require_micropython()
    monkeypatch.setattr(suite, "tour_figures", lambda *what: [])
    monkeypatch.setattr(timed, "figures", lambda *what: [])
    game = make_game(tmp_path, f"def draw(self):\n    {line}")
    (tmp_path / "script.txt").write_text("wait 100")
    outcome = cli("bench", game, "--json", "--board", "pybadge", "--script", "script.txt")
    report = json.loads(outcome.out)
    assert (outcome.status, report["ok"]) == (status, not status)
    assert list(report) == ["ok", "tables", "timed", "note"]
    table = report["tables"][-1]
    assert (table["game"], table["board"], table["layout"]) == (str(game), "pybadge", "160x128")
    assert table["heap"]["of"] == 132 and 60 < table["heap"]["kb"] < 90
    (figure,) = (figure for figure in table["figures"] if figure["name"] == name)
    assert list(figure) == ["name", "value", "budget", "unit", "note", "verdict", "cause"]
    assert figure["verdict"] == verdict and "game.py:6" in figure["cause"]


def test_a_packed_game_plays_its_demo(cli, tmp_path, monkeypatch, without_micropython):
    monkeypatch.setattr(timed, "figures", lambda *what: [])
    game = make_game(tmp_path, "def setup(self):\n    next(iter(()), 0)", ABOUT)
    (game / "demo.txt").write_text("wait 50\ntap A\nwait 50\n")
    assert cli("pack", game, "--out", "shared.zip").status == 0
    outcome = cli("bench", "shared.zip", "--board", "pybadge")
    assert outcome.status == 1
    assert "(7 frames)" in outcome.out
    assert "game.py:6" in outcome.out
    assert "The bench played 0 s of demo.txt. To measure more" in outcome.out
    assert outcome.out.endswith("were not measured, so a board may still run out of memory\n")


def test_the_last_lines_count_the_advice_apart_from_what_is_broken():
    figures = [Figure("a", 2, 1), Figure("b", 2, 1, advice=True), Figure("c", 1, 1)]
    last = as_text({("probe", "pybadge"): figures}, [], "").splitlines()[-2:]
    assert last[0].startswith("Advice: 1 (") and last[1] == "Budgets broken: 1"
