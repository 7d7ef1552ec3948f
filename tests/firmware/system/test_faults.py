import shutil

import pytest

from tests.players import shipped
from tests.support.helpers import choose, make_game, open_game, saved, write_level


def flat(board):
    return " ".join(board.text.split())


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("def on_press(self, button):\n    1 // 0", "ZeroDivisionError"),
        ("def setup(self):\n    self.sheet('about.txt', 8)", "ValueError"),
        ("def setup(self):\n    return )", "SyntaxError"),
        (
            "def setup(self):\n    self.every(100, self.draw())",
            "TypeError: a timer needs ms and a function",
        ),
        ("def setup(self):\n    self.start(self.draw)", "TypeError: start needs a generator"),
    ],
)
def test_a_crash_is_shown_and_leads_back_to_the_launcher(pocketbug, tmp_path, vm, body, cause):
    board = pocketbug(make_game(tmp_path, body), vm=vm)
    if board.screen == "play":
        board.press("A")
    assert board.screen == "error"
    assert f"Game: probe games/probe/game.py, line 6 {cause}" in flat(board)
    assert "Traceback" in board.serial
    board.press("A")
    open_game(board, "Snake")
    assert (board.game, board.screen) == ("snake", "menu")


def test_a_game_that_eats_all_memory_leaves_the_saves_whole(pocketbug, tmp_path):
    body = "def on_press(self, button):\n    self.all = None\n    while True: self.all = [self.all]"
    memory = (shipped("snake", 1).parents[2] / "tests/fixtures/saves-v1.bin").read_bytes()
    board = pocketbug(make_game(tmp_path, body), vm=True, memory=memory)
    before = saved(board)
    board.press("A")
    assert "games/probe/game.py, line 7" in flat(board) and "MemoryError" in flat(board)
    board.press("A")
    assert board.screen == "launcher" and saved(board) == before != {}


@pytest.mark.parametrize("size", [100_000, 900_000], ids=["by the gauge", "by MicroPython"])
def test_running_out_of_memory_in_an_import_names_the_line(pocketbug, tmp_path, size):
    board = pocketbug(make_game(tmp_path, "pass", imports=f"table = bytearray({size})"), vm=True)
    assert board.failure().startswith("games/probe/game.py:2: MemoryError")
    assert "games/probe/game.py, line 2" in flat(board) and "MemoryError" in flat(board)


def test_a_bad_level_is_shown_and_the_others_still_play(pocketbug, tmp_path, vm):
    write_level(tmp_path, "snake", {(3, 4): "321?"}, file="bad.txt")
    write_level(tmp_path, "snake", {(3, 4): "321"}, file="good.TXT", name="Mine")

    def litter(drive):
        for name in ("levels/snake/._01-x.txt", "levels/snake/Thumbs.db", "games/._snake"):
            (drive / name).write_bytes(b"\0\5\26\7")

    board = pocketbug(levels=tmp_path, alter_drive=litter, vm=vm)
    open_game(board, "Snake")
    board.press("A", "UP", "UP", "A")
    assert 'bad.txt, line 6 "?" is no cell' in flat(board)
    board.press("A")
    choose(board, "Mine")
    assert board.state["body"][0] == [5, 4]


def test_a_bad_level_in_the_series_is_passed_over(pocketbug):
    def spoil(drive):
        (drive / "levels/bugs" / shipped("bugs", 2).name).write_text("oops")

    board = pocketbug("bugs", mode="puzzle", alter_drive=spoil)
    board.press("START")
    choose(board, "Skip")
    assert (board.screen, board.state["level"]) == ("play", 3)
    assert "line 1" in board.serial


def test_a_missing_library_names_itself_and_the_fix(pocketbug):
    board = pocketbug(alter_drive=lambda drive: shutil.rmtree(drive / "lib"))
    assert "no module named 'adafruit_ticks'" in board.failure()
    assert "run: pocketbug deploy" in board.serial


def test_an_unknown_board_says_how_to_add_a_profile(pocketbug):
    board = pocketbug(
        board="pybadge", alter_drive=lambda drive: (drive / "console/boards/pybadge.py").unlink()
    )
    assert "copy /console/boards/palm.py to pybadge.py" in board.failure()


def test_a_broken_game_folder_does_not_take_the_launcher_down(pocketbug):
    def spoil(drive):
        (drive / "games/bugs/icon.bmp").write_text("no picture")
        (drive / "games/bugs/about.txt").write_bytes(b"title: \xff")

    board = pocketbug(alter_drive=spoil)
    assert "about.txt cannot be read" in board.text
    board.press("A")
    assert board.screen == "error"
    board.press("A")
    assert board.screen == "launcher"


def test_a_write_to_the_drive_reloads_the_launcher_but_not_a_game(pocketbug):
    board = pocketbug("bugs")
    board.wait(1000)
    board.write_file("notes.txt", "hello")
    assert board.state["steps"] == 5
    board.press("START")
    choose(board, "Quit")
    board.write_file("code.py", "print('reloaded')")
    assert board.serial.endswith("reloaded\n")


def test_a_result_may_have_numbers_for_lines(pocketbug, tmp_path):
    board = pocketbug(make_game(tmp_path, "def on_press(self, _):\n    self.finish('Over', 42)"))
    board.press("A")
    assert board.screen == "over" and "Over\n42" in board.text


def test_freeing_a_game_leaves_what_it_imported_whole(pocketbug, tmp_path, vm):
    imports = "import json, random\nfrom collections import OrderedDict, namedtuple\n"
    imports += "from adafruit_ticks import ticks_add\nPair = namedtuple('Pair', 'a b')"
    body = """
        def on_press(self, button):
            self.finish(json.dumps(OrderedDict(a=ticks_add(Pair(1, 2).b, random.randint(3, 3)))))
    """
    board = pocketbug(make_game(tmp_path, body, imports=imports), vm=vm)
    for _ in range(2):
        board.press("A")
        assert '{"a": 5}' in board.text, board.serial
        board.play("wait 600\ntap A")
