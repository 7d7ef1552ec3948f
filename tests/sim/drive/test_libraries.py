from pathlib import Path

import pytest

from pocketbug.drive.build import libraries
from tests.support.helpers import make_game


def needing(folder, names):
    body = "def state(self):\n    return {'size': adafruit_miniqr.QRCode(qr_type=1).type}"
    return make_game(folder, body, f"title: QR\nrequires: {names}\n", "import adafruit_miniqr")


@pytest.mark.parametrize("name", ["neopixel", "adafruit-circuitpython-neopixel", "NeoPixel"])
def test_a_library_comes_with_its_dependencies_and_licences(name):
    files = libraries.with_dependencies(name)
    assert sorted(files) == [
        "lib/adafruit_pixelbuf.py",
        "lib/licenses/adafruit_pixelbuf.txt",
        "lib/licenses/neopixel.txt",
        "lib/neopixel.py",
    ]
    assert b"Permission is hereby granted" in files["lib/licenses/neopixel.txt"]


def test_what_only_a_desktop_needs_is_left_out():
    found = libraries.modules(libraries.with_dependencies("adafruit_lis3dh"))
    assert found == {"adafruit_lis3dh", "adafruit_bus_device"}


def test_a_game_plays_with_what_it_requires(pocketbug, tmp_path, vm):
    assert pocketbug(needing(tmp_path, "adafruit_miniqr"), vm=vm).state == {"size": 1}


def test_a_missing_library_says_what_to_install(cli):
    game = needing(Path(), "adafruit_miniqr, adafruit_not_there")
    assert cli("bundle", "out", "--game", game).complaint() == (
        "probe/about.txt:2: it requires adafruit_not_there;"
        " install it with `pip install adafruit-circuitpython-not-there`"
    )


def test_a_library_stays_as_long_as_its_game_needs_it(cli, board):
    library = board / "lib/adafruit_pixelbuf.mpy"
    cli("deploy", board, "--game", needing(Path(), "neopixel"))
    assert cli("deploy", board).out == f"{board} is up to date.\n"
    assert library.exists()
    cli("deploy", board, "--game", needing(Path(), "adafruit_display_text"))
    assert not library.exists()
