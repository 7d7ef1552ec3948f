import subprocess
import sys
from pathlib import Path

import pytest

from console.cartridge import about_file
from pocketbug.bench import scripts, suite
from pocketbug.drive.build import layout
from pocketbug.pytest_plugin import require_micropython
from tests.support.helpers import choose


def python(*words, folder="."):
    command = [sys.executable, "-m", *words]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_a_new_game_is_short_and_passes_its_own_test(cli):
    assert "pocketbug play rock-fall" in cli("new", "rock-fall").out
    assert len(Path("rock-fall/game.py").read_text("utf-8").splitlines()) < 100
    assert about_file.read("rock-fall/about.txt").first("title") == "Rock fall"
    python("pytest", "-q", "rock-fall")


def test_a_step_of_the_course_makes_a_game_whose_name_may_be_a_number(cli):
    assert "pytest" not in cli("new", "2048", "--step", "3").out
    assert "def eat" in Path("2048/game.py").read_text("utf-8")
    assert not Path("2048/README.md").exists()
    assert '"game": "2048"' in cli("run", "2048", "--json").out


@pytest.mark.parametrize(("name", "template"), [("hop", "platformer"), ("Ice-Rink", "puzzle")])
@pytest.mark.sampled(1)
def test_a_template_passes_its_own_tests_and_mypy(cli, name, template):
    cli("new", name, "--template", template)
    python("pytest", "-q", name, "-k", "not vm")
    python("mypy", ".", folder=name)
    Path(name, "wrong.py").write_text('from console.api import Text\nText(0, 0).show_number("5")\n')
    with pytest.raises(AssertionError, match='wrong.py:2: error: Argument 1 to "show_number"'):
        python("mypy", ".", folder=name)


def test_the_adventure_and_the_shooter_are_short_and_pass_their_own_tests_and_mypy(cli):
    for name in ("adventure", "shooter"):
        cli("new", name, "--template", name)
        assert len(Path(name, "game.py").read_text("utf-8").splitlines()) < 200
    python("pytest", "-q", "adventure", "shooter", "-k", "not vm")
    python("mypy", "--config-file", "shooter/pyproject.toml", "adventure", "shooter")


@pytest.mark.parametrize("template", ["platformer", "puzzle", "adventure", "shooter"])
@pytest.mark.sampled(1)
def test_a_packed_template_plays_within_every_budget(cli, template):
    require_micropython()
    cli("new", "my-game", "--template", template)
    cli("pack", "my-game")
    figures = suite.game_figures("my-game.zip", "pybadge", scripts.recordings("my-game.zip"))
    in_play = [figure for figure in figures if "menu" not in figure.name]
    assert [figure for figure in in_play if figure.verdict != "ok"] == []
    assert next(figure.value for figure in figures if figure.name == "Heap") <= 132 - 20


def test_the_puzzles_editor_makes_a_level_that_can_be_solved(cli, pocketbug):
    cli("new", "Rink", "--template", "puzzle")
    assert 'game = "rink"' in Path("Rink/levels.py").read_text("utf-8")
    board = pocketbug(Path("Rink"), board="pybadge")
    board.press("START")
    choose(board, "Quit")
    board.press("A")
    choose(board, "Level editor")
    board.press("A", "START")
    choose(board, "Test")
    board.press("RIGHT")
    board.wait(1000)
    assert "Solved" in board.text


def test_a_rule_that_takes_a_drawing_from_the_api_is_told_that_there_is_no_board():
    from console.api import LEFT, Hitbox

    assert (LEFT, Hitbox(0, 0, 2, 2).overlaps(Hitbox(1, 1, 1, 1))) == (2, True)
    with pytest.raises(ImportError, match="'Sprite' from .*without a board"):
        from console.api import Sprite  # noqa: F401


@pytest.mark.parametrize(
    ("name", "cause"),
    [("Snake", "built-in"), ("taken", "exists already"), ("my game", "begin with a letter")],
)
def test_a_bad_name_writes_nothing(cli, tree, name, cause):
    Path("taken").mkdir()
    assert cause in cli("new", name).complaint()
    assert tree(".") == {"taken": None}


def test_a_level_is_refused_for_a_game_that_has_none(cli):
    cli("new", "dodge")
    assert "dodge has no levels" in cli("run", "dodge", "--level", "a.txt").complaint(2)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_about_reads_the_same_however_it_is_saved(cli, ending):
    cli("new", "dodge")
    lines = ["\ufeffTitle: Le\xa0café ", "", "// a remark", "  modes: One, two", ""]
    Path("dodge/about.txt").write_bytes(ending.join(lines).encode())
    cli("bundle", "out", "--game", "dodge")
    about = about_file.read("out/games/dodge/about.txt")
    assert (about.first("title"), about.modes()) == ("Le café", ["one", "two"])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"title: A\ntagline: Caf\xe9", "dodge/about.txt:2: the file is not UTF-8"),
        (b"help: Steer\n  with the arrows", "dodge/about.txt:2: a line needs a key and a colon"),
        (b"title: A\nMode: easy, hard", 'dodge/about.txt:2: "mode" is no key; the keys are title'),
        pytest.param(b"help: " + b"x" * 9000, "dodge/about.txt: the file is over 8 KB", id="huge"),
    ],
)
def test_a_bad_about_names_its_line(cli, data, message):
    cli("new", "dodge")
    Path("dodge/about.txt").write_bytes(data)
    assert cli("run", "dodge").complaint().startswith(message)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("wait 100\ntap X", "2: tap needs one button"),
        ("wait soon", "1: wait needs whole milliseconds"),
        ("seed 1\nmode hard", "2: the game's modes are play"),
        ("level none.txt", "1: a demo's level must be a file"),
    ],
)
def test_a_bad_demo_names_its_line(cli, text, message):
    cli("new", "dodge")
    Path("dodge/levels.py").touch()
    Path("dodge/demo.txt").write_text(text)
    complaint = cli("bundle", "out", "--game", "dodge").complaint()
    assert complaint.startswith("dodge/demo.txt:" + message)


def test_a_recording_goes_to_the_board_as_the_launcher_reads_it(cli):
    cli("new", "dodge")
    layout.write({"levels.py": b"", "levels/a.txt": b""}, Path("dodge"))
    text = 'game "/my/dodge"\rmode "Play"\rlevel "/my/dodge/levels/a.txt"\rseed "3"\r'
    Path("dodge/demo.txt").write_bytes((text + "pen 1 1\rTap\xa0a // go\rwait 5").encode())
    cli("bundle", "out", "--game", "dodge")
    demo = Path("out/games/dodge/demo.txt").read_text()
    assert demo == "seed 3\nmode play\nlevel a.txt\ntap A\nwait 5\n"
