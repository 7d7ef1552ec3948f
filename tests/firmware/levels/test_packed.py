"""The packed levels are what the reader would make of the files, or else are not used."""

import shutil

import pytest

from console.scores.tables import unpack_scores
from pocketbug import firmware
from pocketbug.drive.build import layout, packed_levels
from tests.players.common import shipped
from tests.support.helpers import choose, make_game, saved, write_level

IMPORTS = """
import os
from console import loader
from console.levels import packed, progress
from console.levels.series import Series

def facts(stage):
    place = stage.name, stage.number, stage.following, stage.has_next, stage.next_is_open
    return stage.keys, stage.cells, stage.mode, place
"""
COMPARE = """
    def on_press(self, _):
        game = "{game}"
        series = Series(game, loader.load("games." + game + ".levels", "FORMAT"))
        for name in {solved}:
            progress.mark_solved(game, name, False)
        same = opened = 0
        for mode in {modes}:
            for name in os.listdir("/levels/" + game):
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
    # From source, since linking hides what a game has no business with.
    board = pocketbug(make_game(tmp_path, body, imports=IMPORTS), vm=True, source=True)
    board.press("A")
    files = len(list((firmware.LEVELS / game).glob("*.txt")))
    assert board.serial.split() == [str(2 * files if game == "snake" else files - 1), str(opened)]


def skip_the_first_puzzle(pocketbug, alter, vm=False, **rig):
    board = pocketbug("bugs", mode="puzzle", alter_drive=alter, vm=vm, **rig)
    board.press("START")
    choose(board, "Skip this level")
    return board


def second(drive):
    return drive / "levels/bugs" / shipped("bugs", 2).name


def test_the_next_level_needs_no_reader(pocketbug, vm):
    def spy(drive):
        with open(drive / "console/levels/reader.py", "a", encoding="utf-8") as file:
            file.write("print('reader')\n")

    # From source, since a changed reader would need the drive linked anew.
    board = skip_the_first_puzzle(pocketbug, spy, vm, source=True, heap=1 << 20)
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


FORMAT = """
from console.api import Sprite, colors
from console.level import Format, LevelError
import rules

class Tiny(Format):
    game, size, cells, cell_colors = "probe", rules.SIZE, ".#", (colors.RED, colors.BLUE)

    def is_listed(self, name, mode):
        return name != "secret.txt"

    def check(self, level):
        print("checked")
        {more}
        if not level.find("#"):
            raise LevelError("a level needs a wall", level.line_of(0))

FORMAT = Tiny()
"""
ONWARD = """
    def on_press(self, button):
        self.next_level("secret.txt" if button == B else "")

    def state(self):
        return {"level": [self.level.name, self.level.number, bytes(self.level.cells).count(b"#")]}
"""


def authors_game(folder, more="", **levels):
    game = make_game(folder, ONWARD)
    grids = {"01-a": "#.\n..", "02-b": "##\n..", "03-c": "##\n#.", "secret": "##\n##"} | levels
    texts = {f"levels/{name}.txt": "game: probe\n" + grid for name, grid in grids.items()}
    texts |= {"levels.py": FORMAT.format(more=more), "rules.py": "SIZE = const(2)"}
    texts["rules.py"] = "from micropython import const\nimport random\n" + texts["rules.py"]
    layout.write({name: text.encode() for name, text in texts.items()}, game)
    return game


def test_an_authors_next_level_needs_no_reader(pocketbug, tmp_path, vm):
    board = pocketbug(authors_game(tmp_path), vm=vm)
    at_the_start = board.serial
    board.press("A")
    assert board.state["level"] == ["02-b.txt", 2, 2]
    board.press("B")
    assert (board.state["level"], board.serial) == (["secret.txt", 1, 4], at_the_start)


def test_going_on_from_the_last_level_keeps_the_score(pocketbug, tmp_path):
    board = pocketbug(authors_game(tmp_path))
    board.set("score", 70)
    board.press("A", "A", "A")
    board.wait(2000)
    assert board.screen != "play"
    assert unpack_scores(saved(board).get("probe/scores/play", b"")) == [("AAA", 70)]


def test_an_authors_level_that_is_edited_on_the_drive_is_read(pocketbug, tmp_path):
    def edit(drive):
        (drive / "levels/probe/02-b.txt").write_text("game: probe\n##\n##")

    board = pocketbug(authors_game(tmp_path), alter_drive=edit)
    board.press("A")
    assert board.state["level"] == ["02-b.txt", 2, 4]


def test_an_authors_bad_level_is_named_and_skipped(pocketbug, tmp_path, capsys):
    board = pocketbug(game := authors_game(tmp_path, **{"02-b": "..\n.."}))
    said = f"{game / 'levels/02-b.txt'}:2: warning: a level needs a wall"
    assert capsys.readouterr().err.startswith(said)
    board.press("A")
    assert board.state["level"] == ["03-c.txt", 3, 3]


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("Sprite(None)", "levels.py:14: warning: RuntimeError: Sprite needs a board"),
        ("open({path!r}, 'w')", "levels.py:14: warning: RuntimeError: it needs a board's files"),
        ("raise SystemExit", "levels.py:14: warning: SystemExit"),
        ("while True: pass", "levels.py: warning: it ran for over"),
    ],
)
def test_a_format_that_cannot_run_here_is_left_to_the_board(
    tmp_path, capsys, monkeypatch, more, said
):
    monkeypatch.setattr(packed_levels, "_MAX_SECONDS", 0.3 if "while" in more else 60)
    game = authors_game(tmp_path, more.format(path=str(tmp_path / "made")))
    assert "games/probe/levels.bin" not in layout.game_files(game)
    assert said in capsys.readouterr().err and not (tmp_path / "made").exists()


def test_one_bad_built_in_level_stops_nothing_else(tmp_path, capsys, monkeypatch):
    shutil.copytree(firmware.LEVELS, tmp_path / "levels")
    bad = write_level(tmp_path / "levels/snake", "snake", {(19, 3): ".."}, file="short.txt")
    whole = packed_levels.files()
    monkeypatch.setattr(firmware, "LEVELS", tmp_path / "levels")
    assert packed_levels.files.__wrapped__() == whole
    (said,) = capsys.readouterr().err.splitlines()
    assert said.startswith(f"{bad}:5: warning: the row has 21 cells, not 20")
