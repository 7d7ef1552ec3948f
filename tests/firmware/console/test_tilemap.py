import json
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


SPARSE = ["#: 0"] + [("." * (row * 7 % 20) + "#####").ljust(26, ".") * 3 for row in range(60)]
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


RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


@given(boxes, boxes, st.integers(-60, 60), st.booleans())
def test_a_solid_body_stops_a_slide_as_steps_of_one_pixel_would(body, box, distance, is_vertical):
    way = (distance > 0) - (distance < 0)
    dx, dy = (0, way) if is_vertical else (way, 0)
    end = box
    for _ in range(abs(distance)):
        ahead = Hitbox(end.x + dx, end.y + dy, box.width, box.height)
        if ahead.overlaps(body) and not end.overlaps(body):
            break
        end = ahead
    expected, world = (end.x, end.y), terrain(["......"])
    world.add_solid(body)
    world.add_solid(box)
    world.slide(box, dx * abs(distance), dy * abs(distance))
    assert (box.x, box.y) == expected
    world.remove_solid(box)
    assert world.is_solid(body.x, body.y) and not world.is_solid(body.x + body.width, body.y)


@given(grids)
def test_find_lists_every_cell_of_a_tile(rows):
    wanted = [(8 * x, 6 * y) for y, row in enumerate(rows) for x in range(6) if row[x] == "="]
    assert [(box.x, box.y) for box in terrain(rows).find(1)] == wanted


def test_hitboxes_and_maps_can_be_subclassed(pocketbug, tmp_path, vm):
    classes = """
class Hero(Hitbox):
    def __init__(self):
        super().__init__(0, 0, 4, 4)
        self.lives = 3

class Cave(TileMap):
    def __init__(self, sheet):
        super().__init__(sheet, ["#: 0", "..#"], solid=[0])
    def walk(self, hero):
        self.slide(hero, 99, 0)
        return hero.x, hero.lives, isinstance(self, TileMap)
"""
    body = "def setup(self):\n    print(self.add(Cave(self.sheet('tiles.png', 8))).walk(Hero()))"
    folder = make_game(tmp_path, body, imports=classes)
    tiled.sheet().save(folder / "tiles.png")
    assert "(12, 3, True)" in pocketbug(folder, vm=vm).serial


def test_another_room_keeps_the_bar_and_the_hero(pocketbug, game, vm):
    setup = """
        self.world = self.add(TileMap(sheet, "a.txt", top=8))
        self.world.add(Sprite(sheet, 2, 8, 0))
        self.world.add_solid(Hitbox(0, 0, 4, 4))
        self.add(Text(0, 0, "Bar"))
    """
    rest = """
        def on_press(self, button):
            self.world.load("b.txt")
            world = self.world
            print(len(world.places("a")), world.places("b")[0].x, world.is_solid(0, 0))
    """
    folder = game(setup, rest, a_txt="#: 0\na: a\n###a\n#.#", b_txt="#: 1\nb: b\n##b")
    board = pocketbug(folder, vm=vm)
    board.press("A")
    row = [board.picture().getpixel((x, 12)) for x in (4, 12, 20)]
    assert (row, board.picture().getpixel((4, 20))) == ([GREEN, BLUE, BLACK], BLACK)
    assert board.text == "Bar" and "0 16 False" in board.serial


def test_tileds_properties_and_animations_are_read(pocketbug, game, vm):
    properties = [
        {"name": "to", "type": "string", "value": "Zoë's cave"},
        {"name": "gold", "type": "int", "value": 3},
    ]
    things = tiled.objects({"name": "door", "x": 0, "y": 0, "properties": properties})
    export = json.loads(tiled.export(3, 1, tiled.tile_layer([1, 4, 1]), things))
    frames = [{"tileid": 1, "duration": 100}, {"tileid": 2, "duration": 300}]
    export["tilesets"][0]["tiles"] = [{"id": 0, "animation": frames}]
    setup = """
        world = self.add(TileMap(sheet, "a.json"))
        door = world.places("door")[0].properties
        print(door["to"], door["gold"] + 1, world.tile_at(0, 0))
    """
    board = pocketbug(game(setup, a_json=json.dumps(export)), vm=vm)
    assert "Zoë's cave 4 0" in board.serial
    for ms, color in ((50, GREEN), (100, BLUE), (200, BLUE), (100, GREEN)):
        board.wait(ms)
        row = [board.picture().getpixel((x, 4)) for x in (4, 12, 20)]
        assert row == [color, (255, 255, 0), color]


TORCHES = ["#t: 0 1", "t" + "#" * 18 + "t", *["#" * 20] * 13, "t" + "#" * 18 + "t", ".t"]


def test_animated_tiles_send_only_their_own_cells(pocketbug, game):
    setup = f"self.world = self.add(TileMap(sheet, {TORCHES}))\nself.world.animate(1, [1, 2], 100)"
    board = pocketbug(game(setup), board="pybadge")
    board.wait(50)
    board.call("world.set_tile", 80, 40, 1)
    board.wait(100)
    before = board.machine.pixels
    board.wait(100)
    assert board.machine.pixels - before == 6 * 64
    board.wait(100)
    assert {board.picture().getpixel(at) for at in ((4, 4), (84, 44), (12, 124))} == {BLUE}
    assert board.picture().getpixel((76, 44)) == RED


def test_rooms_and_their_animations_keep_to_the_budgets(game, broken_budgets):
    setup = """
        self.world, self.box = self.add(TileMap(sheet, "a.txt", solid=[0])), Hitbox(0, 0, 4, 4)
        self.world.animate(1, [1, 2], 100)
        self.world.add_solid(Hitbox(9, 0, 4, 4))
    """
    rest = "def draw(self):\n    self.world.slide(self.box, 1, 1)\n    self.world.is_solid(3, 3)"
    assert broken_budgets(game(setup, rest, a_txt="\n".join(TORCHES)), "wait 500") == []


def test_dropped_maps_and_finished_dialogues_leave_the_heap(pocketbug, game):
    rest = """
        def on_press(self, button):
            self.clear()
            self.add(TileMap(self.sheet("tiles.png", 8), "a.txt")).animate(1, [1, 2], 50)
            if button == UP:
                say("Hi")
    """
    board = pocketbug(game("pass", rest, a_txt="#: 1\n##"), vm=True)
    used = []
    for button in ("DOWN", "DOWN", "DOWN", "UP", "DOWN", "UP", "DOWN"):
        board.play(f"tap {button}\nwait 200" + "\ntap A\nwait 100" * (button == "UP"))
        used.append(board.machine.ask("heap"))
    assert used[2] - used[1] < 500 and used[6] - used[4] < 500
    board.play("tap UP\nwait 100")
    assert board.machine.ask("heap") > used[6] + 5000
