import zlib

import pytest
from PIL import ImageChops

from console.scores.tables import pack_scores
from pocketbug.drive.build import layout
from tests.support.helpers import memory_with


def test_the_jingle_and_the_logo_delay_nothing(pocketbug):
    board = pocketbug()
    board.wait(700)
    assert board.notes == ["C5", "E5", "G5", "E5", "C6"]
    board.reset()
    board.press("A")
    assert (board.game, board.screen) == ("bugs", "menu")


def test_only_the_selected_icon_moves(pocketbug):
    board = pocketbug(board="pybadge")
    board.play("tap RIGHT\nwait 2000")
    first, moved = board.picture(), set()
    for _ in range(6):
        board.wait(170)
        change = ImageChops.difference(first, board.picture())
        moved |= {
            slot
            for slot in range(4)
            if change.crop((7 + 38 * slot, 40, 39 + 38 * slot, 70)).getbbox()
        }
    assert moved == {1}


def test_each_game_shows_its_record(pocketbug):
    marks = b"".join(
        zlib.crc32(b"%d" % n).to_bytes(4, "big")[:3] + b"\1\2\2"[n : n + 1] for n in range(3)
    )
    records = {
        "bugs/progress": marks,
        "ox/tally/easy/Won": b"2",
        "ox/tally/hard/Won": b"1",
        "snake/scores/levels": pack_scores([("ABC", 70)]),
        "snake/scores/endless": pack_scores([("XYZ", 90), ("ABC", 80)]),
        "starfall/times/sprint": pack_scores([("ABC", 64_584)]),
    }
    board = pocketbug(memory=memory_with(records))
    for line in ("★ 2 ✓ 3 solved", "Won 3", "Best 90 by XYZ", "Best 1:04.584 by ABC"):
        assert line in board.text.split("\n")
        board.press("RIGHT")


def test_30_games_step_by_one_or_by_a_shelf(pocketbug, vm):
    def add_games(drive):
        for number in range(30):
            files = {"game.py": b"", "about.txt": b"title: No. %d" % number}
            layout.write(files, drive / f"games/a{number:02}")

    board = pocketbug(board="pybadge", vm=vm, alter_drive=add_games)
    for button, number in (("RIGHT", 1), ("DOWN", 4), ("DOWN", 8), ("LEFT", 7), ("UP", 0)):
        board.press(button)
        assert [line for line in board.text.split("\n") if "No." in line] == [f"No. {number}"]


def test_a_bad_icon_is_named(pocketbug):
    board = pocketbug(alter_drive=lambda drive: (drive / "games/ox/icon.bmp").write_bytes(b"BM"))
    assert "/games/ox/icon.bmp is cut short" in board.serial and board.screen == "launcher"


def test_a_larger_display_has_a_bezel_that_no_frame_sends(pocketbug):
    sent = {}
    for name in ("palm", "picosystem"):
        board = pocketbug("snake", board=name)
        before = board.machine.pixels
        board.play("tap A\nwait 500")
        sent[name] = board.machine.pixels - before
    picture = board.picture()
    assert (0, 0, 0) not in {picture.getpixel((x, y)) for x in (0, 30, 239) for y in range(240)}
    assert sent["palm"] == sent["picosystem"]


@pytest.mark.parametrize(
    ("mode", "level", "number"),
    [("Puzzle", "3", 3), ("PUZZLE", "02-Walls-Turn-Too", 2), ("puzzle", "04-MIND-THE-PITS.TXT", 4)],
)
def test_settings_name_a_mode_and_a_level_as_people_do(
    pocketbug, tmp_path, vm, mode, level, number
):
    settings = f'POCKETBUG_GAME = "bugs"\nPOCKETBUG_MODE = "{mode}"\nPOCKETBUG_LEVEL = "{level}"\n'
    layout.write(layout.files() | {"settings.toml": settings.encode()}, tmp_path / "drive")
    assert pocketbug(drive=tmp_path / "drive", vm=vm).state["level"] == number


def test_the_name_tag_hangs_in_view_and_is_not_played_or_paused(pocketbug):
    board = pocketbug()
    board.press("LEFT")
    assert "Name tag" in board.text and "Ⓐ show" in board.text
    board.play("tap RIGHT\npen 145 15\nwait 100\ntap START")
    assert board.game == "nametag" and board.text.startswith("Name tag\n▶ Resume")
