"""A game that crashes, ends or hangs fails with its file and line, on both engines."""

import json
from pathlib import Path

import pytest

from pocketbug.errors import UserError
from pocketbug.pytest_plugin import require_micropython
from tests.support.helpers import make_game, write_level

STUCK = "the program is stuck here, and never comes back to the console's loop"


@pytest.fixture
def run(cli, vm):
    """Runs a script, and gives the status, the JSON and the last line of standard error."""
    if vm:
        require_micropython()

    def play(game, script="", *options):
        Path("s.txt").write_text(script)
        outcome = cli("run", game, "--script", "s.txt", "--json", *["--vm"] * vm, *options)
        assert "item [" not in outcome.err
        return outcome.status, json.loads(outcome.out), outcome.err.strip().rpartition("\n")[2]

    return play


@pytest.mark.parametrize("script", ["tap B\nwait 100\ntap A\nwait 100", "tap B\ntap A\nwait 100"])
def test_a_dismissed_crash_fails_the_run(run, tmp_path, script):
    game = make_game(tmp_path, "def on_press(self, button):\n    1 // 0")
    status, report, line = run(game, script, "--png", "a.png")
    assert (status, report["screen"]) == (1, "launcher") and Path("a.png").exists()
    assert line.startswith("games/probe/game.py:6: ZeroDivisionError")


def test_a_traceback_that_the_game_prints_is_no_crash(run, tmp_path):
    body = """
        def setup(self):
            try:
                1 // 0
            except Exception as error:
                print("".join(traceback.format_exception(error)))
        """
    assert run(make_game(tmp_path, body, imports="import traceback"))[0] == 0


def test_a_dismissed_bad_level_fails_the_run(run, tmp_path):
    write_level(tmp_path, "snake", {(3, 4): "321?"}, file="bad.txt")
    options = ["--level", "bad.txt", "--levels", tmp_path]
    (tmp_path / "cwd").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path / "cwd")
        for script in ("", "tap A\nwait 100"):
            status, report, line = run("snake", script, *options)
            assert status == 1 and line.startswith("bad.txt, line 6")
    assert report["screen"] != "error"


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("raise SystemExit", "SystemExit has ended the console"),
        ("while True: time.sleep(0.1)", STUCK),
    ],
    ids=["exit", "sleep"],
)
def test_a_game_that_leaves_the_loop_fails_the_run(run, tmp_path, statement, cause):
    game = make_game(tmp_path, f"def setup(self):\n    {statement}", imports="import time")
    status, report, line = run(game)
    assert (status, report["screen"]) == (1, "error")
    assert line.startswith("games/probe/game.py:6: " + cause)


@pytest.mark.parametrize(("vm", "statement"), [(False, "pass"), (True, "pass"), (True, "print(1)")])
@pytest.mark.sampled(1)
def test_a_game_that_spins_is_stopped(pocketbug, tmp_path, vm, statement):
    game = make_game(tmp_path, f"def on_press(self, button):\n    while True: {statement}")
    board = pocketbug(game, vm=vm, hang_s=1)
    board.press("A")
    assert board.failure() == "games/probe/game.py:6: " + STUCK


def test_a_game_that_sleeps_for_a_while_is_waited_for(run, tmp_path):
    game = make_game(tmp_path, "def setup(self):\n    time.sleep(2)", imports="import time")
    status, report, _ = run(game)
    assert (status, report["screen"]) == (0, "play")


def test_another_program_may_end_beside_the_consoles_files(pocketbug, vm):
    board = pocketbug(vm=vm)
    board.write_file("code.py", "raise SystemExit")
    board.frame()
    assert board.failure() == ""


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("{'x': self.nothing}", "6: AttributeError"),
        ("{'x': 1, 'seen': {1}}", '5: "seen" in state() is not JSON'),
        ("{'ratios': [1, float('nan')]}", '5: "ratios" in state() is not JSON'),
        ("None", "5: state() gave no dict"),
    ],
)
def test_a_bad_state_names_its_line(run, tmp_path, value, message):
    status, report, line = run(make_game(tmp_path, f"def state(self):\n    return {value}"))
    assert (status, report["state"]) == (1, {})
    assert line.startswith("games/probe/game.py:" + message)


def test_a_board_still_runs_after_a_bad_state(pocketbug, tmp_path, vm):
    board = pocketbug(make_game(tmp_path, "def state(self):\n    return {'a': {1}, 'b': 2}"), vm=vm)
    with pytest.raises(UserError, match="not JSON"):
        _ = board.state
    board.press("START")
    assert board.screen == "paused"


def test_a_key_that_a_crash_took_away_names_the_crash(pocketbug, tmp_path):
    board = pocketbug(make_game(tmp_path, "def setup(self):\n    1 // 0"))
    assert board.state == {}
    with pytest.raises(KeyError, match="games/probe/game.py:6: ZeroDivisionError"):
        board.state["score"]
