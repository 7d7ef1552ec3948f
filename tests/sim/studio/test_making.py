"""Making a game, from the first click to its test on the desktop."""

import io
import json
import re
import subprocess
import sys

import pytest
from PIL import Image

from console import colors
from pocketbug.drive.build import layout, templates
from pocketbug.pytest_plugin import require_micropython
from pocketbug.studio import page
from tests.sim.studio.tabs import game

TITLE = '<img src=x onerror="alert(1)"> & </script>'
PLAY = "board pybadge\ngame {}\nseed 1\nhold LEFT\nwait 300\n"


def test_a_game_is_made_shared_and_passes_its_test_on_the_desktop(tab, visit, cli, tmp_path):
    maker = tab
    maker.start("Dodge", TITLE)
    maker.append("print('mine', SIZE)\n")
    maker.shows("#output", "mine 8")
    maker.choose("sprites.bmp")
    maker.click("purple", "radio")
    maker.page.locator(".paper").click(position={"x": 3, "y": 3})
    maker.click("Share")
    address = maker.until(lambda: maker.page.input_value("#link"))
    play_page = maker.download("Download the page")
    assert {url for url in maker.requests if not url.startswith("blob:")} == {maker.page.url}

    friend = visit(address)
    friend.shows("#title", TITLE)
    assert not friend.page.is_visible("#files") and friend.page.evaluate("localStorage.length") == 0
    name = "img_src_x_onerror_al"
    in_browser = friend.run(PLAY.format(name))
    friend.click("Look inside")
    layout.write(friend.files(), tmp_path / name)
    friend.page.close()

    hero = Image.open(tmp_path / name / "sprites.bmp").convert("RGB")
    assert hero.getpixel((0, 0)) == tuple(colors.PURPLE.to_bytes(3, "big"))
    (tmp_path / "play.txt").write_text(PLAY.format(name))
    on_desktop = json.loads(cli("run", "--script", "play.txt", "--json").out)
    assert in_browser["state"] == on_desktop["state"] != {}
    command = [sys.executable, "-m", "pytest", "-q", "-k", "not vm", name]
    tested = subprocess.run(command, capture_output=True, text=True)
    assert " passed" in tested.stdout and not tested.returncode, tested.stdout

    (tmp_path / "play.html").write_bytes(play_page)
    player = visit((tmp_path / "play.html").as_uri())
    player.until(lambda: "mine 8" in player.logged)
    assert player.page.title() == TITLE


def test_mistakes_are_marked_at_their_lines_and_an_endless_loop_loses_nothing(tab):
    tab.open(game("def setup(self):\n    print('hello')"))
    tab.shows("#output", "hello")
    tab.append("        print('a'.ljust(2), 1 // 0)\n")
    tab.shows("#problems", "game.py, line 6 CircuitPython has no ljust method")
    tab.shows("#problems", "game.py, line 6 AttributeError")
    assert "ljust" in tab.text(".cm-lintRange-error")
    tab.page.keyboard.press("Control+z")
    tab.append("        while True: pass\n")
    tab.shows("#problems .error", "game.py, line 6 This line never comes back")
    tab.page.reload()
    tab.shows(".cm-content", "while True: pass")
    tab.open(game("pass"))


def test_completion_and_help_come_from_the_stubs(tab):
    source = b"from console.api import BaseGame\nclass Game(BaseGame):\n    def setup(self):\n"
    tab.open(game("") | {"game.py": source + b"        pass\n"})
    keys = tab.page.keyboard

    def complete(typed, offered):
        tab.append("\n        " + typed[:-1])
        keys.type(typed[-1])
        tab.shows(".cm-tooltip-autocomplete [aria-selected]", offered)
        tab.page.click(".cm-tooltip-autocomplete [aria-selected]")

    complete("self.hero = Spri", "Sprite(sheet, tile=0, x=0, y=0)")
    keys.insert_text("('hero.png')")
    tab.shows(".cm-content", "import BaseGame, Sprite")
    complete("self.hero.fl", "flip(x, y=False)")
    tab.shows(".help", "Mirrors it")
    keys.press("Escape")
    keys.press("Tab")
    assert tab.page.evaluate("document.activeElement.ariaLabel") == "Undo"


def _png(size, color):
    file = io.BytesIO()
    Image.new("RGBA", size, color).save(file, "PNG")
    return file.getvalue()


def press(tab, *keys):
    for key in keys:
        tab.page.keyboard.press(key)


def test_every_editor_works_by_keyboard_and_changes_only_its_own_file(tab):
    setup = "def setup(self): self.add(TileMap(self.sheet('tiles.png', 4), 'world.txt'))"
    files = game(setup, "HOP = tune('C5 G5')") | {"tiles.png": _png((8, 4), 0)}
    files |= {"world.txt": b"#: 0\r\n..\r\n##\r\n", "notes.xcf": b"\0\xff", ".hidden": b""}
    tab.open(files)
    paper = tab.page.locator(".paper")

    tab.choose("tiles.png")
    tab.click("Line", "radio")
    paper.focus()
    tab.page.keyboard.down("Space")
    press(tab, *["ArrowDown"] * 3, "ArrowRight", "ArrowLeft")
    tab.page.keyboard.up("Space")
    tab.click("Flip left to right")
    imported = {"name": "a.png", "mimeType": "image/png", "buffer": _png((6, 6), "lime")}
    tab.page.get_by_label("A picture to import").set_input_files(imported)
    tab.until(lambda: tab.page.get_by_title("#00ff00").count())
    tab.click("Undo")
    tab.click("Add a frame")
    tab.click("blue", "radio")
    tab.click("Fill", "radio")
    paper.focus()
    press(tab, "Space", "Delete", "Control+z", "Tab")
    assert not paper.evaluate("paper => paper === document.activeElement")

    tab.choose("world.txt")
    tab.click("Tile 2", "radio")
    paper.press("Space")
    tab.click("Add a place")
    tab.answer("hero")
    paper.press("ArrowRight")
    press(tab, "Space")

    tab.choose("HOP")
    paper.press("Space")
    tab.click("Play")
    tab.choose("notes.xcf")
    tab.shows("#editor", "cannot edit")

    saved = tab.files()
    drawn = Image.open(io.BytesIO(saved["tiles.png"])).convert("RGBA")
    red, blue = ((*color.to_bytes(3, "big"), 255) for color in (colors.RED, colors.BLUE))
    row = [(0, 0, 0, 0)] * 3 + [red] + [(0, 0, 0, 0)] * 4 + [blue] * 3 + [red]
    assert [drawn.getpixel((x, y)) for y in range(4) for x in range(12)] == row * 4
    assert saved == files | {
        "tiles.png": saved["tiles.png"],
        "world.txt": b"#: 0\r\n=: 2\r\nH: hero\r\n=H\r\n##\r\n",
        "game.py": files["game.py"].replace(b"C5 G5", b"D#5 G5"),
    }


def test_a_step_of_the_course_starts_with_its_words(tab):
    tab.start("3. ", "Berries")
    tab.shows(".reading", "Try this")
    assert tab.run("game berries")["screen"] == "play"


def test_new_files_are_ready_to_use(tab):
    tab.open(game("def setup(self): pass"))
    for kind in ("Large picture", "Map", "Song", "Python file", "Sound effect"):
        tab.click("Add")
        tab.click(kind)
        tab.answer()
    tab.choose("game.py")
    tab.append(
        "    def state(self):\n"
        "        import enemies\n"
        "        world = TileMap(self.sheet('hero.png', 16), 'room.txt')\n"
        "        return {'sizes': [world.width, len(load_song('theme.txt')), len(BEEP)]}\n"
    )
    assert tab.run("game probe")["state"] == {"sizes": [320, 1, 9]}


@pytest.mark.parametrize("template", ["puzzle", "shooter"])
@pytest.mark.sampled(1)
def test_the_meter_is_within_a_tenth_of_the_bench(tab, cli, tmp_path, template):
    require_micropython()
    files = templates.named(templates.FOLDER / template, "probe")
    if template == "puzzle":
        files["game.py"] += b"BALLAST = [bytearray(100) for _ in range(400)]\n"
    tab.open(files)
    figure = tab.until(lambda: tab.text("#heap-figure"))
    assert ("too much" in tab.text("#heap-parts")) == (template == "puzzle")
    layout.write(files, tmp_path / "probe")
    (tmp_path / "play.txt").write_text("wait 2000\n")
    options = "--heap", "--json", "--board", "pybadge", "--script", "play.txt"
    [kb] = re.findall(r'"kb": ([\d.]+)', cli("bench", "probe", *options).out)
    assert int(figure.split()[0]) == pytest.approx(float(kb), rel=0.1)


def test_the_command_writes_one_small_file_and_overwrites_no_other(cli, tmp_path, studio_file):
    assert studio_file.stat().st_size <= 3_000_000 == page.MAX_BYTES
    assert b"Marijn Haverbeke" in studio_file.read_bytes()  # CodeMirror's licence.
    (tmp_path / "mine.html").write_text("<p>Mine</p>")
    assert "is not a studio" in cli("studio", "mine.html").complaint()
