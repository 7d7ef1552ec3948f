import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from pocketbug import firmware
from pocketbug.errors import UserError
from pocketbug.formats import outputs
from tests.support.helpers import make_game, memory_with, own_levels

LEVEL = firmware.LEVELS / "snake/01-the-garden.txt"
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs a POSIX shell")


def shell(line):
    pocketbug = f'"{sys.executable}" -B -m pocketbug'
    return subprocess.run(["sh", "-c", line.format(pocketbug)], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("run --script s.txt --png s.txt", "s.txt: the command reads this file"),
        ("run --script s.txt --gif probe/../s.txt", "the command reads this file"),
        ("run --script empty.txt --png empty.txt", "the command reads this file"),
        ("play --level level.txt --record level.txt", "the command reads this file"),
        ("run probe --png probe/hero.png", "the command reads this file"),
        ("play --record level.txt", "level.txt: this exists and is not a script"),
        ("play probe --record probe/about.txt", "is not a script"),
        ("run probe --png probe/game.py", "is not a PNG picture"),
        ("run --gif probe/hero.png", "is not a GIF"),
    ],
)
def test_no_output_replaces_an_input_or_another_kind_of_file(cli, tree, command, cause):
    Path("s.txt").write_text("wait 10\n")
    Path("empty.txt").touch()
    Path("level.txt").write_bytes(LEVEL.read_bytes())
    Image.new("RGB", (16, 8)).save(make_game(Path(), "pass") / "hero.png")
    before = tree(".")
    assert cause in cli(*command.split()).complaint()
    assert tree(".") == before


def test_two_outputs_cannot_share_a_file(cli):
    assert "the same file" in cli("run", "--png", "a", "--gif", "./a").complaint(2)


def test_an_earlier_output_may_be_replaced(tmp_path):
    game = make_game(tmp_path, "pass")
    (game / "demo.txt").write_text("seed 4\ntap A\n")
    Image.new("RGB", (160, 128)).save(game / "shot.png")
    for name, kind in (("demo.txt", outputs.SCRIPT), ("shot.png", outputs.PNG)):
        outputs.check(game / name, kind, [game])
        outputs.write(game / name, b"new")
        assert (game / name).read_bytes() == b"new"


@posix_only
def test_a_link_stands_for_its_file(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.write_text("wait 1\n")
    file.chmod(0o640)
    link.symlink_to(file)
    with pytest.raises(UserError, match="reads this file"):
        outputs.check(link, outputs.SCRIPT, [file])
    outputs.write(link, b"wait 2\n")
    assert link.is_symlink() and file.read_text() == "wait 2\n"
    assert file.stat().st_mode & 0o777 == 0o640


def test_of_several_files_all_are_written_or_none(tmp_path):
    with pytest.raises(FileNotFoundError, match="b.txt"):
        outputs.write_all({tmp_path / "a.txt": b"a", tmp_path / "none" / "b.txt": b"b"})
    assert list(tmp_path.iterdir()) == []


@posix_only
def test_a_full_disk_leaves_no_empty_export(cli, tree):
    Path("nvm.bin").write_bytes(memory_with(own_levels("bugs", [">" + "." * 255])))
    done = shell("ulimit -f 0; {} saves export --saves .")
    assert (done.returncode, done.stderr) == (1, "bugs-my-level-1.txt: File too large\n")
    assert list(tree(".")) == ["nvm.bin"]


@posix_only
def test_a_command_finishes_quietly_when_nobody_reads_its_output(cli):
    Path("a.csv").write_text("3,2,1\n")
    Path("b.csv").write_text("1,2,3\n")
    done = shell("(PYTHONUNBUFFERED=1 {} levels import a.csv b.csv 2>&1; echo $? >&2) | true")
    assert done.stderr == "0\n" and Path("b.txt").exists()
    assert shell("({} saves show --saves .; echo $? >&2) | true").stderr == "0\n"
