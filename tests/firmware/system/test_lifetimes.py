"""Loading, freeing, and the restart that gives back the names."""

import pytest

from pocketbug import firmware
from pocketbug.bench import generated_games
from pocketbug.bench.tour import Tour
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.drive.build import layout
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import Start
from tests.support.helpers import choose, grid, make_game, memory_with, open_game, own_levels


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


def test_a_pybadge_pauses_over_32_bugs_after_every_game_was_played(pocketbug):
    level = grid(16, {(0, 0): "v" * 16, (0, 1): "v" * 16, (0, 15): "H" * 16})
    saves = own_levels("bugs", [level], "blocks: 8\nlefties: all\n")
    board = pocketbug(board="pybadge", memory=memory_with(saves), vm=True)
    Tour(board, firmware.game_ids()).look_in()
    open_game(board, "Bug March")
    choose(board, "Level editor")
    board.press("A", "START", "A", "B", "START")
    board.wait(100)
    assert (board.screen, len(board.state["bugs"]), board.fault) == ("paused", 32, "")


def test_a_game_of_900_lines_loads(pocketbug):
    board = pocketbug(vm=True, alter_drive=with_games(generated_games.large()))
    board.press("RIGHT", "A", "A")
    board.wait(1200)
    assert (board.game, board.screen, board.fault) == ("large", "over", "")


def heard_while(start, text, vm=False):
    """The kinds of notice that a board gave while it played a script, and how it ended."""
    heard = []
    with VirtualBoard(start, Rig(vm=vm), lambda kind, _: heard.append(kind)) as board:
        board.play(text)
        return heard, (board.game, board.screen, board.state)


QUIT = "tap START\nwait 50\ntap DOWN\ntap DOWN\ntap A\n"


def test_a_script_runs_on_across_the_restart_after_an_authors_game(tmp_path):
    """It has presses waiting in the frame that restarts."""
    require_micropython()
    start = Start(str(make_game(tmp_path, "pass")), seed=7)
    text = f"wait 1117\n{QUIT}tap RIGHT\ntap A\nwait 100\ntap A\nwait 700\ntap A\nwait 2500"
    (heard, ending), (heard_on_vm, ending_on_vm) = (heard_while(start, text, vm) for vm in (0, 1))
    assert heard.count("restarted") == heard_on_vm.count("restarted") == 1
    assert ending == ending_on_vm and ending[:2] == ("snake", "play")


@pytest.mark.parametrize("game", firmware.game_ids())
def test_a_built_in_game_never_restarts(game):
    heard, ending = heard_while(Start(game), QUIT + "wait 100")
    assert "restarted" not in heard and ending[1] == "launcher"


@pytest.mark.parametrize(
    ("then", "ending"),
    [("tap A\nwait 100\ntap A\nwait 100", ("zz", "play")), ("wait 30500", (None, "launcher"))],
    ids=["opened", "as a demo"],
)
def test_an_authors_game_gets_a_fresh_vm_after_a_built_in_one(then, ending):
    def add_game(drive):
        for demo in drive.glob("games/*/demo.txt"):
            demo.unlink()
        source = "from console.api import BaseGame\nprint('runs')\nclass Game(BaseGame): pass"
        with_games({"zz": source})(drive)
        (drive / "games/zz/demo.txt").write_text("wait 5000")

    heard = []
    rig = Rig(alter_drive=add_game)
    with VirtualBoard(Start("starfall"), rig, lambda kind, _: heard.append(kind)) as board:
        board.play(f"{QUIT}wait 50\ntap RIGHT\n{then}")
        assert (board.game, board.screen) == ending and "runs" in board.serial
        assert (heard.count("restarted"), board.machine.brightness) == (1, 1)


def test_a_restart_is_dark_and_comes_back_on_the_same_game_with_no_jingle(pocketbug, tmp_path):
    def spy(drive):
        code = drive / "code.py"
        code.write_text("import board\nprint('lit', board.DISPLAY.brightness)\n" + code.read_text())

    board = pocketbug(make_game(tmp_path, "pass"), alter_drive=spy)
    board.press("START")
    choose(board, "Quit")
    heard = len(board.notes)
    board.wait(1500)
    assert [float(line[4:]) for line in board.serial.splitlines() if "lit" in line] == [1, 0]
    assert (board.screen, board.machine.brightness) == ("launcher", 1)
    assert "Probe" in board.text.split("\n") and len(board.notes) <= heard + 1
    board.reset()
    assert (board.game, board.screen) == ("probe", "play")


def test_a_source_drive_that_does_not_fit_says_what_to_run(pocketbug, tmp_path):
    game = make_game(tmp_path, "pass", imports="table = bytearray(300_000)")
    board = pocketbug(game, vm=True, source=True)
    assert "run: pocketbug deploy" in " ".join((board.text + board.serial).split())


def test_a_game_stays_loaded_while_it_is_played(pocketbug, tmp_path):
    body = "def on_press(self, _):\n    self.finish('Done')"
    board = pocketbug(make_game(tmp_path, body, imports="print('loading')"))
    board.play("tap A\nwait 600\ntap A\nwait 50\ntap START\nwait 50\ntap DOWN\ntap A")
    assert (board.screen, board.serial.count("loading")) == ("play", 1)
