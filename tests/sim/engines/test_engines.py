import re
from importlib import metadata

import pytest

from pocketbug import firmware
from pocketbug.bench import scripts
from pocketbug.boards import BOARDS
from pocketbug.drive.build import layout
from pocketbug.formats import script
from pocketbug.formats.pictures import UPDATE_VARIABLE
from pocketbug.start import from_settings
from tests.support.helpers import make_game

TAG_RECORDING = scripts.RECORDINGS / "nametag-typing.txt"


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", firmware.game_ids())
@pytest.mark.sampled(7)
def test_both_engines_end_the_same(pocketbug, game, board):
    source = script.read(TAG_RECORDING) if game == "nametag" else scripts.sample(game)
    source.commands = source.commands[: 20 if game == "nametag" else 70]
    endings = []
    for vm in (True, False):
        virtual = pocketbug(**vars(from_settings(source.settings)) | {"board": board}, vm=vm)
        virtual.play(source)
        endings.append(
            (virtual.screen, virtual.state, virtual.text, virtual.notes, virtual.picture())
        )
    assert endings[0] == endings[1]
    assert endings[0][0] in ("play", "over")
    assert bool(endings[0][3]) == (game != "nametag")  # It makes no sound.


@pytest.mark.parametrize("name", ["pybadge", "pygamer", "picosystem"])
def test_pins_are_those_of_circuitpythons_own_board_definitions(name):
    hardware = BOARDS[name]
    path = f"board_definitions/{hardware.board_id}/__init__.pyi"
    stub = metadata.distribution("circuitpython-stubs").locate_file(path).read_text()
    real = set(re.findall(r"(\w+): microcontroller.Pin  # (\w+)", stub))
    pins = hardware.pins.split() + hardware.display_pins.split()
    assert {tuple(entry.split("=")) for entry in pins} <= real
    assert f" {hardware.audio_module}," in stub


@pytest.mark.parametrize("module", ["heapq", "typing", "socket"])
def test_modules_that_a_board_lacks_are_refused(pocketbug, tmp_path, vm, module):
    board = pocketbug(make_game(tmp_path, "pass", imports=f"import {module}"), vm=vm)
    assert board.failure() == f"games/probe/game.py:2: ImportError: no module named '{module}'"


def test_a_stored_picture_is_compared_and_the_difference_drawn(pocketbug, tmp_path, monkeypatch):
    board, path = pocketbug("bugs"), tmp_path / "field.png"
    with pytest.raises(AssertionError, match="does not exist"):
        board.assert_picture(path)
    with monkeypatch.context() as patch:
        patch.setenv(UPDATE_VARIABLE, "1")
        board.assert_picture(path)
    board.assert_picture(path)
    board.press("A")
    with pytest.raises(AssertionError, match="pixels differ"):
        board.assert_picture(path)
    assert (tmp_path / "field.diff.png").exists()


def test_a_larger_display_shows_the_layout_centred(pocketbug):
    large = pocketbug("snake", board="picosystem").picture()
    assert large.crop((40, 40, 200, 200)) == pocketbug("snake").picture()


def test_what_only_micropython_or_a_standin_has_is_refused(pocketbug, tmp_path, vm):
    lines = ["displayio.Display", "displayio.Bitmap(1, 1, 2).data", "import uarray", "import ure"]
    attempt = "try:\n    {0}\n    print({0!r})\nexcept (AttributeError, ImportError):\n    pass\n"
    (tmp_path / "code.py").write_text("import displayio\n" + "".join(map(attempt.format, lines)))
    assert pocketbug(drive=tmp_path, vm=vm).serial == ""


def test_a_module_that_only_the_desktop_engine_has_says_so(pocketbug, tmp_path):
    board = pocketbug(make_game(tmp_path, "pass", imports="import terminalio"), vm=True)
    assert board.failure().endswith("the MicroPython engine (--vm) does not simulate it")


def test_the_plugin_takes_strings_for_paths(pocketbug, tmp_path):
    layout.write(layout.files(), tmp_path / "drive")
    folders = {"saves": tmp_path / "saves", "levels": firmware.LEVELS, "drive": tmp_path / "drive"}
    assert pocketbug("Snake", **{key: str(path) for key, path in folders.items()}).game == "snake"
