"""`window.pocketbug.run` against `pocketbug run --json`."""

import base64
from dataclasses import replace

import pytest

from pocketbug.bench.scripts import RECORDINGS
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.errors import UserError
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import from_settings
from tests.support.helpers import memory_with


def assert_same(runner, text, folder=None, vm=False):
    source = script.parse(text)
    start = from_settings(source.settings)
    rig = Rig(vm=vm, memory=source.memory)
    with VirtualBoard(replace(start, game=folder or start.game), rig) as board:
        board.play(source)
        outcome = {"game": board.game, "screen": board.screen, "state": dict(board.state)}
        picture = board.picture()
    assert runner.run(text) == outcome
    assert runner.picture().tobytes() == picture.tobytes()
    return outcome


@pytest.mark.parametrize("path", sorted(RECORDINGS.glob("*.txt")), ids=lambda path: path.stem)
def test_every_recording_ends_as_on_the_desktop(plain_runner, path):
    require_micropython()  # The quicker of the desktop's engines; other tests hold the two alike.
    assert_same(plain_runner, path.read_text("utf-8"), vm=True)


@pytest.mark.parametrize("board", ["pybadge", "pygamer", "picosystem"])
def test_the_other_boards(runner, board):
    text = f"board {board}\ngame SNAKE\nlevel 2\nseed -5\nhold RIGHT\nwait 500\ntap UP\nwait 300"
    assert assert_same(runner, text)["state"]["steps"] > 1


@pytest.mark.parametrize("template", ["platformer", "puzzle"])
def test_a_packed_game_of_ones_own(cli, visit, tmp_path, template):
    assert cli("new", "mine", "--template", template).status == 0
    assert cli("pack", "mine", "--out", "mine.zip").status == 0
    assert cli("web", "mine.html", "--game", "mine.zip", "--start").status == 0
    tab = visit(url=(tmp_path / "mine.html").as_uri())
    text = "board pybadge\ngame ./mine\nhold RIGHT\nwait 700\ntap A\nwait 900\ntap DOWN\nwait 200"
    assert assert_same(tab, text, tmp_path / "mine")["game"] == "mine"


@pytest.mark.parametrize("ms", [0, 300])
def test_flips_scales_and_every_kind_of_change_are_drawn_alike(runner, probe, ms):
    assert_same(runner, f"game probe\nmode layers\nwait {ms}", probe)


def test_tilt_and_light(runner, probe):
    text = "board pybadge\ngame probe\nwait 150\ntilt -30, 100\nwait 100\nlight 7\nwait 100"
    readings = assert_same(runner, text, probe)["state"]["readings"]
    assert readings == [[0, 0, 50], [-30, 100, 50], [-30, 100, 7]]


def test_a_scripts_memory_and_a_reload(runner, probe):
    memory = base64.b64encode(memory_with({"probe/value/presses": b"i41"})).decode()
    text = f'game probe\nmode reload\nmemory "{memory}" // saves\nwait 500\ntap UP\nwait 250'
    assert 0 < assert_same(runner, text, probe)["state"]["ms"] < 300
    runner.hears("ready 160 41", "press UP", "ready 160 41")


def test_a_script_leaves_the_players_saves_alone(runner):
    runner.run("game probe\ntap UP\ntap START\nwait 50")
    assert runner.page.evaluate("localStorage.length") == 0


def test_a_crash_shows_its_file_and_line_as_on_a_board(runner, probe):
    assert assert_same(runner, "game probe\nmode crash\ntap A", probe)["screen"] == "error"


@pytest.mark.parametrize("mode", ["exit", "sleep"])
def test_a_game_that_ends_the_console_is_named_in_the_page(runner, mode):
    outcome = runner.run(f"game probe\nmode {mode}\ntap A")
    assert outcome == {"game": "probe", "screen": "error", "state": {}}
    assert 'File "games/probe/game.py", line' in runner.page.inner_text("#cause")
    assert runner.page.locator("img").count() == 0


def test_endless_recursion_is_a_crash_like_any_other(runner):
    assert runner.run("game probe\nmode recurse\ntap A")["screen"] == "error"
    assert runner.page.is_hidden("#stopped")


def test_a_state_that_is_no_json_is_empty(runner):
    assert runner.run("game probe\nmode set")["state"] == {}


def test_a_game_that_never_comes_back_does_not_take_the_page_with_it(visit):
    tab = visit(before="{ const set = setInterval; setInterval = (f, ms) => set(f, ms / 10) }")
    with pytest.raises(Exception, match="The program is stuck"):
        tab.run("game probe\nmode spin\ntap A")


def refusal(runner, text):
    return runner.page.evaluate("text => pocketbug.run(text).catch(e => e.message)", text)


@pytest.mark.parametrize(
    "text",
    [
        "wait 1\r\njump",
        "tap C",
        "wait -1",
        "wait 1.5",
        "pen 1",
        "lift 1",
        "tilt 0 101",
        "light",
        "tap A\nseed 1",
        "seed 1\nSEED 2",
        "seed x",
        "board gameboy",
        "board constructor",
        'game "snake',
        'game "snake" x',
        "game // none",
        "memory !",
        "wait 21600000\nwait 1",
    ],
)
def test_a_bad_script_is_refused_in_the_desktops_words(runner, text):
    with pytest.raises(UserError) as error:
        script.parse(text)
    assert refusal(runner, text) == str(error.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game chess", "script:1: the games in this page are "),
        ("game ox\nmode blitz", "script:2: ox's modes are easy, "),
        ("game snake\nlevel 99", "script:2: snake has no such level"),
        ("drive here", "script:1: drive names a folder"),
        ("board pybadge\npen 1 1", "script:2: this board has no pen"),
        ("pen 160 0", "script:1: the pen is off the 160x160 screen"),
    ],
)
def test_a_script_cannot_ask_for_what_the_page_lacks(runner, text, cause):
    assert refusal(runner, text).startswith(cause)
