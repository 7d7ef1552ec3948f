"""The examples outside the course and the reference work as they are written."""

import re
import shlex
import shutil

import pytest

from pocketbug import cli, firmware
from pocketbug.drive.build.templates import COURSE
from tests.tools.listings import DOCS, README, listings

PAGES = [README, *DOCS.rglob("*.md")]


def blocks(page, language):
    return [text for kind, _, text in listings(DOCS / page) if kind == language]


def test_the_command_line_accepts_every_command():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    whole = re.findall(r"(?m)^pocketbug (.*)", text)
    in_sentences = re.findall(r"`pocketbug (\w+ [^`\[…]+)`", text)
    assert whole and in_sentences
    for line in whole + in_sentences:
        words = shlex.split(line, comments=True)
        if words != ["levels", "solve"]:  # It is named without its files.
            cli._parser(words[0]).parse_args(words)


def test_every_make_target_exists():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    targets = re.findall(r"(?m)^([\w-]+):", (firmware.ROOT / "Makefile").read_text("utf-8"))
    assert set(re.findall(r"(?m)(?:`|^)make ([\w-]+)(?:`| {2})", text)) - set(targets) == set()


def test_the_tests_on_the_page_about_testing_pass(pocketbug, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(firmware.ROOT / "sim/pocketbug/templates/adventure", "my-adventure")
    tests = {}
    exec("".join(blocks("making/testing.md", "python")), tests)
    tests.pop("test_the_snake_moves")(pocketbug, vm=False)
    tests.pop("test_the_cave_on_one_heart")(pocketbug)
    assert [name for name in tests if name.startswith("test")] == []


def test_the_script_plays(pocketbug):
    board = pocketbug("snake")
    board.play(*blocks("making/simulator.md", ""))
    assert (board.screen, board.now) == ("play", pytest.approx(500, abs=17))


def test_the_text_map_has_its_place(pocketbug, tmp_path):
    folder = shutil.copytree(COURSE / "2-garden", tmp_path / "garden")
    (folder / "garden.txt").write_text(*blocks("making/art-and-maps.md", ""), encoding="utf-8")
    board = pocketbug(folder)
    assert [board.call("garden.tile_at", x, y) for x, y in ((0, 8), (40, 0), (16, 0))] == [3, 0, -1]


def test_the_name_tags_file_is_read(pocketbug):
    board = pocketbug("nametag")
    board.write_file("nametag.txt", *blocks("playing/name-tag.md", ""))
    board.reset()
    assert (board.state["name"], board.state["link"]) == ("Ada Lovelace", "https://example.org/ada")
