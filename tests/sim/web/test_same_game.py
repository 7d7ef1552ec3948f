"""`window.pocketbug.run` against `pocketbug run --json`."""

import base64
import re
from dataclasses import replace

import pytest

from pocketbug.bench.scripts import RECORDINGS
from pocketbug.board.machine import Rig
from pocketbug.board.virtual import VirtualBoard
from pocketbug.errors import UserError
from pocketbug.firmware import FIRMWARE
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import from_settings
from pocketbug.web.desk.scripts import prepare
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


# The tests in Firefox play one of Snake's.
_SAMPLE = ("nametag-typing", "starfall-fastest")


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=() if path.stem in _SAMPLE else pytest.mark.soak)
        for path in sorted(RECORDINGS.glob("*.txt"))
    ],
)
def test_a_recording_ends_as_on_the_desktop(plain_runner, path):
    require_micropython()  # The quicker of the desktop's engines; other tests hold the two alike.
    assert_same(plain_runner, path.read_text("utf-8"), vm=True)


@pytest.mark.parametrize("board", ["pygamer", "picosystem"])
def test_the_other_boards(runner, board):
    text = f"board {board}\ngame SNAKE\nlevel 2\nseed -5\nhold RIGHT\nwait 500\ntap UP\nwait 300"
    assert assert_same(runner, text)["state"]["steps"] > 1


def test_a_packed_game_of_ones_own(cli, visit, tmp_path):
    assert cli("new", "mine", "--template", "platformer").status == 0
    assert cli("pack", "mine", "--out", "mine.zip").status == 0
    assert cli("web", "mine.html", "--game", "mine.zip", "--start").status == 0
    tab = visit(url=(tmp_path / "mine.html").as_uri())
    text = "board pybadge\ngame ./mine\nhold RIGHT\nwait 700\ntap A\nwait 900\ntap DOWN\nwait 200"
    assert assert_same(tab, text, tmp_path / "mine")["game"] == "mine"


def test_the_kit_plays_alike(cli, visit, tmp_path):
    for name in ("adventure", "shooter"):
        assert cli("new", name, "--template", name).status == 0
    assert cli("web", "kit.html", "--game", "adventure", "--game", "shooter").status == 0
    tab = visit(url=(tmp_path / "kit.html").as_uri())
    for name in ("adventure", "shooter"):
        text = f"board pybadge\ngame ./{name}\n" + (tmp_path / name / "demo.txt").read_text()
        assert assert_same(tab, text, tmp_path / name)["screen"] == "play"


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
    runner.hears("ready 160 41", "press UP", "ready 160 42")


def test_a_script_gives_values_and_reaches_into_the_game(runner):
    outcome = runner.run('game probe\nvalue presses 3\nwait 20\ncall readings.append "é"')
    runner.hears("ready 160 3")
    assert outcome["state"]["readings"] == ["é"]
    assert refusal(runner, "game probe\ncall fly").startswith("script:2: AttributeError")


def test_a_script_leaves_the_players_saves_alone(runner):
    before = runner.page.evaluate("({ ...localStorage })")
    runner.run("game probe\ntap UP\ntap START\nwait 50")
    assert runner.page.evaluate("({ ...localStorage })") == before


def test_a_crash_shows_its_file_and_line_as_on_a_board(runner, probe):
    assert assert_same(runner, "game probe\nmode crash\ntap A", probe)["screen"] == "error"


def line_at(probe, number):
    return (probe / "game.py").read_text().splitlines()[int(number) - 1].strip()


def test_a_game_that_ends_the_console_has_its_real_traceback_shown(runner, probe):
    outcome = runner.run("game probe\nmode exit\ntap A")
    assert outcome == {"game": "probe", "screen": "error", "state": {}}
    cause = runner.page.inner_text("#cause")
    line = re.search(r'File "games/probe/game.py", line (\d+), in on_press', cause)[1]
    assert line_at(probe, line).startswith("raise SystemExit")
    places = re.findall(r'File "(console/.*)", line (\d+), in (\w+)', cause)
    assert places and ".mpy" not in cause
    for file, number, function in places:
        above = "".join((FIRMWARE / file).read_text("utf-8").splitlines(True)[: int(number)])
        assert re.findall(r"def (\w+)", above)[-1] == function
    assert runner.page.locator("img").count() == 0


@pytest.mark.parametrize(
    ("mode", "codes", "function"),
    [
        ("sleep", ["time.sleep(0.5)"], "on_press"),
        ("spin", ["while True:", "pass"], "spin"),
        (
            "stubborn",
            ['while self.mode == "stubborn":', "time.sleep(0.25)", "except BaseException:", "pass"],
            "on_press",
        ),
    ],
)
@pytest.mark.sampled(2)
def test_an_endless_loop_is_named_by_game_file_and_line(runner, probe, mode, codes, function):
    assert runner.run(f"game probe\nmode {mode}\ntap A")["screen"] == "error"
    assert runner.page.inner_text("#problem").endswith("& co is stuck")
    cause = runner.page.inner_text("#cause")
    line, name = re.match(r"games/probe/game.py, line (\d+), in (\w+) never", cause).groups()
    assert line_at(probe, line) in codes and name == function and "KeyboardInterrupt" not in cause


def test_a_missing_file_has_a_boards_number_and_words(runner):
    runner.run("game probe\nmode missing\ntap A")
    runner.hears("2 No such file/directory: /nothing.txt")


def test_endless_recursion_is_a_crash_like_any_other(runner):
    assert runner.run("game probe\nmode recurse\ntap A")["screen"] == "error"
    assert runner.page.is_hidden("#stopped")


def test_a_state_that_is_no_json_is_empty(runner):
    assert runner.run("game probe\nmode set")["state"] == {}


def refusal(runner, text):
    return runner.page.evaluate("text => pocketbug.run(text).catch(e => e.message)", text)


@pytest.mark.parametrize(
    "text",
    [
        "wait 1\r\njump",
        "tilt 0\xa0101",
        'game "sn\\ake"',
    ],
)
def test_the_desktops_parser_refuses_a_bad_script_in_the_same_words(runner, text):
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
def test_a_script_cannot_ask_for_what_the_page_lacks(text, cause):
    boards = [("palm", {"hasPen": True, "config": {"width": 160, "height": 160}})]
    boards.append(("pybadge", {"hasPen": False, "config": {"width": 160, "height": 128}}))
    games = {game: {"modes": ["easy", "hard"], "levels": ["01-a.txt"]} for game in ("ox", "snake")}
    assert prepare(text, boards, [], games)["fault"].startswith(cause)
