"""Maps as Tiled saves them. Each is written in both of its notations where both have the thing."""

import base64
import io
import json
import struct
import zlib

import pytest
from PIL import Image

from pocketbug.drive.build import layout
from pocketbug.errors import UserError
from pocketbug.formats import maps
from tests.support.helpers import make_game
from tests.support.tiled import INKS, export, objects, tile_layer

TILESET = """<tileset name="things" tilewidth="8" tileheight="8" {more}><image source="t.png"/>
<tile id="1" type="coin"><properties><property name="worth" type="int" value="5"/></properties>
</tile></tileset>"""
CHEST = """<template><tileset firstgid="1" source="../t.tsx"/>
<object name="chest" gid="2" width="16" height="12"><properties>
<property name="holds" value="map"/></properties></object></template>"""


def tmx(body, tilesets='<tileset firstgid="1" source="t.tsx"/>'):
    return f'<map width="2" height="1" tilewidth="8" tileheight="8">{tilesets}{body}</map>'


def xml_layer(data="1,2", keys='encoding="csv"'):
    return f'<layer name="a"><data {keys}>{data}</data></layer>'


def spaced(inks, margin=0, spacing=0):
    step = 8 + spacing
    picture = Image.new("RGB", (2 * margin + len(inks) * step - spacing, 2 * margin + 8), "white")
    for tile, ink in enumerate(inks):
        left = margin + tile * step
        picture.paste(ink, (left, margin, left + 8, margin + 8))
    return picture


@pytest.fixture
def convert(tmp_path):
    def run(text, **others):
        texts = {"m.tmx": text, "t.tsx": TILESET.format(more=""), "kinds/chest.tx": CHEST} | others
        layout.write({name: each.encode() for name, each in texts.items()}, tmp_path)
        return maps.convert(tmp_path / "m.tmx", tmp_path)

    spaced(INKS).save(tmp_path / "t.png")
    return run


def places(data):
    """Of a map that has one run of two tiles, and no animation."""
    file, found = io.BytesIO(data[29 + 2 * (data[:1] == b"N") :]), []
    while length := file.read(1):
        name, box = file.read(length[0]).decode(), struct.unpack("<4h", file.read(8))
        text = file.read(*struct.unpack("<H", file.read(2))) if data[:1] == b"N" else b""
        found.append((name, box, json.loads(text or "{}")))
    return found


RAW = struct.pack("<2I", 1, 2)


@pytest.mark.parametrize(
    "layer",
    [
        xml_layer(),
        xml_layer('<tile gid="1"/><tile gid="2"/>', ""),
        xml_layer(
            base64.b64encode(zlib.compress(RAW)).decode(), 'encoding="base64" compression="zlib"'
        ),
        f'<imagelayer name="empty"/><group>{xml_layer()}</group>',
    ],
)
def test_xml_gives_what_json_gives(convert, layer):
    assert convert("\ufeff" + tmx(layer)).data == convert(export(2, 1, tile_layer([1, 2]))).data


COIN, SQUARE = {"worth": 5}, [[20, 30], [27, 37], [20, 44], [13, 37]]
OBJECTS = [
    ({"name": "a", "width": 10, "height": 4}, [("a", (20, 30, 10, 4), {})]),
    ({"name": "a", "width": 10, "height": 4, "rotation": 90}, [("a", (16, 30, 4, 10), {})]),
    ({"width": 10, "height": 10, "rotation": 45}, [("o", (13, 30, 14, 14), {"points": SQUARE})]),
    ({"gid": 2, "width": 8, "height": 8}, [("coin", (20, 22, 8, 8), COIN)]),
    ({"gid": 2 | 1 << 31, "type": "gem"}, [("gem", (20, 22, 8, 8), COIN)]),
    (
        {"template": "kinds/chest.tx"},
        [(name, (20, 18, 16, 12), COIN | {"holds": "map"}) for name in ("chest", "coin")],
    ),
    (
        {"template": "kinds/chest.tx", "name": "big", "type": "big", "width": 30, "height": 20},
        [("big", (20, 10, 30, 20), COIN | {"holds": "map"})],
    ),
]


@pytest.mark.parametrize(("keys", "expected"), OBJECTS)
def test_an_object_is_where_tiled_shows_it(convert, keys, expected):
    keys = keys | {"x": 20, "y": 30}
    attributes = " ".join(f'{key}="{value}"' for key, value in keys.items())
    as_xml = tmx(xml_layer() + f'<objectgroup name="o"><object {attributes}/></objectgroup>')
    tilesets = [{"firstgid": 1, "source": "t.tsx"}]
    as_json = export(2, 1, tile_layer([1, 2]), objects(keys, name="o"), tilesets=tilesets)
    assert places(convert(as_xml).data) == places(convert(as_json).data) == expected


def with_object(thing):
    return tmx(xml_layer() + f'<objectgroup name="o">{thing}</objectgroup>')


@pytest.mark.parametrize(
    ("held", "corner"), [("topleft", (20, 30)), ("center", (16, 26)), ("bottomright", (12, 22))]
)
def test_a_tile_is_held_where_its_tileset_says(convert, held, corner):
    tileset = TILESET.format(more=f'objectalignment="{held}"')
    made = convert(with_object('<object gid="1" x="20" y="30"/>'), **{"t.tsx": tileset})
    assert places(made.data) == [("o", (*corner, 8, 8), {})]


def test_a_polygon_is_its_box_and_its_points(convert):
    made = convert(with_object('<object x="20" y="30"><polygon points="0,0 9,-5 -2,3"/></object>'))
    assert places(made.data) == [("o", (18, 25, 11, 8), {"points": [[20, 30], [29, 25], [18, 33]]})]


def test_every_kind_of_property(convert):
    made = convert(
        with_object("""<object x="0" y="0"><properties>
        <property name="says">Zoë\nsings</property><property name="open" type="bool" value="true"/>
        <property name="speed" type="float" value="1.5"/>
        <property name="to" type="object" value="7"/>
        <property name="tint" type="color" value="#ff102030"/>
        <property name="no" type="color" value=""/>
        <property name="room" type="file" value="maps/cave.tmx"/>
        <property name="at" type="class"><properties><property name="x" type="int" value="3"/>
        </properties></property></properties></object>""")
    )
    assert places(made.data)[0][2] == {
        **{"says": "Zoë\nsings", "open": True, "speed": 1.5, "to": 7, "tint": 0x102030},
        **{"room": "maps/cave.tmx", "at.x": 3},
    }


ANIMATED = """<tileset tilewidth="8" tileheight="8"><image source="t.png"/><tile id="1"><animation>
<frame tileid="1" duration="100"/><frame tileid="3" duration="250"/></animation></tile></tileset>"""


def test_an_animation_follows_the_layers(convert):
    data = convert(tmx(xml_layer()), **{"t.tsx": ANIMATED}).data
    assert (data[:1], data[11], data[30:]) == (
        b"N",
        3,
        struct.pack("<4BHBH", 1, 1, 2, 1, 100, 3, 250),
    )


def inks_of(sheet):
    picture = Image.open(io.BytesIO(sheet)).convert("RGB")
    spots = [(x, y) for y in range(0, picture.height, 8) for x in range(0, picture.width, 8)]
    tiles = [picture.crop((x, y, x + 8, y + 8)).getcolors() for x, y in spots]
    assert all(len(colors) == 1 for colors in tiles)
    return [colors[0][1] for colors in tiles]


CLEAR = (255, 0, 255)


def test_several_tilesets_become_the_maps_own_sheet(convert, tmp_path):
    spaced(INKS[:2], 1, 2).save(tmp_path / "u.png")
    spaced([(9, 9, 9)]).save(tmp_path / "lone.png")
    tilesets = """<tileset firstgid="1" source="t.tsx"/>
    <tileset firstgid="50" margin="1" spacing="2"><image source="u.png"/></tileset>
    <tileset firstgid="70"><tile id="1"><image source="lone.png"/></tile></tileset>"""
    made = convert(tmx(xml_layer("51,71"), tilesets))
    assert (made.data[:1], made.data[13:16]) == (b"N", bytes((1, 1, 3)))
    assert inks_of(made.sheet)[:5] == [*INKS[:2], CLEAR, (9, 9, 9), CLEAR]


@pytest.fixture
def game(tmp_path):
    folder = make_game(tmp_path, 'def setup(self): TileMap(self.sheet("t.png", 8), "m.tmx")')
    (folder / "m.tmx").write_text(tmx(xml_layer()))
    return folder


def test_a_tilesets_gaps_and_transparent_colour_leave_its_sheet(game):
    spaced(INKS, 1, 2).save(game / "t.png")
    tileset = '<tileset margin="1" spacing="2"><image source="t.png" trans="00ff00"/></tileset>'
    (game / "t.tsx").write_text(tileset)
    assert inks_of(layout.game_files(game)["games/probe/t.png.bmp"]) == [INKS[0], CLEAR, *INKS[2:]]


def test_a_tileset_outside_the_games_folder_is_not_read(game, capsys):
    spaced(INKS).save(game / "t.png")
    (game.parent / "t.tsx").write_text("<")
    (game / "m.tmx").write_text(tmx(xml_layer(), '<tileset firstgid="1" source="../t.tsx"/>'))
    assert layout.game_files(game)["games/probe/m.tmx.map"][13:15] == b"\0\1"
    assert "the tileset ../t.tsx is not in the game's folder" in capsys.readouterr().err


def test_a_map_with_two_tilesets_shows_both(pocketbug, tmp_path, vm):
    body = 'def setup(self): self.add(TileMap(self.sheet("t.png", 8), "m.tmx")).move(0, 0)'
    game = make_game(tmp_path, body)
    spaced(INKS[:1]).save(game / "t.png")
    spaced(INKS[1:3], spacing=1).save(game / "u.gif")
    tilesets = """<tileset firstgid="1"><image source="t.png"/></tileset>
    <tileset firstgid="2" spacing="1"><image source="u.gif"/></tileset>"""
    (game / "m.tmx").write_text(tmx(xml_layer("3,1"), tilesets))
    picture = pocketbug(game, vm=vm).picture()
    assert [picture.getpixel((x, 4)) for x in (7, 8)] == [INKS[2], INKS[0]]


BOMB = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()


@pytest.mark.parametrize(
    ("text", "tileset", "cause"),
    [
        (tmx(xml_layer()), '<tileset name="a" tilewidth="16"/>', '"a" has tiles of 16x8, and the'),
        (tmx(xml_layer()), '<tileset><tileoffset x="0" y="4"/></tileset>', "has a drawing offset"),
        (tmx(xml_layer()), '<tileset margin="9"><image source="t.png"/></tileset>', "smaller than"),
        (tmx(xml_layer()), '<tileset margin="1"><image source="x.png"/></tileset>', "x.png of the"),
        (tmx(xml_layer()), "<tileset>\n<", "t.tsx, line 2: this is not XML"),
        (with_object('<object template="x.tx"/>'), "<tileset/>", "the template x.tx is not in"),
        (tmx(xml_layer(BOMB, 'encoding="base64" compression="zlib"')), "<a/>", "the map's 2 cells"),
    ],
    ids=range(7),
)
def test_what_cannot_be_right_is_refused_with_its_cause(convert, text, tileset, cause):
    with pytest.raises(UserError, match="m.tmx: .*" + cause):
        convert(text, **{"t.tsx": tileset})
