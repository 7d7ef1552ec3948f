import base64
import gzip
import struct
import zlib

import pytest

from pocketbug.errors import UserError
from pocketbug.formats import maps
from tests.support.tiled import ACROSS, export, objects, tile_layer

GIDS = [0, 1, 2 | ACROSS, 3, 3, 0]
RAW = struct.pack("<6I", *GIDS)
TEXT = "// A remark\n(#): 0 1 2 // Grass\nP: hero\n\n.P\n\n(##)\n"


@pytest.fixture
def convert(tmp_path):
    def run(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return maps.convert(tmp_path / name, tmp_path).data

    return run


def test_a_text_grid_becomes_cells_pieces_and_places(convert):
    cells = b"\xff" * 8 + b"\0\1\1\2"
    pieces, place = (
        struct.pack("<7H", 0, 1, 0, 2, 4, 1, 0),
        b"\4hero" + struct.pack("<4h", 1, 0, 1, 1),
    )
    assert (
        convert("a.txt", TEXT)
        == b"M" + struct.pack("<6H", 4, 3, 0, 0, 1, 2) + cells + pieces + place
    )


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", " \t\r") + "\n\n",
        TEXT.replace(".P", "\xa0P").replace("P: ", "  P :\t").replace("0 1 2", "0,1, 2"),
    ],
)
def test_a_text_grid_reads_the_same_however_it_is_saved(convert, text):
    assert convert("a.txt", text) == convert("b.txt", TEXT)


@pytest.mark.parametrize(
    ("packing", "data"),
    [("", RAW), ("zlib", zlib.compress(RAW)), ("gzip", gzip.compress(RAW, mtime=0))],
)
def test_every_layer_format_reads_the_same(convert, packing, data):
    layer = tile_layer(base64.b64encode(data).decode(), encoding="base64", compression=packing)
    plain = convert("b.json", export(3, 2, tile_layer(GIDS)))
    assert convert("a.tmj", export(3, 2, layer)) == plain
    assert plain[13:19] == b"\xff\0\1\2\2\xff"


def test_tiles_count_from_their_own_tileset_and_groups_are_opened(convert):
    tilesets = [{"firstgid": 1, "name": "heroes"}, {"firstgid": 41, "name": "ground"}]
    group = {"type": "group", "layers": [tile_layer([gid and gid + 40 for gid in GIDS])]}
    moved = convert("a.json", export(3, 2, group, tilesets=tilesets))
    assert moved == convert("b.json", export(3, 2, tile_layer(GIDS)))


@pytest.mark.parametrize("flipped", [1 | ACROSS, (1 | ACROSS) - (1 << 32)])
@pytest.mark.parametrize("mark", [",", ";", "\t", ", "])
def test_a_csv_gives_what_the_json_gives(convert, flipped, mark):
    made = convert("a.csv", f"-1,0,{flipped}\r\n2,2,-1\r\n\r\n".replace(",", mark))
    assert made[13:] == convert("b.json", export(3, 2, tile_layer(GIDS)))[13:]


def test_a_csv_from_a_spreadsheet_may_have_empty_cells_and_rows(convert):
    assert convert("a.csv", ",,\n,1,\n2,,\n") == convert("b.csv", "-1,-1,-1\n-1,1,-1\n2,-1,-1\n")


def test_beside_tileds_minus_one_a_blank_row_or_a_last_comma_is_no_cell(convert):
    assert convert("a.csv", "-1,1.0,\n,,\n2,3,\n") == convert("b.csv", "-1,1\n2,3")


def one(layer=None, **keys):
    return export(3, 2, tile_layer(GIDS) | (layer or {}), **keys)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "#: 1\n\n##\n#x", ':4: "x" needs a line before the rows'),
        ("a.txt", "#: 255\n#", ":1: a tile is 0 to 254, not 255"),
        ("a.txt", "#=: 1\n#", ':1: give each of "#=" one tile or name'),
        ("a.txt", "#: 1\n#: 2\n#", ':2: "#" is in the legend twice'),
        ("a.txt", "#: 1\n", ": the map has 0x0 cells"),
        ("a.txt", "#: 1\n" + "#" * 501, ": the map has 501x1 cells"),
        ("a.txt", "#: 1\n" + ("##." * 140 + "\n\n") * 3, ": the map has 420 runs"),
        ("a.csv", "1,2\n1,wall", ':2: "wall" is no tile'),
        ("a.csv", "1,2\n1", ":2: this row has 1 cells, and the first 2"),
        ("a.csv", "1,300", ": the map has tile 300"),
        ("a.csv", "1" + "," * 60_000 + "1,-1", ": the map has 60002x1 cells"),
        ("a.tmx", "<map/>", ': this is not a map as Tiled saves it: it lacks "width"'),
        ("a.tmx", "\n<map>\n</pam>", ":3: this is not XML: mismatched tag"),
        ("a.json", "{\n,", ":2: this is not JSON"),
        ("a.json", "[1]", ": this is not a map as Tiled saves it"),
        ("a.json", "{}", ': this is not a map as Tiled saves it: it lacks "width"'),
        ("a.json", one(infinite=True), ": the map is infinite"),
        ("a.json", one(orientation="isometric"), ": the map is isometric"),
        ("a.json", one(width=400, height=400), ": the map has 160000 cells"),
        ("a.json", one(height=3), ': the layer "Ground" does not have the map\'s 9 cells'),
        ("a.json", one({"offsetx": 4}), ': the layer "Ground" has an offset'),
        ("a.json", one({"parallaxx": 0.5}), ': the layer "Ground" has a parallax'),
        ("a.json", one({"data": "AA==", "compression": "zstd"}), ': the layer "Ground" is packed'),
        ("a.json", one({"data": "AA==", "compression": "zlib"}), ': the layer "Ground" does not'),
        ("a.json", one({"data": "A"}), ': the data of the layer "Ground" is damaged'),
        ("a.json", one(tilesets=[{"firstgid": 1, "name": "a", "spacing": 1}]), ": the picture of"),
        ("a.json", one(tilesets=[{"firstgid": 1}, {"firstgid": 3}]), ": the picture of the"),
        ("a.json", export(3, 2, objects()), ": the map has no tile layer"),
    ],
    ids=lambda value: value[:24],
)
def test_what_cannot_be_shown_is_named(convert, tmp_path, name, text, message):
    with pytest.raises(UserError) as error:
        convert(name, text)
    assert str(error.value).startswith(str(tmp_path / name) + message)
