"""Given saved values, and `set` and `call`."""

import json
from pathlib import Path

import pytest

from console.saves import image, journal
from pocketbug.errors import UserError
from pocketbug.formats import save_images, script
from pocketbug.formats.given_values import with_values
from tests.support.helpers import make_game, memory_with

BODY = """
    def setup(self):
        self.kept = [load("gold", 0), load("name", ""), load("brave", False)]
        self.foes = [Hitbox(0, 0, 4, 4)]

    def win(self, title, points):
        self.score += points
        self.finish(title)
        return self.score

    def state(self):
        return {"kept": self.kept, "x": self.foes[0].x}
"""


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, BODY)


def test_a_test_begins_with_given_values(pocketbug, game, vm):
    board = pocketbug(game, values={"gold": 40, "name": "Zoë", "brave": True}, vm=vm)
    assert board.state["kept"] == [40, "Zoë", True]


def test_so_do_a_script_and_the_command_line_which_wins(cli, game):
    Path("a.txt").write_text(
        'value gold -3\nvalue name "a // b" // c\nvalue brave TRUE\nset foes.0.x 7'
    )
    done = cli("run", str(game), "--script", "a.txt", "--value", "gold=40", "--json")
    assert json.loads(done.out)["state"] == {"kept": [40, "a // b", True], "x": 7}


def test_given_values_keep_what_a_picosystem_has_appended():
    memory = memory_with({"ox/kept": b"old", "ox/gone": b"1"}).rstrip(b"\xff")
    entry = bytearray(image.HEADER_SIZE) + image.record("ox/kept", b"new")
    entry += image.record("ox/gone", b"")
    image.seal(entry, serial=journal.tie(memory))
    given = with_values(memory + entry, "probe", {"gold": 4})
    assert save_images.records(given) == {"ox/kept": b"new", "probe/value/gold": b"i4"}


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"a": 1.5}, "whole number"),
        ({"": 1}, "1 to 64 bytes"),
        ({"a": "x" * 600}, "may save 512"),
        ({f"k{number:02}": 1 for number in range(40)}, "600 bytes"),  # Each counts 3 + 12.
    ],
)
def test_a_value_that_no_game_could_save_is_refused(pocketbug, game, values, cause):
    with pytest.raises(UserError, match=cause):
        pocketbug(game, values=values)


@pytest.mark.parametrize(
    "text", ["value gold", "value a 1.5", "set", "set 1 2", "call", 'call a "b', "tap A\nvalue a 1"]
)
def test_a_bad_line_is_named(text):
    with pytest.raises(UserError, match=f"^script:{text.count(chr(10)) + 1}: "):
        script.parse(text)


def test_a_running_game_is_put_into_a_situation(pocketbug, game, vm):
    board = pocketbug(game, vm=vm)
    board.set("score", 5)
    with pytest.raises(UserError, match="^script:2: .*scroe"):
        board.play("wait 20\nset scroe 1")
    assert board.call("win", "The end", 10) == 15
    board.wait(600)
    assert board.screen == "over" and "The end" in board.text
    assert [command.verb for command in script.parse("\n".join(board.recorded())).commands] == [
        "set",
        "wait",
        "call",
        "wait",
    ]


def test_a_set_does_not_hide_the_crash_before_it(cli, tmp_path):
    game = make_game(tmp_path, "def setup(self):\n    1 // 0")
    Path("a.txt").write_text("set score 1\ncall finish Hi")
    done = cli("run", game, "--script", "a.txt", "--json", "--png", "a.png")
    assert done.status == 1
    assert done.err.splitlines()[-1].startswith("games/probe/game.py:6: ZeroDivisionError")
    assert json.loads(done.out)["screen"] == "error" and Path("a.png").exists()
