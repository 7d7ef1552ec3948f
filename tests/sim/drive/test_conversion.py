from pathlib import Path

import pytest
from PIL import Image

from pocketbug import firmware
from pocketbug.drive.build import layout
from pocketbug.errors import UserError
from pocketbug.formats import sheets
from pocketbug.mistakes import check
from tests.support.helpers import make_game


def draw(path, size=(8, 8), colors=2):
    pixels = (bytes((n % colors % 256, n % colors // 256, 9)) for n in range(size[0] * size[1]))
    path.parent.mkdir(exist_ok=True)
    Image.frombytes("RGB", size, b"".join(pixels)).save(path)


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Its code is only ever a fragment, and so is not checked for mistakes."""
    monkeypatch.setattr(check, "warn_of", lambda *given: None)
    layout.write({"game.py": b"", "about.txt": b"title: G\n"}, tmp_path / "g")
    return tmp_path / "g"


def extras(game):
    files = {name.removeprefix("games/g/"): data for name, data in layout.game_files(game).items()}
    return {name: data for name, data in files.items() if name not in ("game.py", "about.txt")}


@pytest.mark.parametrize(
    "expression",
    [
        '"art/hero-8.png"',
        'f"art/hero-{size}.png"',
        '"art/hero-%d.png" % size',
        '"art/hero-{}.png".format(size)',
        '"art/" + "hero-8.png"',
        'stem + "-8.png"',
    ],
)
def test_only_the_pngs_that_a_game_names_go_on_the_drive(game, capsys, expression):
    (game / "game.py").write_text(f"sheet({expression}, 8)  # As in shot.png\n")
    draw(game / "art/hero-8.png")
    draw(game / "shot.png", (160, 160), 999)
    assert extras(game) == {"art/hero-8.png.bmp": sheets.from_file(game / "art/hero-8.png")}
    assert capsys.readouterr().err == ""


def test_a_png_may_be_named_in_a_data_file(game):
    (game / "map.txt").write_text("sheet: Hero.png\n")
    draw(game / "Hero.png")
    assert "Hero.png.bmp" in extras(game)


def test_a_named_png_with_too_many_colours_is_refused(game):
    (game / "game.py").write_text('sheet("hero.png", 8)')
    draw(game / "hero.png", (32, 32), 257)
    with pytest.raises(UserError, match="hero.png: it has 257 colours"):
        layout.game_files(game)


@pytest.mark.parametrize(
    ("name", "size", "colors", "warning"),
    [
        ("icon", (32, 32), 20, ""),
        ("icon", (96, 32), 2, ""),
        ("title", (160, 32), 4, ""),
        ("icon", (48, 48), 2, "icon.png: warning: it is 48x48 pixels, and an icon is 32x32"),
        ("icon", (32, 32), 300, "icon.png: warning: it has 300 colours"),
        ("title", (160, 128), 2, "title.png: warning: it is 160x128 pixels, and a title is 160x32"),
        ("title", (160, 32), 5, "title.png: warning: it has 5 colours, and a title may have 4"),
    ],
)
def test_an_icon_or_a_title_replaces_the_bmp_if_it_fits(game, capsys, name, size, colors, warning):
    png, bmp = game / f"{name}.png", game / f"{name}.bmp"
    draw(png, (32, 32) if name == "icon" else (160, 32), 3)
    bmp.write_bytes(sheets.from_file(png))
    draw(png, size, colors)
    assert extras(game) == {bmp.name: bmp.read_bytes() if warning else sheets.from_file(png)}
    said = capsys.readouterr().err
    assert warning in said and bool(said) == bool(warning)


def test_a_bad_bmp_gets_a_warning_if_it_may_be_used(game, capsys):
    (game / "game.py").write_text('NAME = "cut.bmp"')
    layout.write({"cut.bmp": b"BM", "icon.bmp": b"", "unused.bmp": b""}, game)
    assert extras(game).keys() == {"cut.bmp", "icon.bmp", "unused.bmp"}
    cut, icon = capsys.readouterr().err.splitlines()
    assert (
        "cut.bmp: warning: this is not a BMP" in cut
        and "icon.bmp: warning: this is not a BMP" in icon
    )


@pytest.mark.parametrize("name", firmware.game_ids())
def test_the_built_in_games_pictures_pass_the_same_checks(name, capsys):
    assert f"games/{name}/icon.bmp" in layout.game_files(firmware.FIRMWARE / "games" / name)
    assert capsys.readouterr().err == ""


def test_what_serves_an_editor_stays_off_the_drive(game):
    names = "pyproject.toml pyrightconfig.json typings/console/api.py rules.pyi hero.aseprite g.zip"
    layout.write(dict.fromkeys([*names.split(), "map.json"], b"{}"), game)
    assert list(extras(game)) == ["map.json"]


def test_a_byte_order_mark_is_dropped(game):
    Path(game / "game.py").write_text("import math\n", encoding="utf-8-sig")
    assert layout.game_files(game)["games/g/game.py"].startswith(b"import")


def test_a_png_sheet_shows_with_its_transparency(pocketbug, tmp_path, vm):
    body = """
    def setup(self):
        self.add(Box(0, 0, 8, 8, 0x0000FF))
        self.add(Sprite(self.sheet("hero.png", 4)))
    """
    game = make_game(tmp_path, body)
    hero = Image.new("RGBA", (4, 4), (255, 0, 0, 255))
    hero.putpixel((1, 0), (255, 0, 255, 255))
    hero.putpixel((2, 0), (0, 255, 0, 0))
    hero.save(game / "hero.png")
    picture = pocketbug(game, vm=vm).picture()
    lit = [[level > 127 for level in picture.getpixel((x, 0))] for x in range(3)]
    assert lit == [[True, False, False], [True, False, True], [False, False, True]]


@pytest.mark.parametrize("name", ["hero.gif", "hero.bmp"])
def test_a_gif_or_a_true_colour_bmp_shows(pocketbug, tmp_path, name):
    game = make_game(tmp_path, f"def setup(self): self.add(Sprite(self.sheet({name!r}, 4)))")
    Image.new("RGB", (4, 4), "red").save(game / name)
    assert pocketbug(game).picture().getpixel((1, 1))[0] > 200


def test_a_bmp_that_is_shown_from_the_disk_stays_as_it_is(game, capsys):
    (game / "game.py").write_text('displayio.OnDiskBitmap("photo.bmp")')
    draw(game / "photo.bmp", (400, 400))
    assert extras(game) == {"photo.bmp": (game / "photo.bmp").read_bytes()}
    assert capsys.readouterr().err == ""


def test_a_missing_picture_is_named_as_it_was_written(pocketbug, tmp_path):
    game = make_game(tmp_path, 'def on_press(self, n): self.sheet("hero%d.png" % n, 8)')
    board = pocketbug(game)
    board.press("RIGHT")
    assert "there is no picture /games/probe/hero0.png" in board.fault and ".bmp" not in board.fault


def test_a_game_may_import_its_modules_as_on_a_computer(pocketbug, tmp_path, vm):
    imports = """
import math, rules
from rules import (ONE,
    ONE as UNO)  # Two lines.
import world.caves
import world.caves as caves
import random
"""
    body = """
    def setup(self):
        print(rules.ONE, UNO, world.caves.TWO, caves.TWO, math.floor(3.5), random.randint(4, 4))
    """
    game = make_game(tmp_path, body, imports=imports)
    modules = {"rules.py": b"ONE = 1", "world/caves.py": b"import rules; TWO = 2 * rules.ONE"}
    layout.write(modules | {"random.py": b"1 / 0"}, game)
    on_drive = layout.game_files(game)["games/probe/game.py"]
    assert on_drive.count(b"\n") == (game / "game.py").read_bytes().count(b"\n")
    assert pocketbug(game, vm=vm).serial.split() == "1 1 2 2 3 4".split()
