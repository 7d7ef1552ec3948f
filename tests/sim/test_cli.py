import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from pocketbug import firmware
from tests.support.helpers import make_game


def test_run_reports_the_state_and_saves_the_last_frame_and_the_film(cli):
    Path("s.txt").write_bytes(b"\xef\xbb\xbfGame Bugs\r\npen 85 45\r\nwait 1050\r\n")
    outcome = cli("run", "--script", "s.txt", "--json", "--png", "a.png", "--gif", "a.gif")
    report = json.loads(outcome.out)
    assert (outcome.status, report["game"], report["screen"]) == (0, "bugs", "play")
    assert report["pixels"] >= 160 * 160
    assert report["state"]["bugs"] == [{"x": 50, "y": 0, "heading": 1}]
    assert report["state"]["blocks"] == [[8, 4]]
    with Image.open("a.png") as last, Image.open("a.gif") as film:
        assert last.size == (160, 160) and film.n_frames > 5
        film.seek(film.n_frames - 1)
        assert film.convert("RGB").tobytes() == last.tobytes()


def test_options_win_over_the_scripts_settings(cli):
    Path("s.txt").write_text("game ox\nboard palm\n")
    level = firmware.LEVELS / "snake/01-the-garden.txt"
    options = ["--board", "PyBadge", "--level", level, "--json", "--png", "a.png"]
    report = json.loads(cli("run", "Snake", "--script", "s.txt", *options).out)
    assert report["state"]["body"] == [[4, 10], [3, 10], [2, 10]]
    with Image.open("a.png") as last:
        assert last.size == (160, 128)


def test_a_crash_exits_1_with_the_file_and_the_line(cli):
    Path("code.py").write_text("print('hello')\n1 / 0\n")
    outcome = cli("run", "--drive", ".", "--json")
    assert (outcome.status, json.loads(outcome.out)["screen"]) == (1, "error")
    assert "hello" in outcome.err
    assert outcome.err.splitlines()[-1].startswith("code.py:2: ZeroDivisionError")


def test_a_still_ending_keeps_its_length(cli):
    Path("code.py").write_text("")
    Path("s.txt").write_text("wait 3000\n")
    cli("run", "--drive", ".", "--script", "s.txt", "--gif", "a.gif")
    with Image.open("a.gif") as film:
        assert (film.n_frames, film.info["duration"]) == (1, 3000)


def test_too_long_a_film_is_refused(cli):
    Path("s.txt").write_text("wait 300001\n")
    assert "at most 5 minutes" in cli("run", "--script", "s.txt", "--gif", "a.gif").complaint()


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("fly", 2, "invalid choice"),
        ("run chess", 2, "chess is neither a game"),
        ("run ox --mode blitz", 2, "ox's modes are easy, normal, hard, two-player"),
        ("run --mode easy", 2, "a mode needs a game"),
        ("run --seed x", 2, "--seed"),
        ("run --script none.txt", 1, "none.txt: No such file"),
        ("run snake --level none.txt", 1, "none.txt: "),
        ("run --levels none", 1, "none: "),
        ("run --drive .", 1, "there is no code.py"),
        ("run --png none/a.png", 1, "none/a.png: its folder does not exist"),
        ("deploy none", 1, "none: there is no such drive"),
        ("deploy . --undo --game x", 2, "does not go with --game"),
        ("levels check", 2, "FILE"),
        ("levels check .", 1, "no .txt files"),
        ("levels check a.txt --png a.png", 2, "--png goes with"),
        ("levels solve a.txt --effort 0", 2, "from 1 up"),
    ],
)
def test_a_mistake_gets_one_line(cli, command, status, cause):
    assert cause in cli(*command.split()).complaint(status)


def test_run_takes_a_packed_game(cli):
    game = make_game(Path(), "def state(self):\n    return {'ran': True}")
    shutil.make_archive("shared", "zip", base_dir=game)
    shutil.rmtree(game)
    report = json.loads(cli("run", "shared.zip", "--json").out)
    assert (report["game"], report["state"]) == ("probe", {"ran": True})
    assert "reads this file" in cli("run", "shared.zip", "--png", "shared.zip").complaint()
