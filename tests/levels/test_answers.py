"""A stored answer never stands in for a different question, or for a different solver."""

from games.bugs import rules, twists
from pocketbug import solver
from tests.levels import answers
from tests.support.helpers import grid


def test_the_solver_is_known_by_its_own_source_and_by_the_rules():
    modules = rules, twists, solver, solver.in_step, solver.in_turn
    assert {module.__file__ for module in modules} <= set(map(str, answers.solver_files()))


def test_only_what_has_changed_is_searched(monkeypatch):
    searches, search = [], solver.search
    monkeypatch.setattr(answers, "known", {})
    monkeypatch.setattr(solver, "search", lambda *a, **k: searches.append(a) or search(*a, **k))
    cells, moved = (
        grid(16, {(0, 0): "#>..#", (x, 1): "H"}, "#").replace("\n", "").encode() for x in (2, 3)
    )
    questions = [(cells, "", 1), (moved, "", 1), (cells, "1", 1), (cells, "", 0), (cells, "", 1, 2)]
    first = [answers.solutions(*question) for question in questions]
    assert [answers.solutions(*question) for question in questions] == first
    assert first[0] == [[3]] and first[3] == [] and len(searches) == len(questions)

    monkeypatch.setattr(answers, "solver_digest", lambda: "that of other rules")
    answers.solutions(*questions[0])
    assert len(searches) == len(questions) + 1
