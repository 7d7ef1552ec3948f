import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from console.kit import map_rows
from console.kit.terrain import Hitbox, Terrain
from pocketbug.bench import play
from pocketbug.bench.replay import replay
from pocketbug.drive.build import layout
from pocketbug.errors import UserError
from pocketbug.formats import script
from pocketbug.pytest_plugin import require_micropython
from pocketbug.start import Start
from tests.support import tiled
from tests.support.helpers import grid, make_game

grids = st.lists(st.text(".#=", min_size=6, max_size=6), min_size=1, max_size=6)
boxes = st.builds(Hitbox, *[st.integers(-20, 50)] * 2, *[st.integers(1, 20)] * 2)


def terrain(rows):
    made = Terrain(8, 6, solid=[0], ledges=[1])
    made._add_layer(map_rows.read(["#=: 0 1", *rows])[0])
    return made


def pixels(box):
    return {(box.x + x, box.y + y) for x in range(box.width) for y in range(box.height)}


@given(boxes, boxes)
def test_hitboxes_overlap_if_they_share_a_pixel(one, other):
    assert one.overlaps(other) == bool(pixels(one) & pixels(other))


@given(grids)
def test_the_pieces_cover_each_tile_once_and_nothing_else(rows):
    covered = [
        (left + x, top + y)
        for left, top, columns, height, _ in map_rows.pieces(terrain(rows)._layers[0])
        for x in range(columns)
        for y in range(height)
    ]
    tiles = [(x, y) for y, row in enumerate(rows) for x in range(6) if row[x] != "."]
    assert sorted(covered) == sorted(tiles)


@given(grids, boxes, st.integers(-60, 60), st.booleans())
def test_a_slide_ends_where_steps_of_one_pixel_would(rows, box, distance, is_vertical):
    def cells(box):
        return {(x // 8, y // 6) for x, y in pixels(box)}

    way = (distance > 0) - (distance < 0)
    dx, dy = (0, way) if is_vertical else (way, 0)
    firm = {
        (x, y) for y, row in enumerate(rows) for x in range(6) if row[x] in "#="[: 1 + (dy > 0)]
    }
    end, steps = box, 0
    while steps < abs(distance):
        ahead = Hitbox(end.x + dx, end.y + dy, box.width, box.height)
        if (cells(ahead) - cells(end)) & firm:
            break
        end, steps = ahead, steps + 1
    expected, world = (end.x, end.y, steps < abs(distance)), terrain(rows)
    move = dx * abs(distance), dy * abs(distance)
    assert world.touches(box, 1) == any(world.tile_at(x, y) == 1 for x, y in pixels(box))
    assert world.is_blocked(box, *move) == expected[2]
    is_stopped = world.slide(box, *move)
    assert (box.x, box.y, is_stopped) == expected


@pytest.mark.parametrize("speed", [5, -5])
def test_parts_of_a_pixel_add_up(speed):
    box, world = Hitbox(0, 0, 4, 4), terrain(["......"])
    for _ in range(32):
        world.slide(box, speed, speed, per=16)
    assert (box.x, box.y) == (2 * speed, 2 * speed)


@pytest.fixture
def game(tmp_path):
    def make(setup, rest="", about="title: Probe\n", **files):
        body = "def setup(self):\n    sheet = self.sheet('tiles.png', 8)\n"
        body += "".join(f"    {line}\n" for line in setup.split("\n")) + rest
        folder = make_game(tmp_path, body, about)
        tiled.sheet().save(folder / "tiles.png")
        layout.write(
            {name.replace("_", "."): text.encode() for name, text in files.items()}, folder
        )
        return folder

    return make


def test_a_tiled_map_is_drawn_with_its_flips_layers_and_objects(pocketbug, game, vm):
    flips = [1 | bits << 29 for bits in range(8)]
    things = tiled.objects(
        {"name": "hero", "type": "player", "x": 3.4, "y": 5, "point": True},
        {"class": "player", "gid": 2, "x": 16, "y": 24, "width": 8, "height": 8},
        {"x": 1, "y": 2, "width": 30, "height": 4},
    )
    layers = [
        tiled.tile_layer(flips + [2] * 312),
        tiled.tile_layer([0] * 20 + [3] + [0] * 299),
        tiled.tile_layer([0] * 22 + [4] + [0] * 297, visible=False),
    ]
    setup = (
        "world = self.add(TileMap(sheet, 'a.json', solid=[3]))\n"
        "for name in ('hero', 'player', 'Things'):\n"
        "    print([(box.x, box.y, box.width) for box in world.places(name)])\n"
        "print(world.tile_at(0, 8), world.is_blocked(Hitbox(8, 8, 8, 8), 1, 0))"
    )
    folder = game(setup, a_json=tiled.export(20, 16, *layers, things))
    board = pocketbug(folder, board="pybadge", vm=vm)
    places = "[(3, 5, 1)]\n[(3, 5, 1), (16, 16, 8)]\n[(1, 2, 30)]\n2 True"
    assert places in board.serial.replace("\r", "")
    picture = board.picture()
    for index, gid in enumerate(flips):
        tile = tiled.sheet().crop((0, 0, 8, 8)).convert("RGB")
        for bit, turn in ((29, "TRANSPOSE"), (31, "FLIP_LEFT_RIGHT"), (30, "FLIP_TOP_BOTTOM")):
            tile = tile.transpose(Image.Transpose[turn]) if gid >> bit & 1 else tile
        assert picture.crop((8 * index, 0, 8 * index + 8, 8)).tobytes() == tile.tobytes(), index
    assert [picture.getpixel((x, 12)) for x in (4, 20)] == [(0, 0, 255), (0, 255, 0)]


def test_tiles_are_taken_and_set_under_a_camera_that_stops_at_the_edges(pocketbug, game, vm):
    setup = (
        "rows = ['#o: 0 3', 'P: hero'] + ['.' * 40] * 29 + ['.' * 35 + 'P#oo#']\n"
        "world = self.add(TileMap(sheet, rows, top=8))\n"
        "world.add(Sprite(sheet, 1)).move(280, 232)\n"
        "world.follow(world.places('hero')[0])\n"
        "box = Hitbox(297, 233, 2, 2)\n"
        "print(world.camera_x, world.camera_y, world.take(box, 3), world.take(box, 3))\n"
        "world.set_tile(272, 232, 2)"
    )
    board = pocketbug(game(setup), board="pybadge", vm=vm)
    assert "160 120 True False" in board.serial
    row = [board.picture().getpixel((x, 124)) for x in range(116, 160, 8)]
    assert row == [(0, 0, 255), (0, 255, 0), (255, 0, 0), (0, 0, 0), (255, 255, 0), (255, 0, 0)]


@pytest.mark.parametrize("is_tall", [False, True])
def test_lone_tiles_show_wherever_the_camera_goes(pocketbug, game, vm, is_tall):
    """They take turns with a few TileGrids. Their map is a layer of another here."""
    chance, (columns, rows) = random.Random(1), (20, 70) if is_tall else (70, 20)
    cells = [(x, y) for x in range(0, columns, 2) for y in range(0, rows, 2)]
    cells = chance.sample(cells, 60)
    text = "#: 0\n" + grid(70, dict.fromkeys(cells, "#"))
    text = "\n".join(line[:columns] for line in text.split("\n")[: rows + 1])
    setup = (
        f"self.world, self.at = self.add(TileMap(sheet, ['.' * {columns}] * {rows})), 0\n"
        "inner = self.world.add(TileMap(sheet, 'a.txt'))\n"
        f"for index, (x, y) in enumerate({cells}):\n"
        "    inner.set_tile(8 * x, 8 * y, index % 5 - 1)"
    )
    rest = (
        "def on_press(self, button):\n"
        "    self.at += (187, 0, -29)[button]\n"
        "    self.world.look_at(self.at, self.at)\n"
        "def state(self):\n"
        "    return {'x': self.world.camera_x, 'y': self.world.camera_y}\n"
    )
    whole = Image.new("RGB", (8 * columns, 8 * rows))
    for index, (x, y) in enumerate(cells):
        left = 8 * ((index - 1) % 5)
        whole.paste(tiled.sheet().crop((left, 0, left + 8, 8)), (8 * x, 8 * y))
    board = pocketbug(game(setup, rest, a_txt=text), vm=vm)
    for button in ("DOWN", "RIGHT", "LEFT", "RIGHT", "RIGHT", "LEFT", "LEFT", "LEFT"):
        board.press(button)
        x, y = board.state["x"], board.state["y"]
        assert board.picture().tobytes() == whole.crop((x, y, x + 160, y + 160)).tobytes()
    assert x + y > 300


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ("TileMap(sheet, 'none.txt')", "the game has no map named none.txt"),
        ("TileMap(sheet, '#: 5\\n#')", "the map's sheet has no tile 5"),
        ("TileMap(self.sheet('tiles.png', 4), 'a.json')", "tiles of 8x8, and its sheet of 4x4"),
        ("TileMap(sheet, f'bad{1}.txt')", 'bad1.txt:2: "x" needs a line'),
    ],
)
def test_a_map_that_cannot_be_loaded_says_why(pocketbug, game, setup, message):
    folder = game(setup, a_json=tiled.export(1, 1, tiled.tile_layer([1])), bad1_txt="#: 1\nx")
    assert message in pocketbug(folder).fault


def test_only_a_game_that_makes_a_map_has_its_files_converted(game):
    folder = game("open('a.csv')", a_csv="name,score")
    assert [name for name in layout.game_files(folder) if "csv" in name] == ["games/probe/a.csv"]
    with pytest.raises(UserError, match='a.csv:1: "name" is no tile'):
        layout.game_files(game("TileMap(sheet, 'a.csv')"))


SPARSE = ["#: 0"] + [("." * (row * 7 % 20) + "######").ljust(26, ".") * 3 for row in range(60)]
DENSE = [".: 1"] + ["." * 60] * 60


@pytest.mark.parametrize(("rows", "camera"), [(SPARSE, "follow"), (DENSE, "flip_to")])
def test_scrolling_keeps_to_the_frame_and_makes_no_garbage(game, rows, camera):
    require_micropython()
    setup = "self.world, self.box = self.add(TileMap(sheet, 'a.txt')), Hitbox(70, 60, 8, 8)"
    draw = (
        "def draw(self):\n"
        "    self.world.slide(self.box, 43, 43, 16)\n"
        "    self.world.take(self.box, 0, 2)\n"
        f"    self.world.{camera}(self.box)\n"
        "def state(self):\n"
        "    return {'x': self.world.camera_x, 'y': self.world.camera_y}\n"
    )
    folder = game(setup, draw, "title: Probe\nfps: 30\n", a_txt="\n".join(rows))
    played = replay(Start(folder, "pybadge"), script.parse("wait 1500"))
    figures = list(play.figures([played], "pybadge"))
    assert [figure for figure in figures if figure.verdict == "BROKEN"] == []
    assert sum(frame.pixels for frame in played.frames) > 3 * 160 * 128 - 1
