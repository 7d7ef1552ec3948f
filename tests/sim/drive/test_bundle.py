import errno
import json
import zipfile
from pathlib import Path

import pytest

from pocketbug.drive.build import layout


@pytest.mark.parametrize(("options", "suffix"), [((), ".mpy"), (("--source",), ".py")])
def test_a_folder_and_a_zip_hold_the_same_files_and_licences(cli, options, suffix):
    assert cli("bundle", "out", *options).status == 0
    assert cli("bundle", "dist/out.zip", *options).status == 0
    files = layout.read_folder(Path("out"))
    with zipfile.ZipFile("dist/out.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
    top = {"boot.py", "code.py", "pocketbug_remote.py", "settings.toml"}
    top |= {"console", "games", "levels", "lib"}
    assert {name.split("/")[0] for name in files} == top
    source = {"boot.py", "code.py", "pocketbug_remote.py", "console/boards/palm.py"}
    assert source <= files.keys()
    assert {Path(name).suffix for name in files.keys() - source} & {".py", ".mpy"} == {suffix}
    assert {"lib/adafruit_ticks" + suffix, "lib/adafruit_display_text/label" + suffix} <= set(files)
    for library in ("adafruit_display_text", "adafruit_ticks"):
        assert b"Permission is hereby granted" in files[f"lib/licenses/{library}.txt"]


@pytest.mark.parametrize("path", ["out", "out.zip"])
def test_a_full_disk_leaves_no_file_and_spoils_none(cli, monkeypatch, path):
    cli("bundle", "out.zip", "--source")
    before, write = layout.read_folder(Path()), Path.write_bytes

    def filling(file, data):
        write(file, data[:20_000])
        if len(data) > 20_000:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", filling)
    assert "No space left" in cli("bundle", path).complaint()
    assert {str(file): file.read_bytes() for file in Path().rglob("*") if file.is_file()} == before


def test_a_bundle_plays_and_is_left_unchanged(cli, tree):
    cli("new", "dodge")
    cli("bundle", "out.zip", "--game", "dodge")
    with zipfile.ZipFile("out.zip") as archive:
        archive.extractall("out")
    Path("dodge").rename("elsewhere")
    before = tree("out")
    Path("s.txt").write_text("hold LEFT\nwait 1000\n")
    report = json.loads(cli("run", "dodge", "--drive", "out", "--script", "s.txt", "--json").out)
    assert (report["game"], report["state"]["x"]) == ("dodge", 0)
    assert json.loads(cli("run", "--drive", "out", "--json").out)["screen"] == "launcher"
    assert tree("out") == before


def test_a_bundle_fits_a_pybadge_with_a_twin_for_each_file_or_says_so(cli):
    cli("new", "dodge")
    assert cli("bundle", "out", "--game", "dodge").err == ""
    entries = list(Path("out").rglob("*"))
    kb = [-(-path.stat().st_size // 1024) if path.is_file() else 1 for path in entries]
    assert sum(kb) + 4 * len(entries) + 16 < 2020  # The backups of the saves come to 16 KB.
    layout.write({f"dodge/{number}.txt": b"" for number in range(200)}, Path())
    assert "will not fit on a PyBadge" in cli("bundle", "big", "--game", "dodge").complaint(0)


def test_a_bundle_overwrites_nothing(cli, tree):
    layout.write({"project/code.py": b"# mine", "board/boot_out.txt": b""}, Path())
    before = tree(".")
    assert "project/code.py: this would be overwritten" in cli("bundle", "project").complaint()
    assert "pocketbug deploy" in cli("bundle", "board").complaint()
    assert tree(".") == before


def test_a_zip_replaces_only_an_unchanged_bundle(cli, tree):
    assert cli("bundle", "out.zip").status == cli("bundle", "out.zip").status == 0
    Path("notes.zip").write_text("mine")
    for name in ("out.zip", "photos.zip"):
        with zipfile.ZipFile(name, "a") as archive:
            archive.writestr("mine.txt", "mine")
    before = tree(".")
    for name in before:
        assert cli("bundle", name).complaint().startswith(f"{name}: this would be overwritten")
    assert tree(".") == before


def test_two_games_of_one_name_are_refused(cli):
    cli("new", "a/dodge")
    cli("new", "b/Dodge")
    assert "this name" in cli("bundle", "out", "--game", "a/dodge", "--game", "b/Dodge").complaint()
    assert not Path("out").exists()


@pytest.mark.parametrize("game", ["dodge", "dodge.zip"])
def test_a_breakpoint_that_is_left_in_gets_a_warning(cli, game):
    cli("new", "dodge")
    assert cli("pack", "dodge").err == ""
    Path("dodge.zip").unlink()
    Path("dodge/more.py").write_text("def look():\n    breakpoint()\n")
    Path("dodge/test_more.py").write_text("breakpoint()\n")
    cli("pack", "dodge")
    warning = cli("bundle", "out", "--game", game).complaint(0)
    assert warning.startswith(f"{game}/more.py:2: warning: ") and "breakpoint" in warning
