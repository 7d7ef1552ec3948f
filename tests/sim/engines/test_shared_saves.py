"""Two windows or runs with one saves folder."""

from pathlib import Path

import pytest

from console.saves import image
from console.scores.tables import pack_scores
from pocketbug.board.saved_memory import NVM, Memory
from pocketbug.drive.build import layout
from pocketbug.errors import UserError
from pocketbug.formats import save_images, save_merge
from tests.support import save_cases

SIZE = 4096


def sealed(records):
    data = bytearray(image.HEADER_SIZE) + b"".join(image.record(*item) for item in records.items())
    image.seal(data)
    return bytes(data)


def top(*scores):
    return pack_scores([("AAA", score) for score in scores])


@pytest.fixture
def saves(tmp_path):
    (tmp_path / "saves").mkdir()
    return tmp_path / "saves"


def two_boards(saves, data):
    (saves / NVM).write_bytes(data)
    for name in "ab":
        (saves.parent / name).mkdir()
    return [Memory(saves, saves.parent / name, SIZE, b"") for name in "ab"]


def save(memory, data):
    memory.path.write_bytes(data.ljust(SIZE, b"\xff"))
    memory.keep()


def kept(folder):
    return save_images.records((folder / NVM).read_bytes())


def test_an_idle_board_leaves_what_a_run_has_saved(cli, pocketbug, saves, tree):
    idle = pocketbug(saves=saves)
    Path("s.txt").write_text("pen 85 65\ntap B\nwait 8000\n")
    cli("run", "bugs", "--mode", "puzzle", "--script", "s.txt", "--saves", saves)
    before = tree(saves)
    idle.close()
    assert tree(saves) == before and "bugs/progress" in kept(saves)


@pytest.mark.parametrize(
    ("key", "base", "first", "second", "merged"),
    [
        ("g/scores/m", top(5, 4, 3, 2), top(9, 5, 4, 3, 2), top(7, 5, 4, 3, 2), top(9, 7, 5, 4, 3)),
        ("g/times/m", top(5, 6, 7, 8), top(4, 5, 6, 7, 8), top(5, 6, 7, 8, 9), top(4, 5, 6, 7, 8)),
        ("g/tally/m/won", b"3", b"4", b"4", b"5"),
        ("g/progress", b"one\1", b"one\2two\1", b"one\1six\1", b"one\2six\1two\1"),
        ("console/option/volume", b"1", b"2", b"3", b"3"),
        ("g/level/1", b"old", b"new", b"old", b"new"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_both_save_is_merged(saves, capsys, key, base, first, second, merged):
    one, other = two_boards(saves, sealed({key: base, "g/level/8": b"to be deleted"}))
    save(one, sealed({key: first, "g/level/8": b"to be deleted", "g/level/2": b"one's"}))
    save(other, sealed({key: second, "g/level/3": b"other's"}))
    save(other, sealed({key: second, "g/level/3": b"edited"}))
    one.keep()
    assert kept(saves) == {key: merged, "g/level/2": b"one's", "g/level/3": b"edited"}
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("case", save_cases.MERGES)
def test_the_cases_that_the_page_is_held_to(case):
    *images, merged, is_complete = save_cases.MERGES[case]
    assert save_merge.merge(*images, save_cases.SIZE) == (merged, is_complete)


def test_the_palm_takes_the_larger_saves_of_the_page(pocketbug, saves):
    large = {"gone/level/1": bytes(9000)}
    (saves / NVM).write_bytes(sealed(large).ljust(16384, b"\xff"))
    with pytest.raises(UserError, match="too large for this board"):
        pocketbug(board="pybadge", saves=saves)
    board = pocketbug("bugs", mode="puzzle", saves=saves)
    board.play("pen 85 65\ntap B\nwait 8000")
    board.close()
    assert kept(saves).keys() >= {"gone/level/1", "bugs/progress"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (sealed({"g/level/1": b"one's"}), sealed({"g/level/1": b"other's"})),
        (sealed({"g/level/1": bytes(3000)}), sealed({"g/level/2": bytes(3000)})),
        (b"another program's", b"own format"),
    ],
    ids=["same slot", "no room", "not ours"],
)
def test_what_cannot_be_merged_is_set_aside_and_named(saves, capsys, first, second):
    one, other = two_boards(saves, b"")
    save(one, first)
    save(other, second)
    assert (saves / NVM).read_bytes().startswith(first)
    assert (other.unmerged / NVM).read_bytes().startswith(second)
    assert str(other.unmerged) in capsys.readouterr().err


def test_a_backup_that_another_board_wrote_meanwhile_stays(saves):
    _, other = two_boards(saves, b"")
    (saves / "backup-a.bin").write_bytes(b"a larger board's")
    layout.write({"drive/saves/backup-a.bin": b"ours"}, other.path.parent)
    other.keep()
    assert (saves / "backup-a.bin").read_bytes() == b"a larger board's"
