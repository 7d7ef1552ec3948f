"""Maps as Tiled exports them, and a sheet for them."""

import json

from PIL import Image

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
INKS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]


def tile_layer(data, **keys):
    return {"type": "tilelayer", "name": "Ground", "visible": True, "data": data} | keys


def objects(*things, **keys):
    return {"type": "objectgroup", "name": "Things", "objects": list(things)} | keys


def export(columns, rows, *layers, **keys):
    size = {"width": columns, "height": rows, "tilewidth": 8, "tileheight": 8}
    rest = {"orientation": "orthogonal", "tilesets": [{"firstgid": 1, "name": "tiles"}]}
    return json.dumps(size | rest | {"layers": list(layers)} | keys, indent=1)


def sheet():
    """Four tiles of one colour each, with a white L that shows any flip; and a transparent one."""
    picture = Image.new("RGBA", (40, 8))
    for tile, ink in enumerate(INKS):
        picture.paste(ink, (8 * tile, 0, 8 * tile + 8, 8))
        picture.paste("white", (8 * tile, 0, 8 * tile + 3, 1))
    return picture
