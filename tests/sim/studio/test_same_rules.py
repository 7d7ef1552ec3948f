"""The studio runs the desktop's rules on MicroPython. Here both get the same cases."""

import base64
import io
import re
import zlib

import pytest
from PIL import Image

from pocketbug import firmware
from pocketbug.circuitpython import portability
from pocketbug.drive.build import layout, templates
from pocketbug.errors import UserError
from pocketbug.formats import sheets
from tests.sim.circuitpython.test_portability import PORTABLE, TRAPS
from tests.sim.drive.test_packs import BAD_ZIPS, GAME, OTHER_TOOLS, within
from tests.sim.formats import test_tiled as tiled
from tests.sim.formats.test_sheets import png
from tests.sim.mistakes import test_mistakes as mistakes
from tests.sim.studio.tabs import as_text, game, zipped
from tests.support.tiled import INKS, export, objects, tile_layer

AT = {"x": 20, "y": 30}
GAMES = [
    *(templates.FOLDER / name for name in templates.NAMES),
    [*templates.steps().values()][-1],
    *(firmware.ROOT / "tests/fixtures/games" / name for name in ("quest", "swarm")),
]


def plain(text):
    """The two parsers quote a string in different ways."""
    return text.replace('"', "'")


@pytest.fixture
def alike(rig, tmp_path, capsys):
    """Builds a game in both places, and returns what the studio made of it."""

    def compare(files):
        folder = tmp_path / str(len(list(tmp_path.iterdir()))) / "probe"
        layout.write(files, folder)
        built = rig.build(files)

        def told(problem, mark=""):
            line = f":{problem['line']}" * bool(problem["line"])
            return plain(f"{folder / problem['file']}{line}: {mark}{problem['text']}")

        try:
            wanted = layout.game_files(folder)
        except UserError as error:
            assert told(built["error"]) == plain(str(error))
            capsys.readouterr()
            return built
        for path in folder.glob("*.py"):
            traps = portability.problems(path) * layout.is_for_board(path.relative_to(folder))
            print(*(re.sub(r"(:\d+: )", r"\1warning: ", trap, count=1) for trap in traps), sep="\n")
        said = plain("".join(capsys.readouterr())).split("\n")
        assert {told(each, "warning: ") for each in built["warnings"]} == set(filter(None, said))
        drive = {name: data for name, data in built["drive"].items() if not name.endswith(".mpy")}
        wanted.pop("games/probe/levels.bin", None)  # That is packed in the sandbox.
        assert drive | built["sources"] == wanted
        return built

    return compare


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
@pytest.mark.sampled(3)
def test_a_game_becomes_the_same_files(alike, folder):
    built = alike(templates.named(folder, "probe"))
    assert built["drive"]["games/probe/game.mpy"][:2] == b"C\x06"


def picture(mode="RGBA", kind="PNG", size=(6, 4), **options):
    pixels = [(40 * (n % 7), 255 * (n % 2), 255, 255 * (n % 5 > 0)) for n in range(24)]
    image = Image.new("RGBA", (6, 4))
    image.putdata(pixels)
    image = image.resize(size, Image.Resampling.NEAREST)
    file = io.BytesIO()
    image = image.convert("RGB").quantize(9) if mode == "P" else image.convert(mode)
    frames = [image.rotate(180)] * options.get("save_all", False)
    image.save(file, kind, append_images=frames, **options)
    return file.getvalue()


def test_beginners_mistakes_get_the_same_words(alike):
    sources = [
        mistakes.in_a_method("\n".join(text for text, _ in mistakes.IN_A_METHOD)),
        *(mistakes.in_the_class(text) for text, _ in mistakes.IN_THE_CLASS),
        *(mistakes.HEAD + text for text, _ in mistakes.AT_THE_TOP),
        *(source for source, _ in mistakes.WHOLE),
    ]
    others = {"hero.png": picture(), "world.txt": b"#: 0\n#", "board.py": b""}
    for source in sources:
        files = others | {"game.py": source.encode(), "about.txt": mistakes.ABOUT.encode()}
        assert alike(files)["warnings"], source


def test_what_a_board_lacks_gets_the_same_words(rig, tmp_path):
    files = {f"part{at}.py": source.encode() for at, source in enumerate([*TRAPS, PORTABLE])}
    layout.write(files, tmp_path)
    wanted = {problem for name in files for problem in portability.problems(tmp_path / name)}
    found = []
    # One that cannot be compiled stops the build, so it is taken out, and the rest are tried again.
    while error := (built := rig.build(game("pass") | files)).get("error"):
        found.append(error)
        del files[error["file"]]
    found += [each for each in built["warnings"] if "CircuitPython has no" in each["text"]]
    assert {f"{tmp_path / each['file']}:{each['line']}: {each['text']}" for each in found} == wanted


PICTURES = {
    "true.png": picture(),
    "grey.png": picture("LA"),
    "indexed.png": picture("P", transparency=3),
    "grey4.png": png(4, 0, b"\x1f", b"tRNS\0\x01"),
    "past.png": png(8, 3, b"\7\0", b"PLTE\xff\xff\xff"),
    "true.bmp": picture("RGB", "BMP"),
    "indexed.bmp": picture("P", "BMP"),
    "two.bmp": picture("1", "BMP"),
    "still.gif": picture("P", "GIF", transparency=2),
    "moving.gif": picture("P", "GIF", save_all=True),
    "words.png": b"This is no picture, whatever its name.",
    "huge.png": picture("1", size=(1000, 1000)),
    "large.png": picture("P", size=(400, 400)),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_becomes_the_same_sheet(alike, name):
    built = alike(game(f"def setup(self): self.sheet('{name}')") | {name: PICTURES[name]})
    assert ("error" in built) == (name in ("words.png", "huge.png", "large.png"))


@pytest.mark.parametrize("name", ["true.png", "indexed.png", "indexed.bmp"])
def test_saving_a_picture_keeps_its_pixels_and_the_order_of_its_colours(rig, tmp_path, name):
    again = base64.b64decode(rig.call("savedAgain", name, as_text(PICTURES[name])))
    layout.write({"old/" + name: PICTURES[name], "new/" + name: again}, tmp_path)
    old, new = (sheets.bmp.read(sheets.from_file(tmp_path / age / name)) for age in ("old", "new"))
    assert (new.tobytes(), new.getpalette()) == (old.tobytes(), old.getpalette())


MAP = game("def setup(self): self.add(TileMap(self.sheet('a.png', 2), 'world.txt'))")
MAP |= {"a.png": picture()}


@pytest.mark.parametrize(
    "files",
    [
        MAP | {"world.txt": "\ufeff#é: 0 hero // 🐞\r\n#\xa0é\r\n".encode()},
        MAP | {"world.txt": b"#: 0\n#x\n"},
        MAP | {"world.txt": b"#: 0\n#\xe9\n"},
        {name: data.replace(b".txt", b".csv") for name, data in MAP.items()}
        | {"world.csv": b"0;1\n-1;2\n"},
        game("pass") | {"about.txt": b"title: A\nmodes: easy\nname esy: B\nfps: 50\n"},
        game("pass") | {"about.txt": b"titel: A\n"},
        game("pass") | {"demo.txt": b"wait 5\npress A\n"},
        game("pass") | {"icon.png": picture(size=(31, 32)), "title.png": picture(size=(160, 32))},
        game("x = rules.X", "é = '🐞'; import rules") | {"rules.py": b"\xef\xbb\xbfX = 1"},
        {"game.py": b""},
    ],
)
def test_files_as_people_save_them_and_bad_ones(alike, files):
    alike(files)


def test_maps_from_tiled_become_the_same_files(alike, tmp_path):
    tiled.spaced(INKS, 1, 2).save(tmp_path / "t.png")
    things = "".join(
        "<object " + " ".join(f'{key}="{value}"' for key, value in (keys | AT).items()) + "/>"
        for keys, _ in tiled.OBJECTS
    )
    things += """<object x="1" y="2"><polygon points="0,0 9,-5 -2,3"/><properties>
        <property name="says">Zoë</property><property name="tint" type="color" value="#ff102030"/>
        <property name="speed" type="float" value="1.5"/></properties></object>"""
    own = [{"firstgid": 1, "source": "t.tsx"}]
    places = objects(*(keys | AT for keys, _ in tiled.OBJECTS), name="o")
    packed = as_text(zlib.compress(tiled.RAW))
    two = """<tileset firstgid="1" source="t.tsx"/>
        <tileset firstgid="70"><tile id="1"><image source="lone.png"/></tile></tileset>"""
    cut = tiled.TILESET.format(more='margin="1" spacing="2"').replace("png", 'png" trans="00ff00')
    files = game("def setup(self): TileMap(self.sheet('t.png', 8), 'm.tmx')")
    files |= {"t.png": (tmp_path / "t.png").read_bytes(), "lone.png": picture(size=(8, 8))}
    files |= {"kinds/chest.tx": tiled.CHEST.encode()}
    for text, tileset, is_good in [
        (tiled.with_object(things), cut, True),
        (export(2, 1, tile_layer([1, 2 | 1 << 31]), places, tilesets=own), cut, True),
        (
            tiled.tmx(tiled.xml_layer(packed, 'encoding="base64" compression="zlib"')),
            tiled.ANIMATED,
            True,
        ),
        (tiled.tmx(tiled.xml_layer("2,71"), two), cut, True),
        (tiled.tmx(tiled.xml_layer(), '<tileset firstgid="1" source="../t.tsx"/>'), cut, True),
        (tiled.tmx(tiled.xml_layer("1,2,3")), cut, False),
        ('{"width": 2}', cut, False),
    ]:
        built = alike(files | {"m.tmx": text.encode(), "t.tsx": tileset.encode()})
        assert ("drive" in built) == is_good, built


def test_what_the_pages_compiler_refuses_goes_on_the_board_as_source(alike):
    built = alike(game("name = f'{BaseGame!r}'") | {"rules.py": b"X = 1"})
    assert {"games/probe/game.py", "games/probe/rules.mpy"} < built["drive"].keys()


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("def setup(self)\n    pass", 4, "end the line with :"),
        ("def setup(self):\n    if self.x = 1: pass", 5, "write == in place of ="),
        ("def setup(self):\n    print(“a”)", 5, "curly"),
        ("def setup(self):\n    print(1\n    x = 2", 5, "never closed"),
        ("def setup(self):\n    x = 1\n      y = 2", 6, "indent"),
        ("def setup(self):\n    print('a)", 5, "string"),
        ("def setup(self):\n    break", 5, "outside loop"),
    ],
)
def test_a_syntax_error_has_its_line_and_its_cause(rig, body, line, words):
    built = rig.build(game(body))
    error = built.get("error") or built["warnings"][0]  # To a board, curly quotes are letters.
    assert (error["file"], error["line"]) == ("game.py", line) and words in error["text"], error


@pytest.mark.parametrize(("files", "name"), OTHER_TOOLS)
def test_a_zip_that_another_tool_made_is_taken(rig, files, name):
    wanted = {"name": name, "files": {path: as_text(data) for path, data in GAME.items()}}
    assert rig.call("unpack", as_text(zipped(files, ""))) == wanted


@pytest.mark.parametrize(("extra", "cause"), BAD_ZIPS, ids=[cause for _, cause in BAD_ZIPS])
def test_a_bad_zip_is_refused(rig, extra, cause):
    error = rig.call("unpack", as_text(zipped(within("hop/") | extra, "")))["error"]
    assert cause.split()[-1] in error


def test_a_damaged_zip_and_one_that_understates_its_size_are_refused(rig):
    whole = zipped({"big.bin": bytes(7 << 20)} | GAME)
    size_at, check_at = (whole.index(b"PK\1\2") + offset for offset in (24, 16))
    spoilt = [whole[:at] + b"\x64\0\0\0" + whole[at + 4 :] for at in (size_at, check_at)]
    for data in [*spoilt, whole[:-30], b""]:
        assert "damaged" in rig.call("unpack", as_text(data))["error"]
