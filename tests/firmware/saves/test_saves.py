from pathlib import Path

import pytest

from console.saves import image
from console.scores.tables import pack_scores, unpack_scores
from pocketbug.formats import save_images
from tests.players import play_snake
from tests.support.helpers import choose, end_starfall, make_game, memory_with, open_game, saved

VERSION_1 = Path(__file__).parents[2] / "fixtures" / "saves-v1.bin"
SCORER = """
    def on_press(self, button):
        self.score = (10, 20, 30, 40, 50, 60)[button]
        self.finish("Done")
"""
# Takes every gap of the heap, and gives back only small ones.
CRUMBLER = """
    def on_press(self, button):
        self.finish("Done")
        self.score = 30
        self.wall = wall = [None] * 2000
        count = 0
        try:
            while count < len(wall):
                wall[count] = bytes(400)
                count += 1
        except MemoryError:
            for at in range(0, count, 2):
                wall[at] = None
        store.put("probe/new", b"x" * 20)
        progress.mark_solved("probe", "new.txt", True)
        committing.commit(store)
        print("problem:", store.complaint() or "none", count < len(wall))
        self.wall = None
"""


def scores(board):
    return [score for _, score in unpack_scores(saved(board).get("probe/scores/play", b""))]


@pytest.fixture
def scorer(pocketbug, tmp_path):
    game = make_game(tmp_path, SCORER)
    return lambda **options: pocketbug(game, **{"board": "pybadge"} | options)


def test_the_version_1_image_opens_whole(pocketbug, vm):
    board = pocketbug(memory=VERSION_1.read_bytes(), vm=vm)
    assert board.machine.brightness == 0.8
    board.press("A")
    choose(board, "Puzzles")
    assert "1 Turn right ★" in board.text and "▶ 2 " in board.text
    board.press("B", "B")
    open_game(board, "Snake")
    choose(board, "Levels")
    choose(board, "My level 1")
    assert board.state["body"] == [[4, 10], [3, 10], [2, 10]]
    board.play("tap A\nwait 600")
    assert board.state["lives"] == 4  # Its wall is there.
    board.reset()
    open_game(board, "Starfall")
    choose(board, "High scores")
    assert "1 BAA 214" in board.text
    assert saved(board) == save_images.records(VERSION_1.read_bytes())


def test_the_top_five_is_kept_with_one_write_a_game(scorer):
    board = scorer()
    for button in ("DOWN", "B", "RIGHT", "A", "UP"):
        board.press(button)
        board.wait(600)
        board.press("B", "A")
    assert board.writes.count("nvm erase") == 5
    board.reset()
    assert scores(board) == [60, 50, 40, 20, 10]
    assert board.machine.ask("drive"), "the computer must be able to write"


def test_nothing_is_written_during_play_or_when_nothing_changed(pocketbug):
    board = pocketbug("bugs")
    board.play("tap SELECT\nwait 1000")
    assert board.writes == []
    board.press("START", "START", "START")
    choose(board, "Quit")
    assert board.writes.count("nvm erase") == 1
    assert saved(board) == {"bugs/option/Speed": b"Fast"}
    board.reset()
    board.writes.clear()
    board.reset()
    assert board.writes == []


def test_backups_alternate_and_the_newest_good_one_is_restored(scorer, tmp_path, vm):
    board = scorer(saves=tmp_path / "saves", vm=vm)
    for button in ("RIGHT", "DOWN", "LEFT"):
        board.press(button)
        board.writes.clear()
        board.reset()
    assert set(board.writes) == {"/saves/backup-a.bin"}
    board.close()
    for name, expected in (("nvm.bin", [30, 20, 10]), ("backup-a.bin", [20, 10])):
        for spoiled in {name, "nvm.bin"}:
            data = bytearray((tmp_path / "saves" / spoiled).read_bytes())
            data[20] ^= 1
            (tmp_path / "saves" / spoiled).write_bytes(data)
        with scorer(saves=tmp_path / "saves", vm=vm) as board:
            assert scores(board) == expected


def test_boot_never_raises_or_leaves_the_drive_read_only(pocketbug):
    board = pocketbug(
        memory=VERSION_1.read_bytes(),
        alter_drive=lambda drive: (drive / "saves").write_text("a file"),
    )
    assert "Pocketbug made no backup" in board.serial and "Traceback" not in board.serial
    assert board.screen == "launcher" and board.machine.ask("drive")


def test_an_image_from_a_newer_version_is_never_overwritten(scorer):
    newer = memory_with({"anything": b"at all"}, image.VERSION + 1)
    board = scorer(memory=newer)
    board.press("A")
    assert "Saves are a newer version" in board.text
    board.reset()
    assert board.machine.memory.read().startswith(newer)
    assert "nvm erase" not in board.writes


def test_a_full_store_says_so_and_loses_nothing(scorer):
    records = {"gone/data": b"x" * (8192 - 40)}
    board = scorer(memory=memory_with(records))
    board.press("A")
    assert "Save memory is full" in board.text
    assert saved(board) == records


def test_progress_that_did_not_fit_is_reported_when_play_ends(pocketbug):
    board = pocketbug("snake", board="pybadge", memory=memory_with({"gone/data": b"x" * 8160}))
    play_snake(board, lambda state: state["level"] == 2)
    board.press("START")
    choose(board, "Quit")
    assert "Save memory is full" in board.text


def test_the_largest_game_can_still_save_beside_sixteen_levels(pocketbug):
    records = {f"snake/level/{n}": b"x" * 460 for n in range(8)}
    records |= {f"bugs/level/{n}": b"x" * 180 for n in range(8)}
    board = pocketbug("starfall", board="pybadge", vm=True, memory=memory_with(records))
    end_starfall(board)
    assert board.screen == "over"
    assert saved(board).keys() - records.keys() == {"starfall/scores/modern"}


def test_a_full_store_is_saved_in_a_heap_with_only_small_gaps(pocketbug, tmp_path):
    imports = "from console.levels import progress\nfrom console.saves.store import store"
    imports += "\nfrom console.saves import committing"
    solved = b"".join(n.to_bytes(3, "little") + b"\1" for n in range(1500))
    records = {"probe/progress": solved, "gone/data": bytes(range(250)) * 8}
    game = make_game(tmp_path, CRUMBLER, imports=imports)
    # From source, since a game that goes past the API would need a drive linked for it.
    board = pocketbug(game, board="pybadge", vm=True, source=True, memory=memory_with(records))
    board.press("A")
    assert "problem: none True" in board.serial and board.screen == "over"
    now = saved(board)
    assert now["probe/progress"][:-4] == solved and now["probe/progress"][-1] == 2
    assert (now["gone/data"], now["probe/new"]) == (records["gone/data"], b"x" * 20)


def test_with_hundreds_of_levels_solved_one_more_is_saved(pocketbug):
    solved = b"".join(n.to_bytes(3, "little") + b"\1" for n in range(600))
    memory = memory_with({"bugs/progress": solved})
    board = pocketbug("bugs", mode="puzzle", board="palm", vm=True, memory=memory)
    board.play("pen 85 65\ntap B\nwait 8000")
    assert not board.fault and saved(board)["bugs/progress"][:-4] == solved


def test_a_large_backup_is_kept_and_the_player_is_told_once(scorer, tmp_path, vm):
    levels = {f"gone/level/{n}": bytes([n]) * 400 for n in range(16)}
    large = bytearray(memory_with(levels | {"probe/scores/play": pack_scores([("ADA", 35)])}))
    image.seal(large, serial=1)
    (backup := tmp_path / "backup-a.bin").write_bytes(large)
    told = []
    for name, button in (("palm", "RIGHT"), ("palm", "DOWN"), ("pybadge", "UP"), ("pybadge", "A")):
        with scorer(board=name, saves=tmp_path, vm=vm) as board:
            board.press(button)
            told.append("/saves/backup-a.bin is too large for this board" in board.serial)
            found = scores(board)
    assert told == [True, False, False, False] and found == [50, 40, 35, 20, 10]
    assert backup.read_bytes() == large
    assert save_images.records(save_images.newest_image(backup)).items() > levels.items()


def test_when_all_is_damaged_the_files_are_kept_and_the_player_is_told_once(scorer, tmp_path, vm):
    whole = VERSION_1.read_bytes()
    damaged = {"backup-a.bin": whole[:-1], "backup-b.bin": b"junk", "nvm.bin": whole[:50]}
    for name, data in damaged.items():
        (tmp_path / name).write_bytes(data)
    board = scorer(saves=tmp_path, vm=vm)
    assert b"saves were damaged" in saved(board)[image.NOTICE]
    for button in ("RIGHT", "DOWN", "LEFT"):
        board.press(button)
        board.reset()
    assert board.serial.count("saves were damaged") == 1 and scores(board) == [30, 20, 10]
    board.close()
    files = [path.read_bytes().rstrip(b"\xff") for path in sorted(tmp_path.glob("backup-*"))]
    assert len(files) == 5 and files[:3] == list(damaged.values())
