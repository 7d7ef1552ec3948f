"""The packed levels are what the reader would make of the files, or else are not used."""

import pytest

from pocketbug import firmware
from tests.players.common import shipped
from tests.support.helpers import choose, make_game, write_level

IMPORTS = """
import os
from console import loader
from console.levels import packed, progress
from console.levels.series import Series

def facts(stage):
    names = "keys cells mode name number following has_next next_is_open"
    return [getattr(stage, name) for name in names.split()]
"""
COMPARE = """
    def on_press(self, _):
        game = "{game}"
        series = Series(game, loader.load("games." + game + ".levels", "FORMAT"))
        for name in {solved}:
            progress.mark_solved(game, name, False)
        same = opened = 0
        for mode in {modes}:
            for name in os.listdir(series.folder):
                if series.format.is_listed(name, mode):
                    stage = packed.stage(game, name, mode)
                    assert facts(stage) == facts(series.stage(name, mode)), name
                    same += 1
                    opened += stage.next_is_open and mode == {modes}[0]
        print(same, opened)
"""


@pytest.mark.parametrize(
    ("game", "modes", "solved", "opened"),
    [
        ("bugs", ("puzzle", "free"), [], 3),
        ("bugs", ("puzzle", "free"), [2, 30], 33),
        ("snake", ("levels", "endless"), [], 0),
        ("snake", ("levels", "endless"), [7], 7),
    ],
)
def test_every_level_is_as_the_reader_has_it(pocketbug, tmp_path, game, modes, solved, opened):
    names = [shipped(game, number).name for number in solved]
    body = COMPARE.format(game=game, modes=modes, solved=names)
    board = pocketbug(make_game(tmp_path, body, imports=IMPORTS), vm=True)
    board.press("A")
    files = len(list((firmware.LEVELS / game).glob("*.txt")))
    assert board.serial.split() == [str(files * (1 + (game == "snake"))), str(opened)]


def skip_the_first_puzzle(pocketbug, alter, vm=False):
    board = pocketbug("bugs", mode="puzzle", alter_drive=alter, vm=vm)
    board.press("START")
    choose(board, "Skip this level")
    return board


def second(drive):
    return drive / "levels/bugs" / shipped("bugs", 2).name


def test_the_next_level_needs_no_reader(pocketbug, vm):
    def spy(drive):
        with open(drive / "console/levels/reader.py", "a", encoding="utf-8") as file:
            file.write("print('reader')\n")

    board = skip_the_first_puzzle(pocketbug, spy, vm)
    assert (board.state["level"], board.serial.split()) == (2, ["reader"])  # For the first level.


def test_a_drive_copied_by_hand_has_none_and_plays_the_same(pocketbug, vm):
    by_hand = skip_the_first_puzzle(pocketbug, lambda d: (d / "games/bugs/levels.bin").unlink(), vm)
    assert by_hand.state == skip_the_first_puzzle(pocketbug, None).state


def test_an_edit_that_keeps_the_size_is_played(pocketbug, vm):
    def edit(drive):
        second(drive).write_bytes(second(drive).read_bytes().replace(b"name: ", b"name:!", 1))

    assert "!" in skip_the_first_puzzle(pocketbug, edit, vm).text


def test_a_level_that_is_added_to_the_series_is_counted(pocketbug):
    def add(drive):
        cells = {(1, 1): ">H"}
        write_level(drive / "levels/bugs", "bugs", cells, file="00-mine.txt", blocks=1)

    assert skip_the_first_puzzle(pocketbug, add).state["level"] == 2  # Not 1, as it was packed.


def test_a_bad_level_is_skipped_and_named(pocketbug):
    board = skip_the_first_puzzle(pocketbug, lambda drive: second(drive).write_text("game: bugs"))
    assert board.state["level"] == 3 and shipped("bugs", 2).name in board.serial


def test_an_edited_format_is_used(pocketbug):
    def edit(drive):
        with open(drive / "games/bugs/levels.py", "a", encoding="utf-8") as file:
            file.write("print('format')\n")

    assert skip_the_first_puzzle(pocketbug, edit).serial.split() == ["format"] * 2
