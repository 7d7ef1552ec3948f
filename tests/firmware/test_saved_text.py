"""Text files as editors and word processors save them."""

import pytest

from pocketbug import firmware
from tests.support.helpers import make_game, write_level

CURLY = "Zoe\u0308\u2019s twist \u2013 \u201cnew\u201d"
TYPED = 'Zoë\'s twist - "new"'


def test_a_levels_name_shows_as_it_was_typed(pocketbug, tmp_path, vm):
    level = write_level(tmp_path, "snake", {(2, 3): "321"}, name=CURLY[:12])
    assert TYPED[:11] in pocketbug("snake", level=level, vm=vm).text


def test_so_does_about_txt(pocketbug, tmp_path, vm):
    board = pocketbug(make_game(tmp_path, "pass", f"title: P\nbuttons: {CURLY}\n"), vm=vm)
    board.press("START")
    assert TYPED in board.text


def playing(folder, data):
    body = """
    def on_press(self, button):
        print(load_song("music.txt", 90) == song("C5 - E5 | C3:4", 90))
    """
    game = make_game(folder, body)
    (game / "music.txt").write_bytes(data)
    return game


def test_a_song_reads_the_same_however_it_is_saved(pocketbug, tmp_path, vm):
    text = "\ufeffC5\xa0\u2013 // A rest | and more\rE5\r\n|\r\n\tC3:4"
    board = pocketbug(playing(tmp_path, text.encode()), vm=vm)
    board.press("A")
    assert board.serial.split() == ["True"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"C5\r\nH5", "line 2: not a note: H5"), ("C5".encode("utf-16"), "line 1: save the file as")],
)
def test_a_bad_song_names_its_line(pocketbug, tmp_path, vm, data, cause):
    board = pocketbug(playing(tmp_path, data), vm=vm)
    board.press("A")
    assert "music.txt, " + cause in board.fault


def test_a_built_in_games_music_may_be_saved_with_a_byte_order_mark(pocketbug):
    def save(drive):
        text = (firmware.FIRMWARE / "games/snake/music.txt").read_text()
        (drive / "games/snake/music.txt").write_text(text, encoding="utf-8-sig")

    assert pocketbug("snake", alter_drive=save).screen == "play"
