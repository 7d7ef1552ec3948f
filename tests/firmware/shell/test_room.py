"""Loading, freeing, and the restart that gives back the names."""

import pytest

from pocketbug.bench import generated_games
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.drive.build import layout
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import Start
from tests.support.helpers import choose, make_game, saved


def with_games(sources):
    files = {f"games/{name}/game.py": text.encode() for name, text in sources.items()}
    files |= {f"games/{name}/about.txt": f"title: {name}".encode() for name in sources}
    return lambda drive: layout.write(files, drive)


def test_24_different_games_play_in_a_row(pocketbug):
    board = pocketbug(board="pybadge", vm=True, alter_drive=with_games(generated_games.many()))
    for name in generated_games.many():
        board.press("RIGHT", "A", "A")
        board.wait(1200)
        assert (board.game, board.screen) == (name, "over"), board.serial
        board.play("tap B\nwait 50\n" * 3)
        assert board.screen == "launcher" and name in board.text


def test_a_game_of_900_lines_loads(pocketbug):
    board = pocketbug(vm=True, alter_drive=with_games(generated_games.large()))
    board.press("RIGHT", "A", "A")
    board.wait(1200)
    assert (board.game, board.screen, board.fault) == ("large", "over", "")


def test_a_script_runs_on_across_a_restart_to_the_same_end():
    """It starts a game directly, and has presses waiting in the frame that restarts."""
    require_micropython()
    text = "wait 1117\ntap START\nwait 50\ntap UP\ntap A\ntap RIGHT\ntap A\nwait 100\ntap A\n"
    text += "wait 700\ntap UP\nwait 2500"
    endings = []
    for vm in (False, True):
        heard = []
        start = Start("snake", seed=7)
        with VirtualBoard(start, Rig(vm=vm), lambda kind, _, to=heard: to.append(kind)) as board:
            board.play(text)
            endings.append((board.game, board.screen, board.state))
        assert heard.count("restarted") == vm
    assert endings[0] == endings[1] and endings[0][:2] == ("starfall", "play")


def test_a_restart_comes_back_on_the_same_game_with_no_jingle(pocketbug):
    board = pocketbug("snake", vm=True)
    board.press("START")
    choose(board, "Quit")
    heard = len(board.notes)
    board.wait(1500)
    assert board.screen == "launcher" and "Snake" in board.text.split("\n")
    assert len(board.notes) <= heard + 1
    board.reset()
    assert (board.game, board.screen) == ("snake", "play")


def test_a_game_stays_loaded_while_it_is_played(pocketbug, tmp_path):
    body = "def on_press(self, _):\n    self.finish('Done')"
    board = pocketbug(make_game(tmp_path, body, imports="print('loading')"))
    board.play("tap A\nwait 600\ntap A\nwait 50\ntap START\nwait 50\ntap DOWN\ntap A")
    assert (board.screen, board.serial.count("loading")) == ("play", 1)


@pytest.mark.parametrize("source", [False, True], ids=["bytecode", "source"])
def test_a_game_that_fills_the_heap_gives_way_to_its_result(pocketbug, tmp_path, source):
    body = """
        def setup(self):
            gc.collect()
            self.ballast = None
            while gc.mem_free() > 9000:
                self.ballast = self.ballast, bytes(200)
        def on_press(self, _):
            self.score = 5
            self.finish("Done")
    """
    board = pocketbug(make_game(tmp_path, body, imports="import gc"), vm=True, source=source)
    board.press("A")
    assert (board.screen, board.state, board.fault) == ("over", {"score": 5}, "")
    assert "probe/scores/play" in saved(board)
    board.play("wait 600\ntap A")
    assert (board.screen, board.state) == ("play", {"score": 0}), board.serial


def test_a_celebration_that_has_no_room_is_left_out(pocketbug, tmp_path):
    body = """
        def on_press(self, _):
            self.finish("Done", won=True)
    """
    spy = "import sys\nloader.room = lambda: 5 if 'console.shell.result' in sys.modules else 50"
    endings = []
    for imports in ("", "from console import loader\n" + spy):
        board = pocketbug(make_game(tmp_path, body, imports=imports), vm=True)
        board.press("A")
        board.wait(1000)
        endings.append((board.screen, len(board.notes) > 0))
    assert endings == [("over", True), ("over", False)]
