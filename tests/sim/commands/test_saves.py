from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from console.levels.own_levels import pack_level
from console.saves import image
from console.scores.tables import pack_scores
from pocketbug import firmware
from pocketbug.drive.build import layout
from pocketbug.errors import UserError
from pocketbug.formats import level_files, save_images

seeded = settings(derandomize=True, deadline=None, max_examples=100)
contents = st.dictionaries(st.text(max_size=20), st.binary(max_size=300), max_size=5)


def sealed(records, version=image.VERSION, serial=0):
    data = bytearray(image.HEADER_SIZE) + b"".join(map(image.record, records, records.values()))
    image.seal(data, version, serial)
    return bytes(data)


def scores(best, serial=0):
    return sealed({"snake/scores/endless": pack_scores([("ADA", best), ("BOB", 10)])}, 1, serial)


@seeded
@given(contents, st.binary(max_size=20))
def test_records_read_back_whatever_follows_the_image(records, rest):
    assert save_images.records(sealed(records) + rest) == records


@seeded
@given(contents, st.integers(0, 2000), st.integers(1, 255))
def test_a_changed_byte_or_a_cut_is_always_noticed(records, place, flip):
    data = bytearray(sealed(records))
    place %= len(data)
    assert image.header(data[:place]) is None
    data[place] ^= flip
    assert image.header(data + b"\xff" * 300) is None


@seeded
@given(st.sampled_from([b"", b"PBUG"]), st.binary())
def test_arbitrary_bytes_are_no_image(start, data):
    with pytest.raises(UserError, match="damaged"):
        save_images.records(start + data)


def test_show_reads_a_boards_newest_good_backup(cli):
    backups = {"saves/backup-a.bin": scores(70, 3), "saves/backup-b.bin": scores(90, 2)}
    layout.write(backups | {"boot_out.txt": b""}, Path())
    outcome = cli("saves", "show", "--drive", ".")
    assert outcome.out == "snake, endless: top scores\n  1. ADA        70\n  2. BOB        10\n"
    assert "press its reset button first" in outcome.err
    Path("saves/backup-a.bin").write_bytes(scores(70, 3)[:-1])
    assert "1. ADA        90" in cli("saves", "show", "--drive", ".").out


def test_show_reads_what_a_played_game_saved(cli):
    Path("s.txt").write_text("pen 85 65\ntap B\nwait 8000\n")
    cli("run", "bugs", "--mode", "puzzle", "--script", "s.txt", "--saves", "kept")
    assert "bugs: 1 solved, 1 at par\n" in cli("saves", "show", "--saves", "kept").out


@pytest.mark.parametrize("name", ["bugs/01-turn-right.txt", "snake/10-flip-side.txt"])
def test_export_writes_level_files_and_replaces_none(cli, name):
    level = level_files.read(firmware.LEVELS / name)
    form = level.format
    value = pack_level(level.header(), form.size, form.cells.encode(), level.cells)
    Path("nvm.bin").write_bytes(sealed({f"{form.game}/level/2": value}))
    assert cli("saves", "export", "--saves", ".", "--out", "out").status == 0
    path = Path(f"out/{form.game}-my-level-2.txt")
    assert level_files.clean_text(level_files.read(path)) == level_files.clean_text(level)
    path.write_text("edited")
    assert "exists already" in cli("saves", "export", "--saves", ".", "--out", "out").complaint()
    assert path.read_text() == "edited"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (scores(70)[:-1], "kept: the saves are damaged, and so is every backup"),
        (sealed({}, version=2), "kept: the saves are version 2; update Pocketbug to read them"),
        (sealed({"ox/scores/easy": b"1"}), "kept: a record in the saves is malformed"),
    ],
    ids=["damaged", "newer", "malformed"],
)
def test_unreadable_saves_get_one_line(cli, data, cause):
    layout.write({"nvm.bin": data}, Path("kept"))
    assert cli("saves", "show", "--saves", "kept").complaint() == cause


def test_an_empty_folder_has_no_saves_and_is_no_drive(cli):
    assert cli("saves", "show", "--saves", ".") == (0, "Nothing is saved in .\n", "")
    assert "not a CircuitPython drive" in cli("saves", "show", "--drive", ".").complaint()


def test_show_lists_times_and_a_games_values_even_of_one_backup(cli):
    values = {"best": b"i-5", "key": b"b0", "map": b"y\0a", "name": "sZoë".encode(), "z": b"?1"}
    records = {"g/value/" + name: value for name, value in values.items()}
    records["g/times/sprint"] = pack_scores([("ADA", 59_007), ("BOB", 601_230)])
    Path("backup-a.bin").write_bytes(sealed(records))
    assert cli("saves", "show", "--saves", "backup-a.bin").out.splitlines() == [
        "g, sprint: best times",
        "  1. ADA  0:59.007",
        "  2. BOB 10:01.230",
        "g, best = -5",
        "g, key = False",
        "g, map = b'\\x00a'",
        "g, name = 'Zoë'",
        "g/value/z: 2 bytes",
    ]


def test_show_names_a_backup_that_was_too_large_for_the_board(cli):
    large = sealed({"g/data": bytes(5000)})
    layout.write({"nvm.bin": scores(70).ljust(4096, b"\xff"), "backup-a.bin": large}, Path())
    outcome = cli("saves", "show", "--saves", ".")
    assert "ADA" in outcome.out and "--saves backup-a.bin reads it" in outcome.err
